"""How a move's tile is drawn. Pictures are kept, as the same few come back turn after turn."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPixmap

from ringside.ui import theme
from ringside.ui.widgets.paint import RIGHT, canvas, rounded, width_of, write

LINE, TOP = 15, 24
_WRAP = Qt.AlignmentFlag.AlignTop | Qt.TextFlag.TextWordWrap


class Look(NamedTuple):
    title: str
    key: str
    caption: str
    dimmed: bool
    lit: bool = False
    focused: bool = False
    odds: str = ""
    odds_line: bool = False
    notable: bool = False  # the move may end the match, or backfire


@lru_cache(maxsize=256)
def lines_of(text: str, tile_width: int) -> int:
    metrics = QFontMetrics(theme.font(12))
    tall = metrics.boundingRect(QRect(0, 0, tile_width - 18, 0), _WRAP, text).height()
    return max(1, min(3, round(tall / metrics.height())))


@lru_cache(maxsize=128)
def picture(look: Look, width: int, height: int, pixel_ratio: float, ground: str) -> QPixmap:
    made = canvas(QSize(width, height), pixel_ratio, ground)
    with QPainter(made) as painter:
        _draw(painter, look, width, height)
    return made


def _draw(painter: QPainter, look: Look, width: int, height: int) -> None:
    fill = theme.DIMMED if look.dimmed else theme.HOVER if look.lit else theme.RAISED
    edge = theme.FOCUS if look.focused else "" if look.dimmed else theme.EDGE
    rounded(painter, QRectF(0, 0, width, height), 8, fill, edge)
    top, foot, taken = QRectF(10, 6, width - 20, 18), QRectF(10, height - LINE - 6, width - 20, LINE), 14.0
    if look.odds:
        colour = theme.WARN if look.notable else theme.FOCUS
        if look.odds_line:
            write(painter, foot.adjusted(0, 0, 6, 0), look.odds, 11, colour)
        elif width_of(look.title, 13, True) + (figure := width_of(look.odds, 11) + 3) + taken <= top.width():
            write(painter, top.adjusted(0, 0, -taken, 0), look.odds, 11, colour, align=RIGHT)
            taken += figure
        elif lines_of(f"{look.caption}  {look.odds}", width) * LINE + TOP < height:
            write(painter, foot, look.odds, 11, colour, align=RIGHT)
    write(painter, top.adjusted(0, 0, -taken, 0), look.title, 13, theme.FAINT if look.dimmed else theme.TEXT, True)
    if not look.dimmed:
        write(painter, top, look.key, 11, theme.MUTED, align=RIGHT)
    box, colour = QRectF(10, TOP, width - 18, height - TOP - 3), theme.FAINT if look.dimmed else theme.MUTED
    painter.setFont(theme.font(12))
    painter.setPen(QColor(colour))
    painter.drawText(box, _WRAP, look.caption)
