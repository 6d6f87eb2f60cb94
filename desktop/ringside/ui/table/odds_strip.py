"""Beside the log: the chance of winning, and the way to a hint or the review."""

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from ringside.analysis.forecast_wording import accuracy, basis
from ringside.control.viewers import ROOM
from ringside.ui import theme
from ringside.ui.advice.chance_graph import ChanceGraph
from ringside.ui.advice.hint_box import HintBox
from ringside.ui.context.context import Context
from ringside.ui.context.navigator import Page
from ringside.ui.widgets.basics import Button, Elided, heading, keys_shown, tip
from ringside.ui.widgets.layouts import column, pane, row, stretching

GRAPH_HEIGHT = 80


class WinStrip(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._live_odds = context, context.live_odds
        self.graph, self.hints = ChanceGraph(), HintBox(context)
        self.graph.setFixedHeight(GRAPH_HEIGHT)
        self._assumes = Elided(size=11, kind="muted")
        self.hint = Button(
            "Hint",
            self.hints.toggle,
            "tag",
            f"The best moves now, with the chance after each. Key: {keys_shown('Ctrl+I')}",
        )
        self.review = Button("Review", self._open_review, "tag", "Choice and luck, move by move.")
        self.review.hide()
        top = stretching(row(heading("Win chance"), self._assumes, self.hint, self.review, gap=6), 1)
        body = column(top, self.graph, self.hints, gap=3)
        body.setContentsMargins(theme.PAD, 6, theme.PAD, 8)
        self.setLayout(column(pane(body)))
        self._live_odds.changed.connect(self._refresh)
        self.graph.chosen.connect(self._open_replay)

    def hideEvent(self, event: QHideEvent) -> None:
        self.hints.put_away()

    def _refresh(self) -> None:
        if not self._context.controller.is_open:
            return
        view, forecast = self._context.controller.view_for(ROOM), self._live_odds.forecast
        chances, decided = self._live_odds.chances, view.state.method is not None
        self.graph.show_chances(view.state, chances, [step.chances for step in view.history.steps])
        self.hint.setVisible(not decided)
        self.review.setVisible(decided)
        if decided:
            self._assumes.setText("")
        elif forecast and forecast.chances == chances:
            self._assumes.setText(f"{accuracy(forecast)}, {view.game.analysis.assumed_in_short}")
        else:
            self._assumes.setText("working")
        explanation = basis(view.game, forecast) if forecast else ""
        tip(self._assumes, explanation)
        tip(self.graph, f"{explanation}\nClick the graph to replay that moment.".strip())

    def _open_replay(self, index: int) -> None:
        self._context.navigator.go(Page.REPLAY, self._context.controller.match.fork(), index + 1)

    def _open_review(self) -> None:
        self._context.navigator.go(Page.REVIEW, self._context.controller.match.fork())
