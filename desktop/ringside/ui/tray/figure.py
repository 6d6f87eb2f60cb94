"""One piece in one pose, lit and drawn. Painting leaves the painter's transform changed."""

from functools import lru_cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QLinearGradient,
    QMatrix4x4,
    QPainter,
    QPen,
    QQuaternion,
    QTransform,
    QVector3D,
)

from ringside.ui import theme
from ringside.ui.tray.drawing.camera import Camera
from ringside.ui.tray.drawing.felt import faded
from ringside.ui.tray.drawing.marks import SKETCH_RADIUS
from ringside.ui.tray.drawing.outlines import hull, padded, point, swollen
from ringside.ui.tray.drawing.solids import UP, dot
from ringside.ui.tray.motion import Pose
from ringside.ui.tray.pieces import Piece

_LIGHT = QVector3D(-0.3, -0.34, 0.89)
_FRONT_LIGHT = QVector3D(-0.36, 0.42, 0.83)  # for a d4, whose result faces the front and would be in shade
_SMOOTH = QPainter.RenderHint.Antialiasing
_LEVELS = 48
_FINE_BEVEL = 3.5  # pixels
_RISE = 0.4  # how much of a bounce shows as a rise up the screen; the rest shows in the shadow


_RIMS: dict[tuple[int, ...], list[QVector3D]] = {}


class Figure:
    def __init__(self, piece: Piece, radius: float, pose: Pose, camera: Camera, plain: bool) -> None:
        """A `plain` figure does without the costly touches, so that a crowd of them keeps up the frame rate."""
        solid = piece.solid
        self.piece, self.pose, self.radius, self._plain = piece, pose, radius, plain
        self.height = pose.lift + radius * solid.clearance(pose.turn)
        self._foot = camera.beneath(pose.at, self.height - _RISE * pose.lift)
        centre = QVector3D(self._foot.real, self._foot.imag, self.height)
        self._view = view = QMatrix4x4(camera.matrix)
        view.translate(centre)
        turn = QQuaternion.fromAxisAndAngle(1, 0, 0, solid.lean) * pose.turn if solid.lean else pose.turn
        view.rotate(turn)
        view.scale(radius)
        # Turning three directions into the solid's own frame is cheaper than turning every face out of it.
        inward = turn.conjugated().rotatedVector
        self._eye, self._up = inward((camera.eye - centre).normalized()), inward(UP)
        self._light = inward(_FRONT_LIGHT if solid.lean else _LIGHT)
        self._centre = view.map(QVector3D()).toPointF()
        self._size = radius * camera.magnification(self.height)
        self._facings = [dot(face.normal, self._eye) for face in solid.faces]
        corners = self._silhouette()
        bevel, middle = solid.bevel * self._size, complex(self._centre.x(), self._centre.y())
        rough = plain and solid.bevel * radius < _FINE_BEVEL
        self.outline = swollen(corners, middle, bevel) if rough else padded(corners, bevel)

    def _silhouette(self) -> list[complex]:
        """The corners of the outline. Which they are follows from the faces in view, so a crowd looks them up."""
        solid = self.piece.solid
        aspect = id(solid), *[facing > 0 for facing in self._facings]
        known = _RIMS.get(aspect) if self._plain and len(solid.faces) > 6 else None
        seen = [(at.x(), at.y()) for at in map(self._view.map, known or solid.core)]
        if known:
            return [complex(*at) for at in seen]
        corners = hull(seen)
        _RIMS[aspect] = [solid.core[seen.index((at.real, at.imag))] for at in corners]
        return corners

    def paint_shadow(self, painter: QPainter) -> None:
        """The outline again, on the felt and away from the light; larger copies soften its edge."""
        layers = 1 if self._plain else 3
        at = point(self._foot + (0.2 + 0.1j) * self.height + (0.02 + 0.05j) * self.radius)
        painter.setBrush(faded(theme.SOOT, 0.5 / (layers + 0.6) / (1 + 0.5 * self.pose.lift / self.radius)))
        for layer in range(layers):
            scale = (0.92 + 0.2 * (layer + 0.5) / layers) * self.radius / self._size
            shift = at - self._centre * scale
            painter.setTransform(QTransform(scale, 0, 0, scale, shift.x(), shift.y()))
            painter.drawPath(self.outline)

    def paint(self, painter: QPainter, settled: float) -> None:
        """As `settled` goes from 0 to 1 the ink on the sides fades, so that the face on top is never in doubt."""
        painter.resetTransform()
        painter.setRenderHint(_SMOOTH, settled >= 1 or not self._plain)  # steps in an edge go unseen while it moves
        painter.fillPath(self.outline, self._edges())
        aside = 0.85 - 0.58 * settled
        edge_on, legible = self._least_facings()
        printed, sketchy = [], self._plain or self._size <= SKETCH_RADIUS
        for face, side, facing in zip(self.piece.solid.faces, self.piece.sides, self._facings, strict=True):
            if facing < edge_on:
                continue
            onto = (self._view * face.frame).toTransform()
            painter.setTransform(onto)
            painter.fillPath(face.outline, _shades(side.colour)[max(int(dot(face.normal, self._light) * _LEVELS), 0)])
            if facing > legible:
                clear = min((facing - legible) * 4, 1)
                if side.tips:
                    for tip, mark in enumerate(side.tips):
                        printed.append((onto, mark, side.ink, clear * (1 if tip == self.piece.top else aside**1.4)))
                else:
                    strength = clear * (aside + (1 - aside) * dot(face.normal, self._up) ** 8)
                    printed.append((onto, side.sketch if sketchy else side.mark, side.ink, strength))
        painter.setRenderHint(_SMOOTH)
        for onto, mark, ink, strength in printed:
            painter.setTransform(onto)
            painter.fillPath(mark, _inks(ink)[round(strength * _LEVELS)])
        if self.piece.dropped and settled:
            self._strike_out(painter, settled)

    def _least_facings(self) -> tuple[float, float]:
        """How squarely a face must be seen to be drawn at all, and to have its mark drawn."""
        if not self._plain:
            return 0.04, 0.2
        return (0.04, 0.4) if self.piece.solid.lean else (0.25, 0.68)

    def _strike_out(self, painter: QPainter, part: float) -> None:
        painter.resetTransform()
        painter.fillPath(self.outline, faded(theme.FELT, 0.62 * part))
        arm = QPointF(0.62, -0.62) * self._size
        painter.setPen(QPen(faded(theme.ROSE, part), max(self._size * 0.06, 1.5), c=Qt.PenCapStyle.RoundCap))
        painter.drawLine(self._centre - arm, self._centre + arm)
        painter.setPen(Qt.PenStyle.NoPen)

    def _edges(self) -> QBrush:
        if self._plain:
            return _shades(self.piece.colour)[_LEVELS // 2]
        reach = QPointF(0.35, 0.8) * self._size
        gradient = QLinearGradient(self._centre - reach, self._centre + reach)
        gradient.setStops(_edge_stops(self.piece.colour))
        return QBrush(gradient)


def _lit(colour: str, light: float) -> QColor:
    """A colour under light from 0 to 1. The face on top has it true; shade is richer as well as darker."""
    base = QColor(colour)
    over = light - _LIGHT.z()
    saturation = base.hsvSaturationF() * (1 - over * (2.2 if over > 0 else 0.45))
    value = max(base.valueF(), 0.22) * (1 + 0.58 * over) + max(over, 0) * 0.6  # true black would hide the facets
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
