"""The open match. Every change to it goes through here, and is saved and announced."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress

from msgspec.structs import replace

from ringside.control import titles
from ringside.control.listeners import Listeners
from ringside.control.purging import purge
from ringside.control.questions import (
    Question,
    Reply,
    check_answered,
    is_still_open,
    open_questions,
    raised_in_play,
)
from ringside.control.referee import NeedsAgreement, Referee
from ringside.control.striking import recent_moves
from ringside.control.view import View
from ringside.control.viewers import GM, GM_AT_SHARED_SCREEN, Viewer
from ringside.engine.consent.limits import Limits
from ringside.engine.match.amending import Amendment
from ringside.engine.match.match import Match
from ringside.engine.match.rematch import rematch
from ringside.engine.match.script import new_match
from ringside.engine.model.command import Command, Order
from ringside.engine.model.events import Narration
from ringside.engine.model.rolls import Request
from ringside.engine.model.state import Fighter, State
from ringside.engine.model.syntax import Line, is_blank, parse
from ringside.engine.model.tagged import Tagged
from ringside.engine.presentation.log import entries_at
from ringside.errors import BadFile, RingsideError
from ringside.games import game_named
from ringside.storage.store import Store

MOST_OPEN = 8
X_CARD, O_CARD, SLOW_DOWN = Command("xcard"), Command("ocard"), Command("slow")


class MatchController:
    def __init__(self, store: Store, listeners: Listeners) -> None:
        self.store, self.listeners = store, listeners
        self._referee: Referee | None = None

    @property
    def is_open(self) -> bool:
        return self._referee is not None

    @property
    def referee(self) -> Referee:
        assert self._referee
        return self._referee

    @property
    def match(self) -> Match:
        """For saving and for making new matches from. Whatever is shown comes from a view."""
        return self.referee.match

    @property
    def view(self) -> View:
        """What the GM's window shows. With secret picks, the players take turns at it."""
        return self.view_for(GM_AT_SHARED_SCREEN if self.store.settings.secret_picks else GM)

    def view_for(self, viewer: Viewer) -> View:
        return self.referee.view_for(viewer)

    def is_at_table(self, match_id: str) -> bool:
        return self.is_open and self.match.id == match_id

    def open(self, match: Match, show: bool = True) -> None:
        self._referee = Referee(match, self.limits_of, self._check_answered)
        with suppress(RingsideError):  # unreadable limits stop the first move, with their reason
            self._referee.heed_limits()
        self._list_open([match.id, *self.store.settings.open_matches])
        self.listeners.opened()
        if show:
            self.listeners.table_wanted()

    def resume(self, match_id: str, show: bool = True) -> None:
        if self.is_at_table(match_id):
            self.listeners.table_wanted()
        elif match := self.fetch(match_id):
            self.open(match, show)
        else:
            self.close(match_id)

    def reopen(self) -> None:
        """Take up the open match afresh, as after its file was restored or rewritten."""
        self._referee = None
        for match_id in self.store.settings.open_matches[:1]:
            self.resume(match_id, show=False)
        if not self.is_open:
            self.listeners.opened()

    def close(self, match_id: str) -> None:
        self._list_open([each for each in self.store.settings.open_matches if each != match_id])
        if not self.is_open or self.is_at_table(match_id):
            self.reopen()

    def fetch(self, match_id: str) -> Match | None:
        """The open match itself, or another from its file."""
        try:
            return self.match if self.is_at_table(match_id) else self.store.open_match(match_id)
        except BadFile as error:
            if self.store.notices:
                self.listeners.saving_changed()
            else:
                self.listeners.told(str(error))
            return None

    def book(self, match: Match) -> None:
        """Save a new match, on tonight's card unless it has another."""
        if not match.billing.session:
            match.billing = replace(match.billing, session=self.store.sessions.tonight().id)
        self.store.save_match(match)

    def begin(self, match: Match) -> None:
        self.book(match)
        self.open(match)

    def rematch(self) -> None:
        self.begin(rematch(self.match))

    def rebill(self, match: Match, **billing: object) -> None:
        match.billing = replace(match.billing, **billing)
        self.store.save_match(match)

    def _list_open(self, ids: list[str]) -> None:
        if (ids := list(dict.fromkeys(ids))[:MOST_OPEN]) != self.store.settings.open_matches:
            self.store.settings.open_matches = ids
            self.store.save_settings()

    def send(self, *lines: str) -> bool:
        """Do these lines as one undo step, and say whether they were taken."""
        return bool(lines) and self._do(lambda: self._take(*map(parse, lines)))

    def command(self, *orders: Order) -> bool:
        return bool(orders) and self._do(lambda: self._take(*orders))

    def command_on_app_dice(self, *orders: Order) -> bool:
        """The app supplies whatever these do not give, even for a fighter on table dice."""

        def run() -> None:
            self._take(*orders)
            while wait := self.match.wait:
                self.referee.answer([(request, None) for request in wait.due])

        return self._do(run)

    def signal(self, command: Command) -> None:
        """A safety card's key or button is there even when no match is."""
        if self.is_open and not (command == X_CARD and self.match.state.paused):
            self.command(command)

    def answer(self, replies: Sequence[tuple[Request, str | None]]) -> bool:
        return self._do(lambda: self.referee.answer(replies))

    def undo(self) -> None:
        self.command(Command("undo"))

    def undo_x_card(self) -> None:
        """Once the table has agreed to it."""
        self._do(lambda: self.referee.take(Command("undo"), agreed=True))

    def redo(self) -> None:
        self.command(Command("redo"))

    @property
    def undo_title(self) -> str | None:
        return titles.undo_title(self.match)

    @property
    def redo_title(self) -> str | None:
        return titles.redo_title(self.match)

    def type_in(self, lines: Sequence[str]) -> int:
        """Do lines one by one, up to the first refusal, and say how many were done."""
        done = 0

        def run() -> None:
            nonlocal done
            for text in lines:
                if not is_blank(text):
                    self._take_typed(parse(text))
                done += 1

        self._do(run, partly=lambda: done > 0)
        return done

    def run(self, action: Callable[[Referee], object]) -> bool:
        """Let a client do several things through the referee, with one save and one announcement."""
        return self._do(lambda: action(self.referee), partly=lambda: True)

    def amend(self, amendment: Amendment) -> bool:
        return self._do(lambda: self.referee.amend(amendment))

    def narrate(self, index: int, narration: Narration | None) -> None:
        self.annotate(index, narration=narration)

    def annotate(self, index: int, **notes: object) -> None:
        self.match.history.annotate(index, **notes)
        self.save()
        self.listeners.annotated()

    def recent_moves(self) -> list[Tagged]:
        return recent_moves(self.match)

    def add_limits(self, limits: Iterable[str]) -> None:
        if self.is_open:
            self._do(lambda: self.referee.add_limits(limits))

    def set_limits(self, limits: Limits) -> None:
        self._do(lambda: self.referee.set_limits(limits))

    def heed_limits(self) -> None:
        """Take in any limit that a player at this table has added since the match began."""
        if self.is_open:
            self._do(self.referee.heed_limits, only_if_changed=True)

    def heed_outside_changes(self) -> None:
        """Take up what another program, such as a sync client, has done to the open match."""
        if self.is_open and (changed := self.store.caught_up(self.match)):
            before = self.match
            if changed.id != before.id:
                self.listeners.told("This match went another way on another computer. Yours goes on as an exhibition.")
            elif changed.state != before.state:
                self.listeners.told("This match was changed on another computer, and the table now shows that.")
            self.open(changed, show=False)
            if changed.limits.ruled_out != before.limits.ruled_out:
                self.listeners.limits_added()

    def limits_of(self, fighters: Sequence[Fighter]) -> Iterable[str]:
        return self.store.roster.table_limits((fighter.id, fighter.name) for fighter in fighters)

    def open_questions(self) -> list[Question]:
        return open_questions(self.match.game, self.match.state, self.match.limits, self.store.roster)

    def reply(self, question: Question, reply: Reply) -> None:
        def settle() -> None:
            if commands := question.commands(reply, self.match.state):
                self._take(*commands)
            self.referee.set_limits(reply.applied_to(self.match.limits))

        if self.is_open and is_still_open(question, self.match, self.store.roster):
            self._do(settle)

    def _check_answered(self, state: State, limits: Limits) -> None:
        check_answered(self.match.game, state, limits, self.store.roster)

    @property
    def draft(self) -> dict[str, str]:
        return self.match.draft

    def keep_draft(self, draft: dict[str, str]) -> None:
        self.match.draft = draft
        self.save()

    def save(self) -> None:
        self.store.save_match(self.match)

    def _take_typed(self, line: Line) -> None:
        if line.verb == "match":
            fresh = new_match(game_named, line)
            self.save()
            self.begin(fresh)
        else:
            self._take(line)

    def _take(self, *orders: Order) -> None:
        self.referee.take(*orders)

    def _do(
        self, action: Callable[[], object], partly: Callable[[], bool] = lambda: False, only_if_changed: bool = False
    ) -> bool:
        referee, match, before = self.referee, self.match, self.match.fork()
        refusal: RingsideError | None = None
        try:
            if not only_if_changed and (outside := self.store.limits_from_outside(match)):
                referee.set_limits(match.limits.united(outside))
            action()
            for index in range(before.history.cursor, match.history.cursor):  # a step that cannot be shown is not kept
                entries_at(match, index)
        except RingsideError as error:
            refusal = error
        except Exception:
            match.return_to(before)
            raise
        changed = (match.limits, match.state, match.pending) != (before.limits, before.state, before.pending)
        if changed or partly() or not (refusal or only_if_changed):
            self.save()
            if referee.struck:
                self.listeners.told(purge(self.store, match, referee.struck))
                referee.struck = []
            self.listeners.changed(self.match is match and match.thrown != before.thrown)
        if match.limits.ruled_out != before.limits.ruled_out:
            self.listeners.limits_added()
        if question := raised_in_play(match, before.state, refusal, self.store.roster):
            self.listeners.asked(question)
        if isinstance(refusal, NeedsAgreement):
            self.listeners.undo_needs_consent()
        elif refusal:
            self.listeners.refused(str(refusal))
        return not refusal
