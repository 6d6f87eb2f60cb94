"""One piece in one pose, lit and drawn."""

from functools import lru_cache

from PySide6.QtCore import QPointF
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QMatrix4x4, QPainter, QTransform, QVector3D

from ringside.ui import theme
from ringside.ui.tray.camera import Camera
from ringside.ui.tray.felt import faded
from ringside.ui.tray.motion import Pose
from ringside.ui.tray.outlines import hull, padded, point
from ringside.ui.tray.pieces import Piece
from ringside.ui.tray.solids import UP, dot

_LIGHT = QVector3D(-0.3, -0.34, 0.89)
_LEVELS = 48


class Figure:
    def __init__(self, piece: Piece, radius: float, pose: Pose, camera: Camera) -> None:
        solid = piece.solid
        self.piece, self.pose, self.radius = piece, pose, radius
        self.height = pose.lift + radius * solid.clearance(pose.turn)
        centre = QVector3D(pose.at.real, pose.at.imag, self.height)
        self._view = view = QMatrix4x4(camera.matrix)
        view.translate(centre)
        view.rotate(pose.turn)
        view.scale(radius)
        # Turning three directions into the solid's own frame is cheaper than turning every face out of it.
        inward = pose.turn.conjugated().rotatedVector
        self._eye, self._light, self._up = inward((camera.eye - centre).normalized()), inward(_LIGHT), inward(UP)
        self._centre = view.map(QVector3D()).toPointF()
        self._size = radius * camera.magnification(self.height)
        corners = hull([((seen := view.map(corner)).x(), seen.y()) for corner in solid.core])
        self.outline = padded(corners, solid.bevel * self._size)

    def paint_shadow(self, painter: QPainter, layers: int) -> None:
        """The outline again, on the felt and away from the light; larger copies soften its edge."""
        at = point(self.pose.at + (0.2 + 0.1j) * self.height + (0.02 + 0.05j) * self.radius)
        painter.setBrush(faded(theme.RAIL, 0.5 / (layers + 0.6) / (1 + 0.5 * self.pose.lift / self.radius)))
        for layer in range(layers):
            scale = (0.92 + 0.2 * (layer + 0.5) / layers) * self.radius / self._size
            shift = at - self._centre * scale
            painter.setTransform(QTransform(scale, 0, 0, scale, shift.x(), shift.y()))
            painter.drawPath(self.outline)
        painter.resetTransform()

    def paint(self, painter: QPainter) -> None:
        reach = QPointF(0.35, 0.8) * self._size
        edges = QLinearGradient(self._centre - reach, self._centre + reach)
        edges.setStops(_edge_stops(self.piece.colour))
        painter.fillPath(self.outline, edges)
        for face, side in zip(self.piece.solid.faces, self.piece.sides, strict=True):
            facing = dot(face.normal, self._eye)
            if facing < 0.06:
                continue
            painter.setTransform((self._view * face.frame).toTransform())
            painter.setBrush(_shades(side.colour)[max(int(dot(face.normal, self._light) * _LEVELS), 0)])
            painter.drawConvexPolygon(face.outline)
            # Ink fades as a face turns aside, so that the one on top is never in doubt.
            level = max(dot(face.normal, self._up), 0)
            strength = min((facing - 0.3) * 4, 1) * (0.3 + 0.7 * level**8)
            if strength > 0:
                painter.fillPath(side.mark, _inks(side.ink)[round(strength * _LEVELS)])
        painter.resetTransform()


def _lit(colour: str, light: float) -> QColor:
    """A colour under light from 0 to 1. The face on top has it true; shade is richer as well as darker."""
    base = QColor(colour)
    over = light - _LIGHT.z()
    saturation = base.hsvSaturationF() * (1 - over * (2.2 if over > 0 else 0.45))
    value = base.valueF() * (1 + 0.58 * over) + max(over, 0) * 0.6
    return QColor.fromHsvF(max(base.hsvHueF(), 0), min(max(saturation, 0), 1), min(value, 1))


@lru_cache(maxsize=64)
def _shades(colour: str) -> list[QBrush]:
    return [QBrush(_lit(colour, (level + 0.5) / _LEVELS)) for level in range(_LEVELS + 1)]


@lru_cache(maxsize=64)
def _edge_stops(colour: str) -> list[tuple[float, QColor]]:
    return [(0, _lit(colour, 1.06)), (0.5, _lit(colour, 0.74)), (1, _lit(colour, 0.22))]


@lru_cache(maxsize=8)
def _inks(colour: str) -> list[QBrush]:
    return [QBrush(faded(colour, level / _LEVELS)) for level in range(_LEVELS + 1)]
