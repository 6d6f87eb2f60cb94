"""A card for each roller's die: the faces rolled against those expected, and a verdict."""

from math import ceil, sqrt
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import QListView

from ringside.dice.fairness import FEWEST, Bar, Finding, Tally, Verdict
from ringside.engine.model.text import counted
from ringside.ui import theme
from ringside.ui.pages.dice.tallies import Die
from ringside.ui.pages.dice.wording import die_name, verdict
from ringside.ui.tray.drawing.felt import faded
from ringside.ui.tray.still import still
from ringside.ui.widgets.paint import CENTRE, RIGHT, rounded, width_of, write
from ringside.ui.widgets.painted_list import PaintedList

_NARROWEST, _LOWEST = 330, 200  # pixels a card
_TONES = {
    Verdict.TOO_FEW: "muted",
    Verdict.ORDINARY: "good",
    Verdict.STREAK: "warn",
    Verdict.UNUSUAL: "bad",
}


class Card(NamedTuple):
    die: Die
    name: str
    colour: str
    tally: Tally
    finding: Finding

    @property
    def what(self) -> str:
        return f"{die_name(self.die.sides)} · {counted(self.tally.rolls, 'roll')} · {self.die.source} dice"


class FairnessCards(PaintedList[Card]):
    def __init__(self) -> None:
        super().__init__("Dice by fighter")
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)

    def row_size(self) -> QSize:
        """A few cards grow to fill the page."""
        width, count = self.width() - 12, max(len(self.rows), 1)  # leaving room for a scroll bar
        lines = ceil(count / max(width // _NARROWEST, 1))
        return QSize(width // ceil(count / lines), max(self.height() // lines, _LOWEST))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scheduleDelayedItemsLayout()

    def paint_empty(self, painter: QPainter, box: QRectF) -> None:
        across, dice = 72, (4, 6, 8, 10, 12, 20)
        for place, sides in enumerate(dice):
            corner = box.center() + QPointF(place - len(dice) / 2, -1) * across
            painter.drawPixmap(corner, still(sides, theme.FAINT, across, self.devicePixelRatioF()))
        line = QRectF(0, box.center().y() + 10, box.width(), 20)
        write(painter, line, "Each roller's dice get a chart and a verdict here.", 13, theme.MUTED, align=CENTRE)

    def spoken(self, row: Card) -> str:
        tally = row.tally
        said, why = verdict(row.finding, tally.rolls)
        average = f"Average {tally.mean:.2f}, where a fair one is {tally.fair_mean:g}"
        faces = ", ".join(f"{_named(bar, tally.sides)} came up {counted(bar.rolled, 'time')}" for bar in tally.bars())
        return f"{row.name}, {row.what}: {said}. {why}\n{average}. {faces}."

    def paint_row(self, painter: QPainter, box: QRectF, row: Card) -> None:
        box, tally = box.adjusted(5, 5, -5, -5), row.tally
        rounded(painter, box, 10, theme.DIMMED, theme.LINE)
        inner = box.adjusted(12, 10, -12, -8)
        painter.drawPixmap(inner.topLeft(), still(tally.sides, row.colour, 38, self.devicePixelRatioF()))
        line = QRectF(inner.left() + 44, inner.top(), inner.width() - 44, 20)
        average, fair = f"Average {tally.mean:.{1 if tally.sides > 2 else 2}f}", f"fair {tally.fair_mean:g}"
        name = line.adjusted(0, 0, -width_of(average, 13) - 8, 0)
        write(painter, name, row.name, 14, theme.legible(row.colour), True)
        write(painter, line, average, 13, theme.TEXT, align=RIGHT)
        line.translate(0, 18)
        write(painter, line.adjusted(0, 0, -width_of(fair, 12) - 6, 0), row.what, 12, theme.MUTED)
        write(painter, line, fair, 12, theme.MUTED, align=RIGHT)
        _paint_bars(painter, inner.adjusted(0, 46, 0, -56), tally, theme.legible(row.colour))
        said, why = verdict(row.finding, tally.rolls)
        line = QRectF(inner.left(), inner.bottom() - 36, inner.width(), 19)
        write(painter, line, said, 13, theme.tone(_TONES[row.finding.verdict]), True)
        write(painter, line.translated(0, 17), why, 12, theme.MUTED)


def _paint_bars(painter: QPainter, plot: QRectF, tally: Tally, colour: str) -> None:
    bars = tally.bars()
    reach = [2 * sqrt(bar.expected * (1 - len(bar.faces) / tally.sides)) for bar in bars]  # two standard deviations
    scale = plot.height() / max(max(bar.rolled, bar.expected + own) for bar, own in zip(bars, reach, strict=True))
    step = plot.width() / len(bars)
    every = 1 if width_of(_named(bars[-2], tally.sides), 10) + 4 <= step else 2

    def between(place: int, low: float, high: float) -> QRectF:
        return QRectF(plot.left() + place * step, plot.bottom() - high * scale, step, (high - low) * scale)

    for place, (bar, own) in enumerate(zip(bars, reach, strict=True)):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        if tally.rolls >= FEWEST:
            band = between(place, max(bar.expected - own, 0), bar.expected + own)
            painter.fillRect(band.toAlignedRect(), QColor(theme.LINE))
        rolled = between(place, 0, bar.rolled).adjusted(step * 0.17, 0, -step * 0.17, 0)
        rounded(painter, rolled, min(step / 8, 3), faded(colour, 0.85))
        if rolled.height() >= 14 and rolled.width() >= width_of(str(bar.rolled), 11, True) + 2:
            foot = rolled.adjusted(0, rolled.height() - 15, 0, 0)
            write(painter, foot, str(bar.rolled), 11, theme.ink_on(colour), True, CENTRE)
        if place % every == 0:
            under = QRectF(plot.left() + (place - 1) * step, plot.bottom() + 2, 3 * step, 14)
            write(painter, under, _named(bar, tally.sides), 10, theme.FAINT, align=CENTRE)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setPen(QPen(QColor(theme.TEXT), 1, Qt.PenStyle.DashLine))
    for place, bar in enumerate(bars):
        level = between(place, 0, bar.expected)
        painter.drawLine(QLineF(level.topLeft(), level.topRight()))


def _named(bar: Bar, sides: int) -> str:
    first, last = bar.faces[0], bar.faces[-1]
    if sides == 2:
        return ("Heads", "Tails")[first - 1]
    return str(last) if first == last else f"{first}–{last}"
