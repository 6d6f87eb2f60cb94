"""Words made to fit a box: wrapped, then set smaller, and cut only when even the smallest type has no room."""

from functools import cache, lru_cache
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QTextCharFormat, QTextLayout, QTextOption

from ringside.engine.model.display import Span
from ringside.ui import theme
from ringside.ui.widgets.paint import CENTRE, LEFT, RIGHT

# Only these are used, as each new size loads the font again.
SIZES = (10, 11, 12, 13, 14, 16, 18, 20, 23, 26, 30, 34, 40, 46, 54, 62, 72, 84, 100, 120, 144)
NEW_LINE = "\u2028"
_SHARE_TO_THE_LEFT = {LEFT: 0.0, CENTRE: 0.5, RIGHT: 1.0}


@lru_cache(maxsize=512)
def type_size(wanted: float) -> int:
    return min(SIZES, key=lambda size: abs(size - wanted))


@cache
def line_height(size: int) -> int:
    return ceil(QFontMetricsF(theme.font(size)).height())


class Style(NamedTuple):
    size: int  # where there is room
    colour: str
    bold: bool = False
    align: Qt.AlignmentFlag = LEFT
    ground: str = ""  # what names in their colours must read against; by default a panel


class Lettering(NamedTuple):
    lines: QTextLayout
    size: int
    width: float
    height: float
    cut: bool

    def draw(self, painter: QPainter, box: QRectF, colour: str) -> None:
        painter.setPen(QColor(colour))
        self.lines.draw(painter, QPointF(box.left(), round(box.top() + (box.height() - self.height) / 2)))


@lru_cache(maxsize=512)
def fitted(spans: tuple[Span, ...], style: Style, width: float, height: float) -> Lettering:
    for size in reversed(SIZES):
        if size <= style.size and line_height(size) <= height + 1:
            whole_words = _set(spans, style, size, width, QTextOption.WrapMode.WordWrap)
            if whole_words.width <= width + 1 and whole_words.height <= height + 1:
                return whole_words
    return _cut(spans, style, width, height)


def write(painter: QPainter, box: QRectF, spans: tuple[Span, ...], style: Style) -> None:
    fitted(spans, style, box.width(), box.height()).draw(painter, box, style.colour)


def _cut(spans: tuple[Span, ...], style: Style, width: float, height: float) -> Lettering:
    anywhere = QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere
    lettering = _set(spans, style, SIZES[0], width, anywhere)
    kept = sum(len(span.text) for span in spans)
    while lettering.lines.lineCount() > 1 and lettering.height > height + 1 and kept:
        kept = int(kept * min(0.95, 1.3 * max(height, line_height(SIZES[0])) / lettering.height))
        lettering = _set((*_start_of(spans, kept), Span("…")), style, SIZES[0], width, anywhere)._replace(cut=True)
    return lettering


def _start_of(spans: tuple[Span, ...], letters: int) -> list[Span]:
    start = []
    for span in spans:
        start.append(Span(span.text[:letters], span.colour, span.strong))
        letters = max(0, letters - len(span.text))
    return start


def _set(spans: tuple[Span, ...], style: Style, size: int, width: float, wrap: QTextOption.WrapMode) -> Lettering:
    lines = QTextLayout("".join(span.text for span in spans).replace("\n", " "), theme.font(size, style.bold))
    option = QTextOption(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute)
    option.setWrapMode(wrap)
    lines.setTextOption(option)
    lines.setCacheEnabled(True)
    lines.setFormats(_formats(spans, style))
    lines.beginLayout()
    widest, height = 0.0, 0
    while (line := lines.createLine()).isValid():
        line.setLineWidth(width + 1)
        used = line.naturalTextWidth()
        line.setPosition(QPointF((width - used) * _SHARE_TO_THE_LEFT[style.align], height))
        widest, height = max(widest, used), height + line_height(size)
    lines.endLayout()
    return Lettering(lines, size, widest, height, cut=False)


def _formats(spans: tuple[Span, ...], style: Style) -> list[QTextLayout.FormatRange]:
    ranges, start = [], 0
    for span in spans:
        length = len(span.text.encode("utf-16-le", "replace")) // 2  # as Qt counts letters
        if span.colour or span.strong:
            look = QTextCharFormat()
            if span.strong:
                look.setFontWeight(QFont.Weight.DemiBold)
            if span.colour:
                look.setForeground(QColor(theme.legible(span.colour, style.ground or theme.PANEL)))
            marked = QTextLayout.FormatRange()
            marked.start, marked.length, marked.format = start, length, look
            ranges.append(marked)
        start += length
    return ranges
