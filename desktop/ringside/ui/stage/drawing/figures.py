"""Parts for the player screen's scenes: light, arrows and a chart."""

from collections.abc import Callable
from functools import lru_cache

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QGradient, QImage, QLinearGradient, QPainter, QPen, QPolygonF, QRadialGradient

from ringside.ui.stage.drawing.box import Box
from ringside.ui.stage.drawing.parts import Part
from ringside.ui.tray.drawing.felt import faded
from ringside.ui.tray.drawing.outlines import point
from ringside.ui.widgets.paint import rounded

_SMALL = 240  # a gradient is painted this size and stretched, which is several times as quick


class Wash(Part, frozen=True):
    """Two colours that fade from the sides toward the middle."""

    left: str
    right: str
    ground: str

    def paint(self, painter: QPainter) -> None:
        _stretch(painter, self.box, _wash(self.left, self.right, self.ground))


class Glow(Part, frozen=True):
    colour: str
    ground: str

    def paint(self, painter: QPainter) -> None:
        _stretch(painter, self.box, _glow(self.colour, self.ground))


@lru_cache(maxsize=4)
def _wash(left: str, right: str, ground: str) -> QImage:
    light = QLinearGradient(0, 0.47, 1, 0.53)
    light.setStops([(0, faded(left, 0.4)), (0.44, faded(left, 0)), (0.56, faded(right, 0)), (1, faded(right, 0.4))])
    return _painted(light, ground)


@lru_cache(maxsize=4)
def _glow(colour: str, ground: str) -> QImage:
    light = QRadialGradient(0.5, 0.5, 0.5)
    light.setStops(
        [(0.35, faded(colour, 0.5)), (0.6, faded(colour, 0.2)), (0.8, faded(colour, 0.06)), (1, faded(colour, 0))]
    )
    return _painted(light, ground)


def _painted(light: QGradient, ground: str) -> QImage:
    light.setCoordinateMode(QGradient.CoordinateMode.ObjectMode)
    image = QImage(_SMALL, _SMALL, QImage.Format.Format_RGB32)
    image.fill(QColor(ground))
    with QPainter(image) as painter:
        painter.fillRect(image.rect(), QBrush(light))
    return image


def _stretch(painter: QPainter, box: Box, image: QImage) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawImage(box.rect.toRect(), image)
    painter.restore()


class Painting(Part, frozen=True):
    """Whatever a function paints."""

    draw: Callable[[QPainter, QRectF], None]

    def paint(self, painter: QPainter) -> None:
        self.draw(painter, self.box.rect)


class Arrow(Part, frozen=True):
    start: complex
    end: complex
    colour: str
    thickness: float
    grown: float = 1

    def paint(self, painter: QPainter) -> None:
        way = self.end - self.start
        head = way / abs(way) * self.thickness * 3.4
        base = self.start + (way - head) * self.grown
        colour = faded(self.colour, min(1, self.grown * 4))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(colour, self.thickness, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
        painter.drawLine(point(self.start), point(base))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        painter.drawPolygon(QPolygonF([point(base + head * corner) for corner in (1, 0.52j, -0.52j)]))

    def on_the_way(self, before: Part | None, done: float) -> Part:
        return replace(self, grown=done)


def arrow(start: complex, end: complex, colour: str, thickness: float) -> Arrow:
    span = QRectF(point(start), point(end)).normalized()
    box = Box(span.x(), span.y(), span.width(), span.height()).inset(-2 * thickness, -2 * thickness)
    return Arrow(box, start, end, colour, thickness)


class AreaChart(Part, frozen=True):
    shares: tuple[float, ...]  # of the height, at two or more even steps
    colour: str
    ground: str
    drawn: float = 1

    def paint(self, painter: QPainter) -> None:
        box, step = self.box, self.box.width / (len(self.shares) - 1)
        rounded(painter, box.rect, 0, self.ground)
        tops = [
            QPointF(box.x + place * step, box.bottom - share * box.height) for place, share in enumerate(self.shares)
        ]
        painter.save()
        painter.setClipRect(box.take_left(box.width * self.drawn)[0].rect, Qt.ClipOperation.IntersectClip)
        painter.setBrush(QColor(self.colour))
        painter.drawPolygon(QPolygonF([QPointF(box.x, box.bottom), *tops, QPointF(box.right, box.bottom)]))
        painter.restore()

    def on_the_way(self, before: Part | None, done: float) -> Part:
        return replace(self, drawn=done)
