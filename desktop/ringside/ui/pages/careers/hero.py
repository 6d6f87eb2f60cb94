"""The banner over a career: the portrait, the honours and the main figures."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QLinearGradient, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ringside.storage.results.career import Honour
from ringside.storage.results.faces import Face
from ringside.ui import theme
from ringside.ui.widgets.fitting import write_fitted
from ringside.ui.widgets.paint import CENTRE, emblem, rounded, width_of, write

_BESIDE = 380  # the least room for the name, with the figures beside it


class Hero(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._faces: list[tuple[Face, QImage | None]] = []
        self._name = self._about = ""
        self._honours: list[Honour] = []
        self._figures: dict[str, str] = {}

    def show_card(
        self,
        faces: list[tuple[Face, QImage | None]],
        name: str,
        about: str,
        honours: list[Honour],
        figures: dict[str, str],
    ) -> None:
        self._faces, self._name, self._about, self._honours, self._figures = faces, name, about, honours, figures
        said = (about, *(each.text for each in honours), *(f"{title} {value}" for title, value in figures.items()))
        self.setAccessibleName(name)
        self.setAccessibleDescription(". ".join(filter(None, said)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = max(1, self.height() / 190)
        box = QRectF(0, 0, self.width() / scale, self.height() / scale)
        with QPainter(self) as painter:
            self._paint_ground(painter)
            painter.scale(scale, scale)
            side = min(box.height() - 28, box.width() / 5)
            square = QRectF(14, (box.height() - side) / 2, side, side)
            for face, portrait in self._faces:
                emblem(painter, square, face.name, face.colour, portrait)
                square.translate(side * 0.8, 0)
            left = square.left() + side * 0.2 + 20 if self._faces else 24
            self._paint_words(painter, QRectF(left, 8, box.width() - left - 24, box.height() - 16))

    def _paint_ground(self, painter: QPainter) -> None:
        rounded(painter, QRectF(self.rect()), theme.RADIUS, theme.PANEL, theme.EDGE)
        if self._faces:
            glow, tint = QLinearGradient(0, 0, self.width() * 0.55, 0), QColor(self._faces[0][0].colour)
            for place, strength in ((0, 0.24), (1, 0)):
                tint.setAlphaF(strength)
                glow.setColorAt(place, tint)
            painter.setBrush(glow)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), theme.RADIUS, theme.RADIUS)

    def _paint_words(self, painter: QPainter, box: QRectF) -> None:
        size, gap = (32, 36) if box.width() > 860 else (22, 20)
        beside = box.width() - sum(self._widths(size)) - gap * len(self._figures) > _BESIDE or box.height() < 150
        if beside:
            figures = sum(self._widths(size)) + gap * (len(self._figures) - 1)
            self._paint_figures(painter, box.right() - figures, box.center().y() - size * 0.6 - 8, size, gap)
            box.setRight(box.right() - figures - gap)
        else:
            self._paint_figures(painter, box.left(), box.bottom() - 48, 22, 24)
            box.setBottom(box.bottom() - 48)
        large = 40 if beside and box.height() > 140 and width_of(self._name, 40, True) < box.width() else 26
        about = 0
        if self._about and box.height() > 90:
            about = 36 if width_of(self._about, 13) > box.width() else 24
        heights = large * 1.3, about, 34 if self._honours else 0
        y = box.center().y() - sum(heights) / 2
        write(painter, QRectF(box.left(), y, box.width(), heights[0]), self._name, large, theme.TEXT, True)
        if about:
            write_fitted(
                painter, QRectF(box.left(), y + heights[0], box.width(), about - 2), self._about, 13, theme.MUTED
            )
        self._paint_honours(painter, QRectF(box.left(), y + heights[0] + heights[1] + 4, box.width(), 26))

    def _widths(self, size: int) -> list[float]:
        figures = self._figures.items()
        return [max(width_of(value, size, True), width_of(title.upper(), 11, True)) for title, value in figures]

    def _paint_figures(self, painter: QPainter, x: float, y: float, size: int, gap: int) -> None:
        for (title, value), width in zip(self._figures.items(), self._widths(size), strict=True):
            write(painter, QRectF(x, y, width, size * 1.2), value, size, theme.TEXT, True, CENTRE)
            write(painter, QRectF(x, y + size * 1.2, width, 16), title.upper(), 11, theme.MUTED, True, CENTRE)
            x += width + gap

    def _paint_honours(self, painter: QPainter, line: QRectF) -> None:
        for place, honour in enumerate(self._honours):
            width = width_of(honour.text, 13, True) + 24
            if place and width + 44 > line.width() and (width > line.width() or place + 1 < len(self._honours)):
                write(painter, line, f"+{len(self._honours) - place}", 13, theme.MUTED, True)
                return
            pill = QRectF(line.left(), line.top(), min(width, line.width()), line.height())
            fill, ink = (theme.GOLD, theme.SOOT) if honour.held else (theme.CHIP, theme.TEXT)
            rounded(painter, pill, 13, fill, theme.EDGE)
            write(painter, pill.adjusted(11, 0, -11, 0), honour.text, 13, ink, True, CENTRE)
            line.setLeft(pill.right() + 8)
