"""The review of a match: each side's best move and worst slip, and every swing as choice and luck."""

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QFrame, QProgressBar

from ringside.analysis import review_wording as wording
from ringside.analysis.review import SideReview, Swing, review_of, swings
from ringside.control.view import view_for
from ringside.control.viewers import ROOM
from ringside.engine.game.analysis import Chances
from ringside.engine.match.match import Match
from ringside.engine.model.discretion import ours
from ringside.engine.model.text import shortened
from ringside.engine.presentation.log import team_name
from ringside.ui import theme
from ringside.ui.advice.chance_graph import ChanceGraph
from ringside.ui.advice.sharing import Sharing
from ringside.ui.advice.swing_table import SwingRow, swing_row, swing_table
from ringside.ui.context.advice import Advice, SideAdvice
from ringside.ui.context.context import Context
from ringside.ui.context.navigator import Page
from ringside.ui.widgets.base_page import BasePage
from ringside.ui.widgets.basics import Elided, heading, label
from ringside.ui.widgets.fields.editors import Toggles
from ringside.ui.widgets.flow import Flow
from ringside.ui.widgets.layouts import STRETCH, column, empty, frame, pane, row, scrolling_pane, stretching
from ringside.ui.workers.worker import Worker

EXPLAINED = (
    "Figures are points of the chance of winning. Choice is what a move gave up against the best one found, and luck "
    "is the rest of the swing. A gap under half a point is too small to call."
)


def _figure(title: str, change: float) -> QFrame:
    figure = column(label(wording.points(change), 17, True), label(title, 11, kind="muted"), gap=0)
    return frame(row(figure, 8, gap=0))


class ReviewPage(BasePage):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._swings: list[Swing] = []
        self._seat, self._done = 0, False
        self._worker = Worker(self)
        self.title, self.status = Elided(size=15, bold=True), label(size=12, kind="muted", wrap=True)
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName("Progress")
        self.sharing = Sharing(context, self._advice)
        self.graph, self.table = ChanceGraph(), swing_table()
        self.graph.setMinimumHeight(130)
        self._sides, self._viewpoints = column(), row()
        top = pane(stretching(row(self.title, self.progress, self.sharing, margin=10), 0))
        chart = pane(column(heading("Win chance"), self.graph, margin=theme.PAD))
        moves = pane(
            column(row(heading("Swings, as seen by"), self._viewpoints, STRETCH), self.table, margin=theme.PAD)
        )
        verdicts = scrolling_pane(column(self._sides, self.status, STRETCH, margin=theme.PAD), 330)
        body = row(stretching(column(chart, moves, gap=10), 1), verdicts, gap=theme.GAP)
        self.setLayout(stretching(column(top, body, gap=10), 1))
        self._worker.progressed.connect(self._add)
        self._worker.answered.connect(self._finish)
        self.table.picked.connect(self._mark)
        self.table.opened.connect(self._replay)
        self.graph.chosen.connect(self._find)

    def present(self, match: Match) -> None:
        self._match = match.fork(match.history.cursor)
        self._view, self._done = view_for(self._match, ROOM), False

    def refresh(self) -> None:
        view = self._view
        self.title.setText(f"Review: {' vs '.join(map(team_name, view.state.teams()))}")
        if self._done:
            self._finish()
            return
        self._swings = []
        self._show([])
        self.status.setText("Working it out…")
        self.progress.setRange(0, view.history.cursor)
        self.progress.setValue(0)
        self.progress.show()
        self._worker.ask(swings, view.game, view.history, view.limit_filter.limits)

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():  # it goes on while the window is minimised
            self._worker.release()

    def _add(self, swing: Swing) -> None:
        self._swings.append(swing)
        self.progress.setValue(swing.index)

    def _finish(self) -> None:
        self._done = True
        self.progress.hide()
        self._show(review_of(self._view.state, self._swings).sides if self._swings else [])
        assumed = ours(self._view.game.analysis.assumed_play)
        self.status.setText(f"{EXPLAINED} {assumed}" if self._swings else "No move has changed anyone's chance.")

    def _show(self, sides: list[SideReview]) -> None:
        state = self._view.state
        self.sharing.stop()
        self.sharing.setEnabled(bool(sides))
        empty(self._sides)
        empty(self._viewpoints)
        for side in sides:
            self._sides.addWidget(self._card(side))
        if sides:
            names = {str(team[0].seat): shortened(team_name(team), 16) for team in state.teams()}
            self.viewpoint = Toggles("Side", names)
            self.viewpoint.set_text(next(iter(names)))
            self.viewpoint.edited.connect(self._list)
            self._viewpoints.addWidget(self.viewpoint)
        graph: list[Chances] = [()] * self._view.history.cursor
        for swing in self._swings:
            graph[swing.index - 1], graph[swing.index] = swing.before, swing.after
        self.graph.show_chances(state, (), graph)
        self.graph.mark(None)
        self._list()

    def _card(self, side: SideReview) -> QFrame:
        state = self._view.state
        team = [state.fighters[seat] for seat in side.seats]
        body = column(Elided(team_name(team), 15, True, colour=theme.legible(team[0].colour)), gap=4, margin=10)
        body.addWidget(Flow(_figure(title, change) for title, change in wording.causes(side).items()))
        for title, sentence in wording.verdicts(state, side).items():
            body.addSpacing(4)
            body.addWidget(heading(title))
            body.addWidget(label(sentence, wrap=True))
        return frame(body, "inset")

    def _list(self) -> None:
        self.table.show_rows(self._rows(), or_first=False)

    def _rows(self) -> list[SwingRow]:
        return [swing_row(self._view.game, swing, int(self.viewpoint.text())) for swing in self._swings]

    def _mark(self) -> None:
        self.graph.mark(self.table.current.step if self.table.current else None)

    def _find(self, index: int) -> None:
        nearest = min((swing.index for swing in self._swings), key=lambda each: abs(each - index))
        self.table.show_rows(self._rows(), nearest)
        self.table.scrollTo(self.table.currentIndex())
        self._mark()

    def _replay(self) -> None:
        if row := self.table.current:
            self._context.navigator.go(Page.REPLAY, self._match, row.step + 1)

    def _advice(self) -> Advice:
        state, sides = self._view.state, []
        for team, side in zip(state.teams(), review_of(state, self._swings).sides, strict=True):
            sides.append(SideAdvice(team_name(team), team[0].colour, wording.in_lines(state, side)))
        return Advice("Review", sides)
