"""A rating, match by match."""

from itertools import pairwise

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from ringside.engine.model.text import counted
from ringside.storage.results.career import RatingCourse
from ringside.storage.results.ratings import rating_text
from ringside.ui import theme
from ringside.ui.widgets.paint import CENTRE, RIGHT, rounded, width_of, write

AXIS = 44


class RatingChart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._course, self._colour = RatingCourse("", [0], [], {}), theme.GOLD
        self._pointed: int | None = None
        self.setAccessibleName("Rating over time")
        self.setMouseTracking(True)
        self.setMinimumHeight(90)

    def show_course(self, course: RatingCourse, colour: str) -> None:
        self._course, self._colour, self._pointed = course, colour, None
        said = "No rating yet."
        if course.days:
            now, low, high = map(rating_text, (course.values[-1], min(course.values), max(course.values)))
            matches = counted(len(course.days), "match", "matches")
            said = f"{course.title}: {now} after {matches}. It has been between {low} and {high}."
        self.setAccessibleDescription(said)
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        plot, last = self._plot(), len(self._course.days)
        self._pointed = max(1, min(last, round((event.position().x() - plot.left()) / plot.width() * last)))
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self._pointed = None
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        course, plot = self._course, self._plot()
        with QPainter(self) as painter:
            if not course.days:
                write(painter, QRectF(self.rect()), "The first result starts a rating.", 13, theme.MUTED, align=CENTRE)
                return
            levels = course.levels(max(2, min(6, round(plot.height() / 50))))

            def height_of(value: float) -> float:
                return plot.bottom() - plot.height() * (value - levels[0]) / (levels[-1] - levels[0])

            for level in levels:
                y = round(height_of(level))
                painter.setPen(QColor(theme.LINE))
                painter.drawLine(QLineF(AXIS, y, self.width(), y))
                write(painter, QRectF(0, y - 8, AXIS - 8, 16), rating_text(level), 11, theme.MUTED, align=RIGHT)
            dates = QRectF(plot.left(), plot.bottom() + 4, plot.width(), 16)
            write(painter, dates, str(course.days[0]), 11, theme.MUTED)
            write(painter, dates, str(course.days[-1]), 11, theme.MUTED, align=RIGHT)
            step = plot.width() / len(course.days)
            points = [QPointF(plot.left() + step * n, height_of(value)) for n, value in enumerate(course.values)]
            self._paint_line(painter, points)

    def _plot(self) -> QRectF:
        return QRectF(self.rect()).adjusted(AXIS + 8, 10, -10, -22)

    def _paint_line(self, painter: QPainter, points: list[QPointF]) -> None:
        course, colour = self._course, theme.legible(self._colour, theme.PANEL)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        # Segment by segment: stroking one long jagged path takes Qt time that grows with the square of its length.
        painter.setPen(QPen(QColor(colour), 2.5 if len(points) < 150 else 1.2, c=Qt.PenCapStyle.RoundCap))
        painter.drawLines([QLineF(*ends) for ends in pairwise(points)])
        self._dot(painter, points[-1], colour, 4)
        for milestone in course.milestones:
            self._dot(painter, points[milestone], theme.WARN, 6)
        if place := self._pointed:
            self._dot(painter, points[place], theme.TEXT, 4)
            facts = rating_text(course.values[place]), str(course.days[place - 1]), course.milestones.get(place, "")
            self._label(painter, points[place], " · ".join(filter(None, facts)), theme.TEXT, theme.RAISED)
        elif place := max(course.milestones, default=0):
            self._label(painter, points[place], course.milestones[place], theme.WARN, "transparent")

    def _dot(self, painter: QPainter, point: QPointF, colour: str, radius: float) -> None:
        rounded(painter, QRectF(point.x() - radius, point.y() - radius, 2 * radius, 2 * radius), radius, colour)

    def _label(self, painter: QPainter, point: QPointF, text: str, ink: str, ground: str) -> None:
        width = min(width_of(text, 12) + 12, self.width() - AXIS)
        x = point.x() + 4 if point.x() + 4 + width < self.width() else max(AXIS, point.x() - width)
        # A rising line leaves room under its right, and over its left.
        over = point.y() + 30 > self._plot().bottom() or (x < point.x() and point.y() > 30)
        y = point.y() - 30 if over else point.y() + 10
        rounded(painter, box := QRectF(x, y, width, 20), 6, ground)
        write(painter, box, text, 12, ink, align=CENTRE)
