"""The open match's odds. An estimate is made at once, and whatever takes longer is left to other processes."""

from contextlib import suppress
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from ringside.analysis import graph
from ringside.analysis.actions import seat_odds
from ringside.analysis.forecast import Forecast, at_a_glance, is_settled, needs_work
from ringside.analysis.jobs import GraphPoints, MoveOdds, keep_up
from ringside.control.controller import MatchController
from ringside.control.view import View
from ringside.control.viewers import ROOM, seat_viewer
from ringside.engine.consent.limits import Limits
from ringside.engine.game.analysis import Chances
from ringside.engine.model.command import Command
from ringside.engine.model.odds import Odds
from ringside.engine.model.state import State
from ringside.errors import RingsideError
from ringside.ui.context.signals import MatchSignals
from ringside.ui.workers.forecast_pool import ForecastPool
from ringside.ui.workers.worker import Worker

WIDEST_SHOWN = 0.25  # the margin of a forecast that is worth showing
SAVE_AFTER_MS = 1500


class Question(NamedTuple):
    """All that the odds depend on. A secret pick changes none of it."""

    match_id: str
    state: State
    limits: Limits
    stands_in: bool


def question_of(view: View) -> Question:
    game, state = view.game, view.state
    return Question(view.id, game.rules.unseen(state), view.limit_filter.limits, game.analysis.stands_in(state))


class LiveOdds(QObject):
    changed = Signal()
    odds_changed = Signal()

    def __init__(self, controller: MatchController, signals: MatchSignals) -> None:
        super().__init__(signals)
        self._controller = controller
        self.forecast: Forecast | None = None
        self._question: Question | None = None
        self._point: Chances = ()  # for the graph: the estimate, or where that is rough, the settled forecast
        self._present: list[int] = []  # the latest steps, which lead to this position and are waiting for it
        self._odds: dict[Command, Odds] = {}
        self._card_odds: dict[Command, Odds] = {}
        self._pool, self._counter, self._card_reader = ForecastPool(self), Worker(self), Worker(self)
        self._pool.refined.connect(self._refine)
        self._pool.finished.connect(self._settle)
        self._counter.progressed.connect(self._take)
        self._card_reader.answered.connect(self._take_card_odds)
        self._saving = QTimer(self, singleShot=True, interval=SAVE_AFTER_MS)
        self._saving.timeout.connect(self._save)
        for signal in (signals.changed, signals.opened):
            signal.connect(self._interrupt)

    @property
    def busy(self) -> bool:
        return self._pool.busy or self._counter.busy or self._card_reader.busy

    @property
    def odds(self) -> dict[Command, Odds]:
        """For every legal move, at every target."""
        return self._card_odds or self._odds

    @property
    def chances(self) -> Chances:
        """The best that is known: the forecast so far, or else the graph's latest point."""
        if self.forecast:
            return self.forecast.chances
        if not self._controller.is_open:
            return ()
        view = self._controller.view_for(ROOM)
        recent = (step.chances for step in reversed(view.history.steps[-12:]))
        return next((each for each in recent if len(each) == len(view.state.fighters)), ())

    def consult(self) -> None:
        """Called once the dice have landed."""
        view = self._controller.view_for(ROOM)
        if view.state.round:
            with suppress(RingsideError):  # as when a correction leaves everyone on one team
                self._ask(view)
        self.changed.emit()

    def follow_card(self, seat: int | None) -> None:
        """Say whose own card is face up on the screen, if anyone's is. Their moves' odds then follow it."""
        self._card_reader.cancel()
        if self._card_odds:
            self._take_card_odds({})
        if seat is not None:
            view = self._controller.view_for(seat_viewer(seat))
            self._card_reader.ask(seat_odds, view.game, view.state, view.limit_filter.limits, seat)

    def stop(self) -> None:
        self._question, self.forecast, self._odds = None, None, {}
        self._pool.cancel()
        self._counter.cancel()

    def _ask(self, view: View) -> None:
        question, game = question_of(view), view.game
        if question != self._question:
            self.forecast = glance = at_a_glance(game, question.state, question.limits)
            self._question, self._odds = question, {}
            self._point = ()
            if glance and (is_settled(glance) or glance.margin < graph.ROUGH_MARGIN):
                self._point = graph.rounded(glance.chances)
            if needs_work(game, question.state, question.limits, glance):
                self._pool.start(game, question.state, question.limits)
            self.odds_changed.emit()
        lacking = graph.lacking(view.history)
        self._present = []
        for index, state in reversed(lacking.items()):
            if game.rules.unseen(state) != question.state:
                break
            self._present.append(index)
        earlier = {index: state for index, state in lacking.items() if index not in self._present}
        self._record_the_present()
        if earlier or not self._odds:
            self._counter.ask(keep_up, game, view.state, question.limits, earlier)

    def _interrupt(self) -> None:
        self._counter.cancel()  # the steps that it was working on may have gone
        self._present = []
        if not self._controller.is_open or self._question != question_of(self._controller.view_for(ROOM)):
            self.stop()

    def _take(self, found: MoveOdds | GraphPoints) -> None:
        if isinstance(found, GraphPoints):
            self._record(found.by_index)
            self.changed.emit()
        else:
            self._odds = found.by_command
            self.odds_changed.emit()

    def _take_card_odds(self, odds: dict[Command, Odds] | None) -> None:
        self._card_odds = odds or {}
        self.odds_changed.emit()

    def _refine(self) -> None:
        old, new = self.forecast, self._pool.forecast
        if new and (new.margin < WIDEST_SHOWN or is_settled(new)):
            self.forecast = new
            if not old or _shown(old) != _shown(new):
                self.changed.emit()

    def _settle(self) -> None:
        if self.forecast and not self._point:
            self._point = graph.rounded(self.forecast.chances)
            self._record_the_present()
            self.changed.emit()

    def _record_the_present(self) -> None:
        if self._point and self._present:
            self._record(dict.fromkeys(self._present, self._point))
            self._present = []

    def _record(self, points: dict[int, Chances]) -> None:
        """They can always be worked out again, so they wait for a lull to be saved."""
        for index, chances in points.items():
            self._controller.match.history.annotate(index, chances=chances)
        self._saving.start()

    def _save(self) -> None:
        if self._controller.is_open:
            self._controller.save()


def _shown(forecast: Forecast) -> list[int]:
    return [round(100 * each) for each in (forecast.margin, *forecast.chances)]
