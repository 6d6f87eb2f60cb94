"""The open match. Every change to it goes through here, and is saved and announced."""

from collections.abc import Callable, Iterable, Sequence

from msgspec.structs import replace

from ringside.control.listeners import Listeners
from ringside.engine.match.amending import Amendment
from ringside.engine.match.match import Match
from ringside.engine.match.script import new_match
from ringside.engine.model.command import Command
from ringside.engine.model.events import Narration
from ringside.engine.model.rolls import Request
from ringside.engine.model.syntax import is_blank, parse
from ringside.engine.presentation.log import entries_at
from ringside.errors import BadFile, RingsideError
from ringside.games import game_named
from ringside.storage.store import Store, match_file

MOST_OPEN = 8


class MatchController:
    def __init__(self, store: Store, listeners: Listeners) -> None:
        self.store, self.listeners = store, listeners
        self._match: Match | None = None
        self._struck = False

    @property
    def is_open(self) -> bool:
        return self._match is not None

    @property
    def match(self) -> Match:
        assert self._match
        return self._match

    def open(self, match: Match, show: bool = True) -> None:
        self._match = match
        self._list_open([match.id, *self.store.settings.open_matches])
        self.listeners.opened()
        if show:
            self.listeners.table_wanted()

    def resume(self, match_id: str, show: bool = True) -> None:
        if self._match and self._match.id == match_id:
            self.listeners.table_wanted()
        elif match := self.fetch(match_id):
            self.open(match, show)
        else:
            self.close(match_id)

    def reopen(self) -> None:
        """Take up the open match afresh, as after its file was restored or rewritten."""
        self._match = None
        for match_id in self.store.settings.open_matches[:1]:
            self.resume(match_id, show=False)
        if not self._match:
            self.listeners.opened()

    def close(self, match_id: str) -> None:
        self._list_open([each for each in self.store.settings.open_matches if each != match_id])
        if not self._match or self._match.id == match_id:
            self.reopen()

    def fetch(self, match_id: str) -> Match | None:
        """The open match itself, or another from its file."""
        try:
            return self._match if self._match and self._match.id == match_id else self.store.open_match(match_id)
        except BadFile as error:
            if self.store.disk.notices:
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

    def rebill(self, match: Match, **billing: object) -> None:
        match.billing = replace(match.billing, **billing)
        self.store.save_match(match)

    def _list_open(self, ids: list[str]) -> None:
        if (ids := list(dict.fromkeys(ids))[:MOST_OPEN]) != self.store.settings.open_matches:
            self.store.settings.open_matches = ids
            self.store.save_settings()

    def send(self, *lines: str) -> bool:
        """Do these lines as one undo step, and say whether they were taken."""
        return bool(lines) and self._do(lambda: self._enter(*lines))

    def signal(self, line: str) -> None:
        """A safety card's key or button is there even when no match is."""
        if self.is_open:
            self.send(line)

    def command(self, *commands: Command) -> bool:
        return self.send(*(command.spelled(self.match.state) for command in commands))

    def answer(self, replies: Sequence[tuple[Request, str | None]]) -> bool:
        return self._do(lambda: self.match.answer(replies))

    def undo(self) -> None:
        self.type_in(["!undo"])

    def type_in(self, lines: Sequence[str]) -> int:
        """Do lines one by one, up to the first refusal, and say how many were done."""
        done = 0
        asks = False

        def run() -> None:
            nonlocal done, asks
            for line in lines:
                if not is_blank(line):
                    parsed = parse(line)
                    if parsed.verb == "match":
                        fresh = new_match(game_named, parsed)
                        self.save()
                        self.begin(fresh)
                    elif asks := parsed.verb == "undo" and self.match.undo_passes_x_card:
                        done += 1
                        return
                    else:
                        self._enter(line)
                done += 1

        self._do(run, partly=lambda: done > 0)
        if asks:
            self.listeners.undo_needs_consent()
        return done

    def amend(self, amendment: Amendment) -> bool:
        return self._do(lambda: amendment.apply_to(self.match))

    def narrate(self, index: int, narration: Narration | None) -> None:
        self.match.history.annotate(index, narration=narration)
        self.save()
        self.listeners.annotated()

    def add_limits(self, limits: Iterable[str]) -> None:
        self._do(lambda: self.match.add_limits(limits))

    def heed_limits(self) -> None:
        """Take in any limit that a player at this table has added since the match began."""
        state = self.match.state
        limits = self.store.roster.table_limits(fighter.id for fighter in state.present if not state.over)
        if set(limits) - set(self.match.limits):
            self.add_limits(limits)

    def keep_draft(self, draft: dict[str, str]) -> None:
        self.match.draft = draft
        self.save()

    def save(self) -> None:
        self.store.save_match(self.match)

    def _enter(self, *lines: str) -> None:
        steps = self.match.enter(*lines)
        if parse(lines[0]).verb == "takeback":  # struck for good, so from the backups too
            self._struck = True
        if any(step.verb in ("fighter", "join") for step in steps):
            self.match.add_limits(self.store.roster.table_limits(fighter.id for fighter in self.match.state.present))

    def _do(self, action: Callable[[], object], partly: Callable[[], bool] = lambda: False) -> bool:
        match, before, refusal, self._struck = self.match, self.match.fork(), "", False
        thrown, limits = match.thrown, match.limits
        try:
            action()
            for index in range(before.history.cursor, match.history.cursor):  # a step that cannot be shown is not kept
                entries_at(match, index)
        except RingsideError as error:
            refusal = str(error)
        except Exception:
            vars(match).update(vars(before))
            raise
        if not refusal or partly():
            self.save()
            if self._struck:
                self.store.purge(match_file(match.id))
            self.listeners.changed(self.match.thrown != thrown)
        if set(self.match.limits) - set(limits):
            self.listeners.limits_added()
        if refusal:
            self.listeners.refused(refusal)
        return not refusal
