"""The open match's odds, kept up to date from other processes."""

from PySide6.QtCore import QObject, QTimer, Signal

from ringside.analysis.forecast import Chances, Forecast
from ringside.analysis.jobs import look_back
from ringside.control.controller import MatchController
from ringside.engine.consent.limits import Limits
from ringside.engine.model.command import Command
from ringside.engine.model.odds import Odds
from ringside.engine.model.state import State
from ringside.ui.context.signals import MatchSignals
from ringside.ui.workers.forecast_pool import ForecastPool
from ringside.ui.workers.worker import Worker

MOST_LOOKED_BACK = 150  # steps of the graph that are filled in afterwards


class LiveOdds(QObject):
    changed = Signal()
    odds_changed = Signal()

    def __init__(self, controller: MatchController, signals: MatchSignals) -> None:
        super().__init__(signals)
        self._controller = controller
        self.odds: dict[Command, Odds] = {}
        self.forecast: Forecast | None = None
        self._about: tuple[str, State, Limits] | None = None
        self._pool, self._historian = ForecastPool(self), Worker(self)
        self._pool.odds_found.connect(self._take_odds)
        self._pool.refined.connect(self._refine)
        self._pool.finished.connect(self._settle)
        self._historian.progressed.connect(self._record)
        self._historian.answered.connect(self._save)
        self._idle = QTimer(self, singleShot=True, interval=1500)
        self._idle.timeout.connect(self._look_back)
        for signal in (signals.changed, signals.opened):
            signal.connect(self._interrupt)

    def consult(self) -> None:
        """Called once the dice have landed. A secret pick changes nothing that is asked, so nothing starts anew."""
        match = self._controller.match
        if self._about != (about := self._question()) and match.state.round:
            self._about, self.forecast, self.odds = about, None, {}
            self._pool.start(match.game, about[1], match.limits)
            self.odds_changed.emit()
        elif not self._pool.busy:
            self._idle.start()
        self.changed.emit()

    def stop(self) -> None:
        self._about, self.forecast, self.odds = None, None, {}
        self._pool.cancel()
        self._historian.cancel()
        self._idle.stop()

    @property
    def chances(self) -> Chances:
        """The best that is known: the playouts so far, or what was saved with the latest step."""
        history = self._controller.match.history
        if self.forecast and self.forecast.margin < 0.08:
            return self.forecast.chances
        recent = (step.chances for step in reversed(history.steps[max(0, history.cursor - 12) : history.cursor]))
        return next((each for each in recent if len(each) == len(history.state.fighters)), ())

    def _question(self) -> tuple[str, State, Limits]:
        match = self._controller.match
        return match.id, match.game.rules.unseen(match.state), match.limits

    def _interrupt(self) -> None:
        self._historian.cancel()
        self._idle.stop()
        if not self._controller.is_open or self._about != self._question():
            self.stop()

    def _take_odds(self, odds: dict[Command, Odds]) -> None:
        self.odds = odds
        self.odds_changed.emit()

    def _refine(self) -> None:
        old, self.forecast = self.forecast, self._pool.forecast
        if not old or not self.forecast or _shown(old) != _shown(self.forecast):
            self.changed.emit()

    def _settle(self) -> None:
        if self.forecast:
            self._record((self._controller.match.history.cursor - 1, self.forecast.chances))
            self._save()
        self._idle.start()

    def _look_back(self) -> None:
        match = self._controller.match
        history = match.history
        rolled = [index for index, step in enumerate(history.played) if history.states[index + 1].round and step.rolls]
        if lacking := [index for index in rolled[::-1][:MOST_LOOKED_BACK] if not history.steps[index].chances]:
            self._historian.ask(
                look_back, match.game, {index: history.states[index + 1] for index in lacking}, match.limits
            )

    def _record(self, found: tuple[int, Chances]) -> None:
        self._controller.match.history.annotate(found[0], chances=tuple(round(chance, 3) for chance in found[1]))
        self.changed.emit()

    def _save(self) -> None:
        self._controller.save()


def _shown(forecast: Forecast) -> list[int]:
    return [round(100 * each) for each in (forecast.margin, *forecast.chances)]
