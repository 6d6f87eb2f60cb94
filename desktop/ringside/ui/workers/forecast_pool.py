"""Several processes on one forecast."""

import os

from PySide6.QtCore import QObject, Signal

from ringside.analysis.forecast import MARGIN, Forecast, batches, estimate
from ringside.analysis.jobs import MOST_PLAYOUTS, foresee
from ringside.analysis.playouts import Tally
from ringside.engine.consent.limits import Limits
from ringside.engine.game.game import AnyGame
from ringside.engine.model.state import State
from ringside.ui.workers.worker import Worker

MOST_WORKERS = 3


class ForecastPool(QObject):
    odds_found = Signal(object)  # by command
    refined = Signal()
    finished = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.workers = [Worker(self) for _ in range(min(MOST_WORKERS, os.cpu_count() or 1))]
        self.forecast: Forecast | None = None
        self.tally = Tally()
        self._seats, self._margin, self._odds_due = 0, MARGIN, False
        for worker in self.workers:
            worker.progressed.connect(self._take)
            worker.answered.connect(self._done)

    @property
    def busy(self) -> bool:
        return any(worker.busy for worker in self.workers)

    def start(self, game: AnyGame, state: State, limits: Limits, margin: float = MARGIN, exact: bool = True) -> None:
        """Without `exact` there are playouts even of a small game, for their lengths and their ways of winning."""
        self.forecast, self.tally, self._seats, self._margin = None, Tally(), len(state.fighters), margin
        self._odds_due = exact
        for seed, worker in enumerate(self.workers):
            if exact:
                worker.ask(foresee, game, state, limits, seed, not seed)
            else:
                worker.ask(batches, game, state, limits, seed, 10 * MOST_PLAYOUTS)

    def cancel(self) -> None:
        for worker in self.workers:
            worker.cancel()

    def release(self) -> None:
        for worker in self.workers:
            worker.release()

    def _take(self, found: object) -> None:
        if isinstance(found, dict):
            self._odds_due = False
            self.odds_found.emit(found)
            return
        if isinstance(found, Tally):
            self.tally += found
            found = estimate(self.tally, self._seats)
        assert isinstance(found, Forecast)
        self.forecast = found
        self.refined.emit()
        if found.margin <= self._margin and not self._odds_due:
            self.cancel()
            self.finished.emit()

    def _done(self) -> None:
        if not self.busy:
            self.finished.emit()
