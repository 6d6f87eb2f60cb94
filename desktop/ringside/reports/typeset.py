"""Measured blocks of text and shapes. Lengths are in points."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QImage,
    QPainter,
    QPainterPath,
    QPen,
    QTextCharFormat,
    QTextLayout,
    QTextOption,
)

from ringside.engine.model.display import Span
from ringside.engine.model.text import initials
from ringside.errors import BadFile
from ringside.reports.pictures import decode_png

# Text is laid out at this resolution: at a lower one, it extracts from a PDF letter by letter.
DPI = 1200
DOTS = DPI / 72
INK, GREY, RULE, WASH = "#17181f", "#565a6b", "#d5d7e0", "#f2f3f7"

LEFT, RIGHT, CENTRE = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight, Qt.AlignmentFlag.AlignHCenter
Mark = Callable[[QPainter], None]


class Block(NamedTuple):
    """Never cut by a page break."""

    height: float
    marks: Sequence[Mark] = ()
    keep_with_next: bool = False
    spreads: bool = False  # spare room on its page may go above it
    head: Block | None = None  # of its table, to repeat if it starts a page


class Printable(NamedTuple):
    """Something to print, starting on a page of its own."""

    blocks: Callable[[float], Iterable[Block]]  # for a width
    credit: str
    one_page: bool = False  # it shrinks to fit
    fills_pages: bool = False  # it shrinks or grows a little, so that its last page is not nearly empty


@dataclass(frozen=True, slots=True)
class Words:
    """A mark that a screen reader can read."""

    text: str
    draw: Mark

    def __call__(self, painter: QPainter) -> None:
        self.draw(painter)


def print_colour(colour: str) -> QColor:
    """A fighter's colour, dark enough to read on white and in greyscale."""
    shade = QColor(colour)
    return QColor.fromHslF(max(shade.hslHueF(), 0), min(shade.hslSaturationF(), 0.7), min(shade.lightnessF(), 0.32))


@lru_cache(maxsize=256)
def _font(size: float, bold: bool, serif: bool = False) -> QFont:
    font = QFont()
    if serif:
        font.setFamilies(["Georgia", "serif"])
        font.setStyleHint(QFont.StyleHint.Serif)
    font.setPixelSize(round(size * DOTS))
    font.setBold(bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


@cache
def _style(colour: str, strong: bool) -> QTextCharFormat:
    style = QTextCharFormat()
    if colour:
        style.setForeground(print_colour(colour))
    if strong:
        style.setFontWeight(QFont.Weight.Bold)
    return style


class Text:
    """A wrapped paragraph. It is given as plain runs, so nothing in it is ever markup."""

    def __init__(
        self,
        content: str | Sequence[Span],
        width: float,
        size: float = 9,
        colour: str = INK,
        bold: bool = False,
        align: Qt.AlignmentFlag = LEFT,
        serif: bool = False,
    ) -> None:
        spans = [Span(content)] if isinstance(content, str) else content
        self._colour = QColor(colour)
        self._text = "".join(span.text for span in spans)
        self._layout = layout = QTextLayout(self._text, _font(size, bold, serif))
        layout.setCacheEnabled(True)
        option = QTextOption(align)
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        option.setTextDirection(Qt.LayoutDirection.LeftToRight)
        layout.setTextOption(option)
        runs, at = [], 0
        for span in spans:
            length = len(span.text.encode("utf-16-le")) // 2  # Qt counts UTF-16 units
            if span.colour or span.strong:
                run = QTextLayout.FormatRange()
                run.start, run.length, run.format = at, length, _style(span.colour, span.strong)
                runs.append(run)
            at += length
        layout.setFormats(runs)
        self.leading = size * 1.35
        self.lines = 0
        layout.beginLayout()
        while (row := layout.createLine()).isValid():
            row.setLineWidth(width * DOTS)
            # Baselines stay even when a name comes from a fallback font with other metrics.
            row.setPosition(QPointF(0, (self.lines * self.leading + size) * DOTS - row.ascent()))
            self.lines += 1
        layout.endLayout()
        self.height = self.lines * self.leading

    @property
    def natural_width(self) -> float:
        return self._layout.lineAt(0).naturalTextWidth() / DOTS if self.lines else 0

    def at(self, x: float, y: float, lines: range | None = None, spoken: bool = True) -> Mark:
        """Of a paragraph that is cut into lines, the first speaks for all."""
        shown = lines or range(self.lines)
        origin = QPointF(x * DOTS, (y - shown.start * self.leading) * DOTS)

        def draw(painter: QPainter) -> None:
            painter.setPen(self._colour)
            for number in shown:
                self._layout.lineAt(number).draw(painter, origin)

        return Words(self._text, draw) if spoken and not shown.start else draw


def one_line(
    text: str, width: float, size: float, colour: str = INK, bold: bool = False, align: Qt.AlignmentFlag = LEFT
) -> Text:
    """Made a little smaller if that is enough to fit, and otherwise cut short."""
    if QFontMetricsF(_font(size, bold)).horizontalAdvance(text) > (room := (width - 1) * DOTS):
        size *= 0.85
        text = QFontMetricsF(_font(size, bold)).elidedText(text, Qt.TextElideMode.ElideRight, room)
    return Text(text, width, size, colour, bold, align)


def box(x: float, y: float, width: float, height: float, colour: str | QColor, radius: float = 0) -> Mark:
    def draw(painter: QPainter) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colour))
        painter.drawRoundedRect(QRectF(x * DOTS, y * DOTS, width * DOTS, height * DOTS), radius * DOTS, radius * DOTS)

    return draw


