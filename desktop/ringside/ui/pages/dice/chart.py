"""The chance of every total of some dice, with one result marked."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QLinearGradient, QMouseEvent, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from ringside.dice.distribution import Distribution, check_size, distribution
from ringside.dice.notation import Expression
from ringside.engine.model.text import figure, round_steps
from ringside.errors import Illegal
from ringside.ui import theme
from ringside.ui.pages.dice.wording import percent
from ringside.ui.tray.drawing.felt import faded
from ringside.ui.widgets.paint import CENTRE, RIGHT, rounded, width_of, write
from ringside.ui.workers.worker import Worker

_UNSEEN = 2000  # a total this many times rarer than the likeliest is left off the ends
_PATIENCE_MS = 150  # for which the last chart stays up, so that adding a die does not blink
_PIN, _AXIS, _FIGURES = 26, 20, 42  # heights, in pixels


class Chart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.chances: Distribution | None = None
        self._expression: Expression | None = None
        self._result: int | None = None
        self._pointed: int | None = None
        self._colour = theme.CHALK
        self._mark: tuple[int | None, str] = None, theme.CHALK  # the result and colour, for when their chances come
        self._message = ""
        self._patience = QTimer(self)
        self._patience.timeout.connect(self._still_working)
        self._worker = Worker(self)
        self._worker.answered.connect(self._answered)
        self.setMouseTracking(True)
        self.setAccessibleName("Chances")

    def show_dice(self, expression: Expression | None, result: int | None = None, colour: str = theme.CHALK) -> None:
        asked, self._expression, self._mark = self._expression, expression, (result, colour)
        if expression is None:
            self._give_up("Pick some dice to see their chances.")
        elif expression != asked:
            try:
                check_size(expression)
            except Illegal as error:
                self._give_up(f"{error} They roll all the same.")
            else:
                self._worker.ask(distribution, expression)
                self._patience.start(_PATIENCE_MS)
        elif not self._patience.isActive():
            self._show(self.chances, self._message)

    def _give_up(self, reason: str) -> None:
        self._worker.cancel()
        self._show(None, reason)

    def _answered(self, chances: Distribution | None) -> None:
        self._show(chances, "" if chances else "The chances could not be worked out.")

    def _still_working(self) -> None:
        self._show(None, "Working out the chances…")

    def _show(self, chances: Distribution | None, message: str) -> None:
        self._patience.stop()
        self.chances, self._message, self._pointed = chances, message, None
        self._result, self._colour = self._mark
        figures = self._figures(chances, self._result) if chances else []
        self.setAccessibleDescription(message or ", ".join(f"{title}: {value}" for title, value in figures))
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.chances:
            totals = self._totals(self.chances)
            self._pointed = totals[min(max(int(event.position().x() / self.width() * len(totals)), 0), len(totals) - 1)]
            self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self._pointed = None
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if not self.chances:
                painter.setPen(QColor(theme.MUTED))
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, self._message)
                return
            plot = QRectF(0, _PIN, self.width(), self.height() - _PIN - _AXIS - _FIGURES)
            bars = self._bars(self.chances, plot)
            self._paint_bars(painter, bars, plot)
            self._paint_axis(painter, bars, plot)
            if self._result is not None:
                self._paint_pin(painter, bars[self._result], self._result, self._colour)
            if self._pointed not in (None, self._result):
                self._paint_pin(painter, bars[self._pointed], self._pointed, theme.FOCUS)
            figures = self._figures(self.chances, self._result if self._pointed is None else self._pointed)
            third = self.width() / 3
            for place, (title, value) in enumerate(figures):
                box = QRectF(place * third, self.height() - _FIGURES + 4, third, 22)
                align = (Qt.AlignmentFlag.AlignLeft, CENTRE, RIGHT)[place]
                write(painter, box, value, 18, theme.TEXT, True, align)
                write(painter, box.translated(0, 19), title, 12, theme.MUTED, align=align)

    def _totals(self, chances: Distribution) -> range:
        peak = max(chances.ways)
        seen = [
            total
            for total, ways in enumerate(chances.ways, chances.lowest)
            if ways * _UNSEEN >= peak or total == self._result
        ]
        return range(seen[0], seen[-1] + 1)

    def _bars(self, chances: Distribution, plot: QRectF) -> dict[int, QRectF]:
        totals, peak = self._totals(chances), max(chances.ways)
        step = plot.width() / len(totals)
        gap = min(step * 0.16, 8) if step >= 4 else 0
        heights = (max(chances.ways[total - chances.lowest] / peak * plot.height(), 1.5) for total in totals)
        return {
            total: QRectF(place * step + gap / 2, plot.bottom() - height, step - gap, height)
            for place, (total, height) in enumerate(zip(totals, heights, strict=True))
        }

    def _paint_bars(self, painter: QPainter, bars: dict[int, QRectF], plot: QRectF) -> None:
        shape = QPainterPath()
        if plot.width() / len(bars) >= 4:
            for bar in bars.values():
                corner = min(bar.width() / 4, 3)
                shape.addRoundedRect(bar, corner, corner)
        else:  # bars this thin would shimmer, so they merge into a hill
            shape.addPolygon(
                [
                    plot.bottomLeft(),
                    *(QPointF(bar.center().x(), bar.top()) for bar in bars.values()),
                    plot.bottomRight(),
                ]
            )
        wash = QLinearGradient(plot.topLeft(), plot.bottomLeft())
        wash.setStops([(0, faded(theme.FOCUS, 0.5)), (1, faded(theme.FOCUS, 0.2))])
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillPath(shape, wash)

    def _paint_axis(self, painter: QPainter, bars: dict[int, QRectF], plot: QRectF) -> None:
        room = max(width_of(figure(end), 11) for end in (min(bars), max(bars))) + 8
        every = next(step for step in round_steps() if step * plot.width() / len(bars) >= room)
        for total, bar in bars.items():
            box = QRectF(0, plot.bottom() + 2, width_of(figure(total), 11), _AXIS - 4)
            box.moveLeft(bar.center().x() - box.width() / 2)
            if total % every == 0 and box.left() >= 0 and box.right() <= plot.right():
                write(painter, box, figure(total), 11, theme.FAINT, align=CENTRE)

    def _paint_pin(self, painter: QPainter, bar: QRectF, total: int, colour: str) -> None:
        colour, middle, half = theme.legible(colour), bar.center().x(), max(bar.width() / 2, 1.25)
        rounded(painter, QRectF(middle - half, bar.top(), 2 * half, bar.height()), min(half / 2, 3), colour)
        width = max(width_of(figure(total), 12, True) + 12, 24)
        tag = QRectF(min(max(middle - width / 2, 0), self.width() - width), 0, width, _PIN - 7)
        painter.fillRect(QRectF(middle - 0.5, tag.bottom(), 1, bar.top() - tag.bottom()), faded(colour, 0.6))
        rounded(painter, tag, 6, colour)
        write(painter, tag, figure(total), 12, theme.ink_on(colour), True, CENTRE)

    @staticmethod
    def _figures(chances: Distribution, total: int | None) -> list[tuple[str, str]]:
        low, high = chances.lowest, chances.highest
        if total is None:
            mean = f"{chances.mean:z.2f}".rstrip("0").rstrip(".").replace("-", "−")
            return [("Lowest", figure(low)), ("Average", mean), ("Highest", figure(high))]
        spans = {"{} or less": (low, total), "Exactly {}": (total, total), "{} or more": (total, high)}
        return [
            (title.format(figure(total)), percent(chances.ways_between(*span), sum(chances.ways)))
            for title, span in spans.items()
        ]
