"""What the GM can do about a bout, and about an entrant."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu

from ringside.errors import RingsideError
from ringside.games import game_named
from ringside.storage.records.tournament import Tournament
from ringside.storage.results.billing import Booking, bout_booking
from ringside.storage.results.bouts import Bout, Side
from ringside.storage.results.bracket import Bracket
from ringside.ui.context.context import Context
from ringside.ui.pages.records.booking import lined_up, take_up
from ringside.ui.pages.records.results import fill_results, result_command
from ringside.ui.widgets.basics import add_action, submenu


class BoutMenu:
    def __init__(self, context: Context, drawn: Bracket, session_id: str, changed: Callable[[], object]) -> None:
        self._context, self._drawn, self._session_id, self._changed = context, drawn, session_id, changed
        self._cup = drawn.tournament

    def fill(self, bout: Bout, menu: QMenu) -> None:
        if bout.playable:
            self._offer_play(bout, menu)
        for number, header in enumerate(bout.matches, 1):
            if header.over:
                title = f"Open match {number}" if len(bout.matches) > 1 else "Open the match"
                add_action(menu, title, partial(self._context.controller.resume, header.id))
        menu.addSeparator()
        if bout.key in self._cup.walkovers or bout.key in self._cup.rulings:
            add_action(menu, "Take back the ruling", partial(self._put, self._cup.reopened(bout.key)))
        if bout.playable:
            self._offer_rulings(bout, menu)
        menu.addSeparator()
        for side in bout.present:
            self.offer_withdrawal(side, menu)

    def offer_withdrawal(self, side: Side, menu: QMenu) -> None:
        if side.withdrawn:
            add_action(menu, f"Bring back {side.name}", partial(self._put, self._cup.reinstated(side.seed)))
        elif self._is_still_in(side):
            add_action(menu, f"Withdraw {side.name}", partial(self._put, self._cup.without(side.seed)))

    def _is_still_in(self, side: Side) -> bool:
        return any(side in bout.sides and not bout.settled for bout in self._drawn.bouts)

    def _offer_play(self, bout: Bout, menu: QMenu) -> None:
        booking = bout_booking(self._drawn, bout, self._session_id)
        if booking.match_id:
            add_action(menu, "Go to the match", partial(take_up, self._context, booking))
            return
        title = "Play"
        if bout.matches:
            title = "Play the next match" if bout.best_of > 1 else "Play it again"
        add_action(menu, title, partial(take_up, self._context, booking))
        names, enter = [side.name for side in bout.present], partial(self._enter_result, booking)
        fill_results(submenu(menu, "Played elsewhere"), game_named(self._cup.game), names, enter)

    def _offer_rulings(self, bout: Bout, menu: QMenu) -> None:
        for side in bout.present:
            add_action(
                menu, f"Walkover for {side.name}", partial(self._put, self._cup.walked_over(bout.key, side.seed))
            )
        struck = partial(self._put, self._cup.ruled(bout.key, "struck"))
        if self._cup.kind == "roundrobin":
            add_action(menu, "Settle as a draw", partial(self._put, self._cup.ruled(bout.key, "drawn")))
            add_action(menu, "Settle with no points", struck)
        else:
            add_action(menu, "Neither goes through", struck)

    def _enter_result(self, booking: Booking, winner: int | None, method: str) -> None:
        try:
            match = lined_up(self._context.store.roster, booking)
            match.enter(result_command(match, winner, method))
        except RingsideError as error:
            self._context.navigator.tell(str(error))
            return
        self._context.controller.book(match)
        self._changed()

    def _put(self, cup: Tournament) -> None:
        self._context.store.sessions.put_tournament(cup)
        self._changed()
