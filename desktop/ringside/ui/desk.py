"""The open match. Every change to it goes through here, and is saved and announced."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QImage

from ringside.engine.command import Command
from ringside.engine.match import Match
from ringside.engine.rolls import Request
from ringside.engine.script import new_match
from ringside.engine.syntax import is_blank, parse
from ringside.errors import BadFile, RingsideError
from ringside.games import game_named
from ringside.library.store import Store
from ringside.reports.pictures import decode_png


def _portrait(store: Store, digest: str) -> QImage | None:
    try:
        return decode_png(store.portraits.get(digest)) if digest else None
    except BadFile:  # a match from another computer names portraits that are not here
        return None


class Desk(QObject):
    opened = Signal()
    changed = Signal(bool)  # whether the app has just thrown dice
    refused = Signal(str)
    limits_added = Signal()
    undo_needs_consent = Signal()
    saving_changed = Signal()

    def __init__(self, store: Store, parent: QObject) -> None:
        super().__init__(parent)
        self.store = store
        self._match: Match | None = None
        store.saver.on_change = self.saving_changed.emit
        self.portrait = lru_cache(maxsize=64)(partial(_portrait, store))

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

    def open(self, match: Match) -> None:
        self._match = match
        if self.store.settings.open_match != match.id:
            self.store.settings.open_match = match.id
            self.store.save_settings()
        self.opened.emit()

    def begin(self, match: Match) -> None:
        """Open a match that is not on disk yet."""
        self.store.save_match(match)
        self.open(match)

    def send(self, *lines: str) -> bool:
        """Do these lines as one undo step, and say whether they were taken."""
        return self._do(lambda: self._enter(*lines))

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
                        self.open(fresh)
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
        self.saving_changed.emit()

    def _enter(self, *lines: str) -> None:
        if any(step.verb in ("fighter", "join") for step in self.match.enter(*lines)):
            self.match.add_limits(self.store.roster.table_limits(fighter.id for fighter in self.match.state.present))

    def _do(self, action: Callable[[], object], partly: Callable[[], bool] = lambda: False) -> bool:
        thrown, limits, refusal = self.match.thrown, self.match.limits, ""
        try:
            action()
        except RingsideError as error:
            refusal = str(error)
        if not refusal or partly():
            self.save()
            self.changed.emit(self.match.thrown != thrown)
        if set(self.match.limits) - set(limits):
            self.limits_added.emit()
        if refusal:
            self.refused.emit(refusal)
        return not refusal
