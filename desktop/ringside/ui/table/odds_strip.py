"""The chance of winning, now and through the match."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton

from ringside.analysis.forecast import Chances, accuracy, basis
from ringside.engine.model.state import State
from ringside.engine.model.text import initials, listed, percent
from ringside.engine.presentation.log import team_name
from ringside.ui import theme
from ringside.ui.context.context import Context
from ringside.ui.context.navigator import Page
from ringside.ui.widgets.basics import tip
from ringside.ui.widgets.paint import CENTRE, LEFT, RIGHT, elided, rounded, width_of, write

HEIGHT, GRAPH = 118, 54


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
        name = elided(name, 12, True, left)
        align = RIGHT if place == len(teams) - 1 else CENTRE if place else LEFT
        write(
            painter,
            QRectF(box.left() + place * room, box.top(), room, box.height() - 10),
            f"{name} {figure}",
            12,
            theme.legible(team[0].colour),
            True,
            align,
        )


def spoken_chances(state: State, chances: Sequence[float]) -> str:
    return ", ".join(f"{listed(each.name for each in team)} {percent(chances[team[0].seat])}" for team in state.teams())


class WinStrip(QAbstractButton):
    """A click on the graph opens that moment in the replay."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._live_odds = context, context.live_odds
        self._chances: Chances = ()
        self._points: list[tuple[int, Chances]] = []
        self._state: State | None = None
        self._accuracy, self._steps, self._at = "", 1, 1.0
        self.setFixedHeight(HEIGHT)
        self.setAccessibleName("Win chance")
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._live_odds.changed.connect(self._refresh)
        self.clicked.connect(self._open)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._at = (event.position().x() - theme.PAD) / (self.width() - 2 * theme.PAD)
        super().mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        inner = QRectF(self.rect()).adjusted(theme.PAD, 8, -theme.PAD, -10)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.WINDOW))
            rounded(
                painter, QRectF(self.rect()), theme.RADIUS, theme.PANEL, theme.FOCUS if self.hasFocus() else theme.EDGE
            )
            top = QRectF(inner.left(), inner.top(), inner.width(), 15)
            write(painter, top, "WIN CHANCE", 11, theme.MUTED, True)
            write(painter, top, self._accuracy, 11, theme.MUTED, align=RIGHT)
            if self._state and self._chances:
                paint_chances(
                    painter, QRectF(inner.left(), inner.top() + 15, inner.width(), 28), self._state, self._chances
                )
                self._paint_graph(
                    painter, QRectF(inner.left(), inner.bottom() - GRAPH + 4, inner.width(), GRAPH - 4), self._state
                )

    def _paint_graph(self, painter: QPainter, box: QRectF, state: State) -> None:
        painter.fillRect(QRectF(box.left(), box.center().y(), box.width(), 1), QColor(theme.LINE))
        first = self._points[0][0] if self._points else 0
        dashes = (Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine, Qt.PenStyle.DashDotLine)
        for place, (fighter, *_) in enumerate(state.teams()):
            points = [
                QPointF(
                    box.left() + box.width() * (index - first) / max(1, self._steps - first),
                    box.bottom() - box.height() * chances[fighter.seat],
                )
                for index, chances in self._points
                if fighter.seat < len(chances)
            ]
            painter.setPen(QPen(QColor(theme.legible(fighter.colour)), 1.5, dashes[place % len(dashes)]))
            painter.drawPolyline(points)

    def _refresh(self) -> None:
        match, forecast = self._context.controller.match, self._live_odds.forecast
        self._state, self._chances, self._steps = match.state, self._live_odds.chances, match.history.cursor - 1
        steps = match.history.steps
        sampled = range(0, self._steps, 1 + self._steps // 400)
        self._points = [(index, steps[index].chances) for index in sampled if steps[index].chances]
        self._points += [(self._steps, self._chances)] * bool(self._chances)
        self._accuracy = accuracy(forecast) if forecast and forecast.chances == self._chances else "working"
        self.setAccessibleDescription(spoken_chances(match.state, self._chances) if self._chances else "")
        tip(self, f"{basis(match.game, forecast) if forecast else ''}\nClick the graph to replay that moment.".strip())
        self.update()

    def _open(self) -> None:
        first = self._points[0][0] if self._points else self._steps
        cursor = 1 + round(first + max(0, min(1, self._at)) * (self._steps - first))
        self._at = 1
        self._context.navigator.go(Page.REPLAY, self._context.controller.match.fork(), cursor)
