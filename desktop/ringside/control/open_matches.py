"""Which match is at the table, and which others are kept open beside it."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from msgspec.structs import replace

from ringside.control.listeners import Listeners
from ringside.control.questions import check_answered
from ringside.control.referee import Referee
from ringside.control.view import View
from ringside.control.viewers import GM, GM_AT_SHARED_SCREEN, Viewer
from ringside.engine.consent.limits import Limits
from ringside.engine.match.match import Match
from ringside.engine.model.state import Fighter, State
from ringside.errors import BadFile, RingsideError
from ringside.storage.store import Store
lazy from ringside.engine.match.rematch import rematch
lazy from ringside.storage.erasing import erase_again

MOST_OPEN = 8


class OpenMatches:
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
        self._referee = self.referee_for(match)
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
        self.store.erasures.lift(each.id for each in match.state.fighters)
        self.store.save_match(match)

    def begin(self, match: Match) -> None:
        self.book(match)
        self.open(match)

    def rematch(self) -> None:
        self.begin(rematch(self.match))

    def rebill(self, match: Match, **billing: object) -> None:
        match.billing = replace(match.billing, **billing)
        self.store.save_match(match)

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

    def keep_erased(self) -> bool:
        """After outside changes, which may hold a fighter who was deleted for good. Say whether they did."""
        if not self.store.erasures or not erase_again(self.store):
            return False
        self.reopen()
        self.listeners.told("Another computer sent a fighter who was deleted permanently. They are deleted again.")
        return True

    def limits_of(self, fighters: Sequence[Fighter]) -> Iterable[str]:
        return self.store.roster.table_limits((fighter.id, fighter.name) for fighter in fighters)

    def save(self) -> None:
        self.store.save_match(self.match)

    def referee_for(self, match: Match) -> Referee:
        """One who knows the roster's limits, and waits for the table to answer what is in doubt."""

        def questioner(state: State, limits: Limits) -> None:
            check_answered(match.game, state, limits, self.store.roster)

        return Referee(match, self.limits_of, questioner)

    def _list_open(self, ids: list[str]) -> None:
        if (ids := list(dict.fromkeys(ids))[:MOST_OPEN]) != self.store.settings.open_matches:
            self.store.settings.open_matches = ids
            self.store.save_settings()