def outline(x: float, y: float, width: float, height: float, radius: float = 0) -> Mark:
    def draw(painter: QPainter) -> None:
        painter.setPen(QPen(QColor(GREY), 0.6 * DOTS))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(QRectF(x * DOTS, y * DOTS, width * DOTS, height * DOTS), radius * DOTS, radius * DOTS)

    return draw


def line(
    points: Sequence[tuple[float, float]], colour: str | QColor, thickness: float, dashes: Sequence[float] = ()
) -> Mark:
    def draw(painter: QPainter) -> None:
        pen = QPen(QColor(colour), thickness * DOTS, c=Qt.PenCapStyle.FlatCap, j=Qt.PenJoinStyle.RoundJoin)
        if dashes:
            pen.setDashPattern(dashes)
        painter.setPen(pen)
        painter.drawPolyline([QPointF(x * DOTS, y * DOTS) for x, y in points])

    return draw


@lru_cache(maxsize=64)
def _decoded(picture: bytes, small: bool) -> QImage | None:
    """Kept, as a PDF holds the same image only once."""
    try:
        image = decode_png(picture)
    except BadFile:
        return None
    return image.scaled(160, 160, mode=Qt.TransformationMode.SmoothTransformation) if small else image


def portrait(x: float, y: float, side: float, name: str, colour: str, picture: bytes) -> list[Mark]:
    """The picture on the fighter's colour, or their initials."""
    if not (image := _decoded(picture, small=side < 50)):
        letters = Text(initials(name), side, side * 0.36, "#ffffff", True, CENTRE)
        return [box(x, y, side, side, print_colour(colour), side * 0.12), letters.at(x, y + side * 0.27, spoken=False)]

    def draw(painter: QPainter) -> None:
        square, corners = QRectF(x * DOTS, y * DOTS, side * DOTS, side * DOTS), QPainterPath()
        corners.addRoundedRect(square, side * 0.12 * DOTS, side * 0.12 * DOTS)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setClipPath(corners, Qt.ClipOperation.IntersectClip)
        painter.drawImage(square, image)
        painter.restore()

    return [box(x, y, side, side, colour, side * 0.12), draw]


def paragraph(text: Text, after: float = 3) -> Block:
    return Block(text.height + after, [text.at(0, 0)])


def leading_on(blocks: Iterable[Block]) -> list[Block]:
    """With the last of them kept on the page of whatever follows."""
    kept = list(blocks)
    if kept:
        kept[-1] = kept[-1]._replace(keep_with_next=True)
    return kept


def heading(title: str, width: float, above: float = 15) -> Block:
    return Block(above + 20, [Text(title, width, 11, bold=True).at(0, above)], keep_with_next=True, spreads=True)


def masthead(kicker: str, title: str, width: float) -> Iterator[Block]:
    yield paragraph(Text(kicker, width, 9.5, GREY), after=2)
    yield paragraph(Text(title, width, 22 if len(title) < 70 else 13, bold=True), after=8)


def banner(spans: Sequence[Span], width: float, detail: str = "") -> Block:
    text, under = Text(spans, width - 24, 14, bold=True), Text(detail, width - 24, 9.5)
    height = text.height + (under.height if detail else 0) + 18
    frame = [box(0, 0, width, height, WASH, 4), box(0, 0, 3, height, INK)]
    return Block(height, [*frame, text.at(14, 9), under.at(14, 9 + text.height)])


def table_row(
    cells: Sequence[str],
    columns: Sequence[float],
    head: bool = False,
    named: int = 0,
    indent: float = 0,
    padding: float = 3.25,
) -> Block:
    """The cell `named` is bold, and set in by `indent`."""
    if head:
        padding = 2
    elif not all(cells):
        padding = max(padding, 4)  # an empty cell leaves room for a pencil
    marks, x, height = [], 0.0, 0.0
    for place, (cell, width) in enumerate(zip(cells, columns, strict=True)):
        inset = indent if place == named else 0
        text = Text(cell, width - 4, 8, GREY) if head else Text(cell, width - inset - 6, 8.5, bold=place == named)
        marks.append(text.at(x + inset, padding))
        x, height = x + width, max(height, text.height)
    height += 2 * padding
    return Block(height, [*marks, box(0, height - 0.4, x, 0.4, INK if head else RULE)], keep_with_next=head)


def table(head: Sequence[str], shares: Sequence[int], rows: Iterable[Sequence[str]], width: float) -> Iterator[Block]:
    columns = [width * share / sum(shares) for share in shares]
    top = table_row(head, columns, head=True) if head else None
    if top:
        yield top
    yield from (table_row(cells, columns)._replace(head=top) for cells in rows)
