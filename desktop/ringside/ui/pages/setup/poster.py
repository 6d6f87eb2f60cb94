"""The line-up as a fight poster, in whatever room the page has to spare."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ringside.ui import theme
from ringside.ui.widgets.paint import emblem

LEAST_PORTRAIT, MOST_PORTRAIT = 56, 400
_CENTRED = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop | Qt.TextFlag.TextWordWrap


class Billed(NamedTuple):
    name: str
    colour: str
    portrait: QImage | None
    style: str


class Poster(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._teams: list[list[Billed]] = []
        self._terms = ""

    def sizeHint(self) -> QSize:
        return QSize(0, 0)

    def bill(self, teams: list[list[Billed]], terms: str) -> None:
        self._teams, self._terms = teams, terms
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        fighters = sum(map(len, self._teams))
        if not fighters:
            return
        # Each fighter's place is a portrait and a quarter wide, and each "vs" takes half a portrait.
        across = self.width() / (1.25 * fighters + 0.5 * (len(self._teams) - 1))
        side = min(MOST_PORTRAIT, across, (self.height() - 60) / 1.4)
        if side < LEAST_PORTRAIT:
            return
        size = round(max(13, side / 10))
        left = (self.width() - side / across * self.width()) / 2
        top = (self.height() - 1.4 * side - 30) / 2
        with QPainter(self) as painter:
            for place, team in enumerate(self._teams):
                if place:
                    painter.setFont(theme.font(size, True))
                    painter.setPen(QColor(theme.MUTED))
                    painter.drawText(QRectF(left, top, side / 2, side), Qt.AlignmentFlag.AlignCenter, "vs")
                    left += side / 2
                for fighter in team:
                    _paint_fighter(painter, QRectF(left, top, 1.25 * side, side), fighter, size)
                    left += 1.25 * side
            foot = QRectF(0, top + 1.4 * side + 8, self.width(), self.height() - top - 1.4 * side - 8)
            _write_if_it_fits(painter, foot, self._terms, max(12, size // 2), theme.MUTED)


def _paint_fighter(painter: QPainter, box: QRectF, fighter: Billed, size: int) -> None:
    side = box.height()
    square = QRectF(box.center().x() - side / 2, box.top(), side, side)
    emblem(painter, square, fighter.name or "?", fighter.colour, fighter.portrait)
    below = QRectF(box.left() + 4, box.bottom() + size / 2, box.width() - 8, 0.4 * side - size / 2 + 8)
    used = _write_if_it_fits(painter, below, fighter.name, size, theme.legible(fighter.colour), bold=True)
    _write_if_it_fits(painter, below.adjusted(0, used + 4, 0, 0), fighter.style, max(12, size * 2 // 5), theme.MUTED)


def _write_if_it_fits(painter: QPainter, box: QRectF, text: str, size: int, colour: str, bold: bool = False) -> int:
    """Give the height used. The page has all of this elsewhere, so nothing here is ever cut."""
    font = theme.font(size, bold)
    needed = QFontMetrics(font).boundingRect(box.toRect(), _CENTRED, text)
    if needed.height() > box.height() or needed.width() > box.width():
        return 0
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(box, _CENTRED, text)
    return needed.height()
