"""The saved matches' headers, brought up to date without holding up the window."""

from collections.abc import Iterator
from time import perf_counter

from PySide6.QtCore import QObject, QTimer, Signal

from ringside.storage.matches.match_header import MatchHeader, Outcome
from ringside.storage.results.league import record
from ringside.storage.store import Store

SLICE_SECONDS = 0.03


class Catalogue(QObject):
    changed = Signal()
    progressed = Signal(int, int)  # files read, and to read; equal when all is done

    def __init__(self, store: Store, parent: QObject) -> None:
        super().__init__(parent)
        self._store = store
        self._reading: Iterator[tuple[int, int]] | None = None
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._go_on)
        self._surveying = QTimer(self, singleShot=True, interval=300)
        self._surveying.timeout.connect(self._survey)

    @property
    def headers(self) -> list[MatchHeader]:
        return self._store.index.headers

    @property
    def records(self) -> dict[str, str]:
        """By roster id."""
        outcomes: dict[str, list[Outcome]] = {}
        for header in self.headers:
            if header.counts:
                for seat in header.fighters:
                    outcomes.setdefault(seat.id, []).append(seat.outcome)
        return {fighter: record(each) for fighter, each in outcomes.items()}

    def refresh(self) -> None:
        """Our own changes are in on return. Any others follow a moment later, and `changed` says so."""
        if self._reading is None:
            self._reading = self._store.index.refresh(whole=False)
            self._read()
        self._surveying.start()

    def _survey(self) -> None:
        self._reading = self._reading or self._store.index.refresh()
        self._go_on()

    def _go_on(self) -> None:
        shown = self.headers
        if self._read() and self.headers is not shown:
            self.changed.emit()

    def _read(self) -> bool:
        began = None
        for done, whole in self._reading or ():
            began = began or perf_counter()
            if perf_counter() - began > SLICE_SECONDS and done < whole:
                self.progressed.emit(done, whole)
                self._timer.start()
                return False
        self._timer.stop()
        self._reading = None
        self.progressed.emit(0, 0)
        return True
