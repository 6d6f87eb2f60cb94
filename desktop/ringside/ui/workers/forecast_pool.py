"""Several processes on one forecast."""

import os

from PySide6.QtCore import QObject, Signal

from ringside.analysis.forecast import MARGIN, Forecast, combined, counted, is_settled
from ringside.analysis.jobs import foresee, playouts
from ringside.analysis.playouts import Tally
from ringside.engine.consent.limits import Limits
from ringside.engine.game.game import AnyGame
from ringside.engine.model.state import State
from ringside.ui.workers.worker import Worker

MOST_WORKERS = 3


class ForecastPool(QObject):
    """One process leads. The others are started only once it has turned to playouts."""

    refined = Signal()
    finished = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.workers = [Worker(self) for _ in range(min(MOST_WORKERS, os.cpu_count() or 1))]
        self.forecast: Forecast | None = None
        self.tally = Tally()
        self._glance: Forecast | None = None
        self._question: tuple[AnyGame, State, Limits] | None = None
        self._margin, self._wants_playouts = MARGIN, False
        for worker in self.workers:
            worker.progressed.connect(self._take)
            worker.answered.connect(self._done)

    @property
    def busy(self) -> bool:
        return any(worker.busy for worker in self.workers)

    def start(
        self, game: AnyGame, state: State, limits: Limits, margin: float = MARGIN, wants_playouts: bool = False
    ) -> None:
        """Playouts may be wanted even where the chance is known, for their lengths and their ways of winning."""
        self.cancel()
        self.forecast, self._glance, self.tally = None, None, Tally()
        self._question, self._margin, self._wants_playouts = (game, state, limits), margin, wants_playouts
        self.workers[0].ask(foresee, game, state, limits, wants_playouts)

    def cancel(self) -> None:
        for worker in self.workers:
            worker.cancel()

    def release(self) -> None:
        for worker in self.workers:
            worker.release()

    def _take(self, found: Forecast | Tally) -> None:
        if isinstance(found, Forecast):
            self.forecast = self._glance = found
            self.refined.emit()
            return
        assert self._question
        if not self.tally.matches:
            for seed, worker in enumerate(self.workers[1:], 1):
                worker.ask(playouts, *self._question, self._wants_playouts, seed)
        self.tally += found
        played = counted(self.tally, len(self._question[1].fighters))
        self.forecast = combined(self._glance, played)
        self.refined.emit()
        if is_settled(played if self._wants_playouts else self.forecast, self._margin):
            self.cancel()
            self.finished.emit()

    def _done(self) -> None:
        if not self.busy:
            self.finished.emit()
