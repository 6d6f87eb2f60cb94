"""How a move's tile is measured and drawn. Pictures are kept, as the same few come back turn after turn."""

from enum import Enum, auto
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPixmap

from ringside.ui import theme
from ringside.ui.widgets.paint import CENTRE, RIGHT, canvas, rounded, width_of, write


class Shape(Enum):
    TILE = auto()
    FAMILY = auto()  # the tile that like moves share
    CHIP = auto()  # one of those moves, or a minor one


class Sizes(NamedTuple):
    title: int
    text: int
    line: int
    pad: int  # at the sides
    rim: int  # at the top and the bottom
    gap: int
    chip: int  # its height
    heading: int
    narrowest: int

    def zoomed(self, zoom: float) -> Sizes:
        return Sizes(*(round(size * zoom) for size in self))


USUAL = Sizes(title=13, text=12, line=17, pad=10, rim=6, gap=6, chip=26, heading=20, narrowest=126)


class Look(NamedTuple):
    shape: Shape
    title: str
    key: str = ""
    caption: str = ""
    dimmed: bool = False
    lit: bool = False
    focused: bool = False
    odds: tuple[str, ...] = ()  # ways to say them, the fullest first
    notable: bool = False  # the move may end the match, or backfire


def chip_width(look: Look, sizes: Sizes) -> int:
    return ceil(width_of(look.title, sizes.text, True) + width_of(look.key, sizes.text) + 2 * sizes.pad + sizes.gap)


def title_lines(look: Look, width: int, sizes: Sizes) -> int:
    return _lines(look.title, sizes.title, True, _title_room(look, width, sizes))


def least_height(look: Look, width: int, sizes: Sizes) -> int:
    """Of a tile whose odds have no line of their own."""
    caption_lines = _lines(look.caption, sizes.text, False, width - 2 * sizes.pad)
    return 2 * sizes.rim + sizes.line * (title_lines(look, width, sizes) + caption_lines)


def _title_room(look: Look, width: int, sizes: Sizes) -> int:
    return width - 2 * sizes.pad - _key_width(look, sizes)


def _key_width(look: Look, sizes: Sizes) -> int:
    return max(sizes.line, ceil(width_of(look.key, sizes.text - 1)) + sizes.gap) if look.key else 0


@lru_cache(maxsize=512)
def _wrapping(text: str, size: int, bold: bool, room: int) -> int:
    """Between words, unless one word is itself too long."""
    too_long = any(width_of(word, size, bold) > room for word in text.split())
    return (Qt.TextFlag.TextWrapAnywhere if too_long else Qt.TextFlag.TextWordWrap).value


@lru_cache(maxsize=512)
def _lines(text: str, size: int, bold: bool, room: int) -> int:
    metrics = QFontMetrics(theme.font(size, bold))
    tall = metrics.boundingRect(QRect(0, 0, room, 0), _wrapping(text, size, bold, room), text).height()
    return max(1, round(tall / metrics.height()))


@lru_cache(maxsize=160)
def picture(look: Look, width: int, height: int, sizes: Sizes, pixel_ratio: float, ground: str) -> QPixmap:
    made = canvas(QSize(width, height), pixel_ratio, ground)
    box = QRectF(0, 0, width, height)
    with QPainter(made) as painter:
        rounded(painter, box, sizes.gap + 2, fill_of(look, ground), _edge_of(look))
        inner = box.adjusted(sizes.pad, 0, -sizes.pad, 0)
        if look.shape is Shape.CHIP:
            _draw_chip(painter, look, inner, sizes)
        elif look.shape is Shape.FAMILY:
            _draw_family(painter, look, inner, sizes)
        else:
            _draw_tile(painter, look, inner, sizes)
    return made


def fill_of(look: Look, ground: str) -> str:
    if look.dimmed:
        return theme.DIMMED
    if ground == theme.RAISED:
        return theme.PANEL if look.lit else theme.HOVER
    return theme.HOVER if look.lit else theme.RAISED


def _edge_of(look: Look) -> str:
    if look.focused:
        return theme.FOCUS
    return "" if look.dimmed else theme.EDGE


def _inks(look: Look) -> tuple[str, str]:
    return (theme.FAINT, theme.FAINT) if look.dimmed else (theme.TEXT, theme.MUTED)


def _draw_chip(painter: QPainter, look: Look, box: QRectF, sizes: Sizes) -> None:
    ink, muted = _inks(look)
    write(
        painter, box.adjusted(0, 0, -width_of(look.key, sizes.text) - sizes.gap, 0), look.title, sizes.text, ink, True
    )
    write(painter, box, look.key, sizes.text, muted, align=RIGHT)


def _draw_family(painter: QPainter, look: Look, box: QRectF, sizes: Sizes) -> None:
    line = QRectF(box.left(), family_top(round(box.height()), sizes), box.width(), sizes.line)
    ink, muted = _inks(look)
    for text, size, colour, bold in ((look.title, sizes.title, ink, True), (look.caption, sizes.text, muted, False)):
        write(painter, line, text, size, colour, bold)
        line.setLeft(line.left() + width_of(text, size, bold) + sizes.pad)
    _write_odds(painter, look, line, sizes)


def family_top(height: int, sizes: Sizes) -> int:
    """The room above the title, and below the moves. It grows a little in a tall tile."""
    spare = height - (2 * sizes.rim + sizes.line + sizes.chip)
    return sizes.rim + max(0, min(sizes.rim, spare // 3))


def _draw_tile(painter: QPainter, look: Look, box: QRectF, sizes: Sizes) -> None:
    width = round(box.width()) + 2 * sizes.pad
    spare = box.height() - least_height(look, width, sizes)
    odds_line = spare >= sizes.line
    top = sizes.rim + min(sizes.rim, (spare - sizes.line if odds_line else spare) // 2)
    ink, muted = _inks(look)
    title = QRectF(box.left(), top, _title_room(look, width, sizes), sizes.line * title_lines(look, width, sizes))
    caption = QRectF(box.left(), title.bottom(), box.width(), box.height() - spare - 2 * sizes.rim - title.height())
    _write_wrapped(painter, title, look.title, sizes.title, ink, True)
    _write_wrapped(painter, caption, look.caption, sizes.text, muted, False)
    if look.key and not look.dimmed:
        key = QRectF(title.right() + 2, top, _key_width(look, sizes), sizes.line)
        rounded(painter, key, 4, "transparent", theme.HOVER)
        write(painter, key, look.key, sizes.text - 1, muted, align=CENTRE)
    if odds_line:
        _write_odds(painter, look, QRectF(box.left(), caption.bottom(), box.width(), sizes.line), sizes)
    else:
        beside_title = title.adjusted(width_of(look.title, sizes.title, True) + sizes.gap, 0, 0, 0)
        _write_odds(painter, look, beside_title, sizes)


def _write_odds(painter: QPainter, look: Look, box: QRectF, sizes: Sizes) -> None:
    fitting = next((text for text in look.odds if width_of(text, sizes.text) <= box.width()), "")
    write(painter, box, fitting, sizes.text, theme.WARN if look.notable else theme.FOCUS)


def _write_wrapped(painter: QPainter, box: QRectF, text: str, size: int, colour: str, bold: bool) -> None:
    painter.setFont(theme.font(size, bold))
    painter.setPen(QColor(colour))
    flags = _wrapping(text, size, bold, round(box.width())) | Qt.TextFlag.TextDontClip.value
    painter.drawText(box, flags | Qt.AlignmentFlag.AlignVCenter.value, text)
