"""The chance of winning, now and through the match."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton

from ringside.engine.game.analysis import Chances
from ringside.engine.model.state import State
from ringside.engine.model.text import initials, listed, percent
from ringside.engine.presentation.log import team_name
from ringside.ui import theme
from ringside.ui.widgets.paint import CENTRE, LEFT, RIGHT, elided, rounded, width_of, write

BAR, MOST_POINTS = 28, 400
_DASHES = (Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine, Qt.PenStyle.DashDotLine)


def paint_chances(painter: QPainter, box: QRectF, state: State, chances: Sequence[float]) -> None:
    """A bar with a part for each team, under their names and figures."""
    teams, x = state.teams(), box.left()
    rounded(painter, QRectF(box.left(), box.bottom() - 8, box.width(), 8), 3, theme.RAISED)
    for place, team in enumerate(teams):
        chance, room = chances[team[0].seat], box.width() / len(teams)
        if (width := box.width() * chance) > 2:
            rounded(painter, QRectF(x, box.bottom() - 8, width - 1.5, 8), 3, team[0].colour)
        x += width
        figure = percent(chance)
        name, left = team_name(team), int(room - width_of(f" {figure} ", 12, True) - 4)
        if (len(teams) > 3 or len(team) > 1) and width_of(name, 12, True) > left:
            name = " & ".join(initials(each.name) for each in team)
        align = {0: LEFT, len(teams) - 1: RIGHT}.get(place, CENTRE)
        words = QRectF(box.left() + place * room, box.top(), room, box.height() - 10)
        write(
            painter, words, f"{elided(name, 12, True, left)} {figure}", 12, theme.legible(team[0].colour), True, align
        )


def spoken_chances(state: State, chances: Sequence[float]) -> str:
    return ", ".join(f"{listed(each.name for each in team)} {percent(chances[team[0].seat])}" for team in state.teams())


class ChanceGraph(QAbstractButton):
    chosen = Signal(int)  # the index of the step that was clicked

    def __init__(self) -> None:
        super().__init__()
        self._state: State | None = None
        self._chances: Chances = ()
        self._points: list[tuple[int, Chances]] = []
        self._marked: int | None = None
        self._clicked_at = 1.0
        self.setAccessibleName("Win chance")
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._choose)

    def show_chances(self, state: State, chances: Chances, graph: Sequence[Chances]) -> None:
        """`graph` has a point for each step, or an empty one. Figures for another line-up are left out."""
        self._state = state
        self._chances = chances if len(chances) == len(state.fighters) else ()
        known = [(index, each) for index, each in enumerate(graph) if each]
        self._points = known[: -1 : 1 + len(known) // MOST_POINTS] + known[-1:]
        self.setAccessibleDescription(spoken_chances(state, chances) if self._chances else "")
        self.update()

    def mark(self, index: int | None) -> None:
        self._marked = index
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._clicked_at = max(0, min(1, event.position().x() / self.width()))
        super().mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        whole = QRectF(self.rect())
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.PANEL))
            if self.hasFocus():
                rounded(painter, whole, 4, theme.PANEL, theme.FOCUS)
            if self._state and self._chances:
                paint_chances(painter, QRectF(0, 0, whole.width(), BAR), self._state, self._chances)
            if self._state and self._points:
                self._paint_lines(painter, whole.adjusted(1, BAR + 7 if self._chances else 2, -1, -2), self._state)

    def _paint_lines(self, painter: QPainter, box: QRectF, state: State) -> None:
        first, last = self._points[0][0], self._points[-1][0]

        def across(index: int) -> float:
            return box.left() + box.width() * (index - first) / max(1, last - first)

        painter.fillRect(QRectF(box.left(), box.center().y(), box.width(), 1), QColor(theme.LINE))
        if self._marked is not None:
            painter.fillRect(QRectF(across(self._marked) - 1, box.top(), 2, box.height()), QColor(theme.FOCUS))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for place, (fighter, *_) in enumerate(state.teams()):
            line = [
                QPointF(across(index), box.bottom() - box.height() * chances[fighter.seat])
                for index, chances in self._points
                if fighter.seat < len(chances)
            ]
            painter.setPen(QPen(QColor(theme.legible(fighter.colour)), 1.5, _DASHES[place % len(_DASHES)]))
            painter.drawPolyline(line)

    def _choose(self) -> None:
        if self._points:
            first, last = self._points[0][0], self._points[-1][0]
            self.chosen.emit(round(first + self._clicked_at * (last - first)))
        self._clicked_at = 1  # which is where a key presses it
