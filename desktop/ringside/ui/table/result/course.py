"""How the match went, as on the player screen: a chart, and its turning point."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QWidget

from ringside.control.view import View
from ringside.ui.scenes.result import course_of, turning_point
from ringside.ui.stage.drawing.box import Box
from ringside.ui.stage.drawing.figures import AreaChart
from ringside.ui.widgets.basics import Sentence, heading
from ringside.ui.widgets.layouts import column, stretching


class _Chart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.shares: tuple[float, ...] = (0, 0)
        self.colour = self.ground = ""

    def minimumSizeHint(self) -> QSize:
        return QSize(100, 48)

    def paintEvent(self, event: QPaintEvent) -> None:
        whole = Box(0, 0, self.width(), self.height())
        with QPainter(self) as painter:
            AreaChart(whole, self.shares, self.colour, self.ground).paint(painter)


class Course(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self._title, self._chart, self._turning_point = heading(""), _Chart(), Sentence(12)
        self.setLayout(stretching(column(self._title, self._chart, self._turning_point, gap=4), 1))

    def show_match(self, view: View) -> bool:
        """Say whether there is a course to show, as a draw or a very short match has none."""
        state = view.state
        course = course_of(view) if state.winners else None
        if not course:
            return False
        winner = state.fighters[state.winners[0]]
        loser = next((each for each in state.fighters if each.seat not in state.winners), winner)
        self._chart.shares = tuple(course.shares)
        self._chart.colour, self._chart.ground = winner.colour, QColor(loser.colour).darker(250).name()
        self._chart.update()
        self._title.setText(course.title.upper())
        self._turning_point.say(turning_point(view, course))
        return True
