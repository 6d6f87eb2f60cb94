"""The open match. Every change to it goes through here, and is saved and announced."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache, partial
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QImage

from ringside.engine.command import Command
from ringside.engine.discretion import own
from ringside.engine.events import Narration
from ringside.engine.log import entries_at
from ringside.engine.match import Match
from ringside.engine.rolls import Request
from ringside.engine.script import new_match
from ringside.engine.syntax import is_blank, parse
from ringside.errors import BadFile, RingsideError
from ringside.games import game_named
from ringside.library.store import Store, match_file
from ringside.reports.pictures import decode_png

if TYPE_CHECKING:
    from ringside.engine.amending import Amendment
    from ringside.ui.catalogue import Catalogue
    from ringside.ui.odds.oracle import Oracle

MOST_OPEN = 8


def _portrait(store: Store, digest: str) -> QImage | None:
    try:
        return decode_png(store.portraits.get(digest)) if digest else None
    except BadFile:  # a match from another computer names portraits that are not here
        return None


class Desk(QObject):
    opened = Signal()  # or closed
    changed = Signal(bool)  # whether the app has just thrown dice
    refused = Signal(str)
    annotated = Signal()
    limits_added = Signal()
    undo_needs_consent = Signal()
    saving_changed = Signal()
    # For the window to see to.
    page_wanted = Signal(str, object)
    told = Signal(str, object)
    files_given = Signal(object)
    settings_changed = Signal(str)
    indexing = Signal(int, int)

    def __init__(self, store: Store, parent: QObject) -> None:
        super().__init__(parent)
        self.store = store
        self._match: Match | None = None
        self._struck = False
        store.saver.on_change = self.saving_changed.emit
        self.forget_portraits()

    @cached_property
    def catalogue(self) -> "Catalogue":
        from ringside.ui.catalogue import Catalogue

        catalogue = Catalogue(self.store, self)
        catalogue.progressed.connect(self.indexing)
        return catalogue

    @cached_property
    def oracle(self) -> "Oracle":
        from ringside.ui.odds.oracle import Oracle

        return Oracle(self)

    def portrait(self, digest: str) -> QImage | None:
        return self._portraits(digest) if own(digest, "") else None

    def forget_portraits(self) -> None:
        self._portraits = lru_cache(maxsize=64)(partial(_portrait, self.store))

    def go(self, page: str, *subject: object) -> None:
        self.page_wanted.emit(page, subject)

    def tell(self, text: str, answers: dict[str, Callable[[], object]] | None = None) -> None:
        if text:
            self.told.emit(text, answers)

    def choose(self, setting: str, value: object) -> None:
        setattr(self.store.settings, setting, value)
        self.store.save_settings()
        self.settings_changed.emit(setting)

    @property
    def is_open(self) -> bool:
        return self._match is not None

    @property
    def match(self) -> Match:
        assert self._match
        return self._match

    @property
    def secret_picks(self) -> bool:
        return self.store.settings.secret_picks

    def open(self, match: Match, show: bool = True) -> None:
        self._match = match
        self._list_open([match.id, *self.store.settings.open_matches])
        self.opened.emit()
        if show:
            self.go("Table")

    def resume(self, match_id: str, show: bool = True) -> None:
        if self._match and self._match.id == match_id:
            self.go("Table")
        elif match := self.fetch(match_id):
            self.open(match, show)
        else:
            self.close(match_id)

    def reopen(self) -> None:
        """Take up the open match afresh, as after its file was restored or rewritten."""
        self._match = None
        self.forget_portraits()
        for match_id in self.store.settings.open_matches[:1]:
            self.resume(match_id, show=False)
        if not self._match:
            self.opened.emit()

    def close(self, match_id: str) -> None:
        self._list_open([each for each in self.store.settings.open_matches if each != match_id])
        if not self._match or self._match.id == match_id:
            self.reopen()

    def fetch(self, match_id: str) -> Match | None:
        """The open match itself, or another from its file."""
        try:
            return self._match if self._match and self._match.id == match_id else self.store.open_match(match_id)
        except BadFile as error:
            self.saving_changed.emit() if self.store.disk.notices else self.tell(str(error))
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
            self.undo_needs_consent.emit()
        return done

    def amend(self, amendment: "Amendment") -> bool:
        return self._do(lambda: amendment.apply_to(self.match))

    def narrate(self, index: int, narration: Narration | None) -> None:
        self.match.history.annotate(index, narration=narration)
        self.save()
        self.annotated.emit()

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
            self.changed.emit(self.match.thrown != thrown)
        if set(self.match.limits) - set(limits):
            self.limits_added.emit()
        if refusal:
            self.refused.emit(refusal)
        return not refusal
