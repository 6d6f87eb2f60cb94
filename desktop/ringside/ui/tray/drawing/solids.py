"""The shapes of dice, coins and cards, each sized to lie within a circle of radius 1.

A solid is a convex core padded by `bevel` all round, which rounds its edges and corners.
"""

from collections.abc import Sequence
from functools import cache
from itertools import product
from math import cos, pi, sin, sqrt, tau
from typing import NamedTuple

from PySide6.QtGui import QMatrix4x4, QPainterPath, QQuaternion, QVector3D

from ringside.ui.tray.drawing.outlines import hull, polygon, rounded

UP = QVector3D(0, 0, 1)
dot = QVector3D.dotProduct
cross = QVector3D.crossProduct

_GOLDEN = (1 + sqrt(5)) / 2


class Face(NamedTuple):
    normal: QVector3D
    frame: QMatrix4x4  # from the flat drawing on the face to the solid
    upright: QQuaternion  # lays the solid with this face on top, reading the right way up
    outline: QPainterPath  # PySide would copy a polygon point by point each time it is drawn


class Solid(NamedTuple):
    core: tuple[QVector3D, ...]
    bevel: float
    faces: tuple[Face, ...]
    lean: float = 0  # degrees that it is seen from lower down than the rest

    def clearance(self, turn: QQuaternion) -> float:
        """How high the centre is when the lowest corner touches the felt."""
        down = turn.conjugated().rotatedVector(-UP)
        return self.bevel + max([dot(corner, down) for corner in self.core])


@cache
def tetrahedron() -> Solid:
    """It stands on a face, with another to the front. From straight above, all three would be too steep to read."""
    tips = [QVector3D(x, y, x * y) for x, y in product((1, -1), repeat=2)]
    solid = _solid(tips, [-tip for tip in tips], 1.12, 0.06, 0.1)
    over = QQuaternion.fromAxisAndAngle(0, 1, 0, 180)
    return solid._replace(faces=tuple(face._replace(upright=over * face.upright) for face in solid.faces), lean=14)


@cache
def cube() -> Solid:
    return _solid(_signed(1, 1, 1), _opposed(_cycled(1, 0, 0)), 1.0, 0.13, 0.2, square=True)


@cache
def octahedron() -> Solid:
    return _solid(_cycled(1, 0, 0), _opposed(_signed(1, 1, 1)), 1.03, 0.06, 0.08)


@cache
def trapezohedron() -> Solid:
    # The zigzag at the waist is just deep enough to make each kite flat.
    tip = 1.02
    waist = tip * (1 - cos(pi / 5)) / (1 + cos(pi / 5))
    ring = [QVector3D(cos(i * pi / 5), sin(i * pi / 5), waist * (-1) ** i) for i in range(10)]
    upper = [cross(ring[i] - UP * tip, ring[(i + 2) % 10] - UP * tip) for i in range(0, 10, 2)]
    return _solid([*ring, UP * tip, UP * -tip], _opposed(upper + [-normal for normal in upper]), 0.98, 0.06, 0.08)


@cache
def dodecahedron() -> Solid:
    corners = _signed(1, 1, 1) + _cycled(0, _GOLDEN, 1 / _GOLDEN)
    return _solid(corners, _opposed(_cycled(0, 1, _GOLDEN)), 0.92, 0.07, 0.07)


@cache
def icosahedron() -> Solid:
    return _solid(_cycled(0, 1, _GOLDEN), _opposed([*dodecahedron().core]), 0.97, 0.06, 0)


@cache
def disc() -> Solid:
    rim = [QVector3D(cos(i * tau / 28), sin(i * tau / 28), z) for i in range(28) for z in (0.09, -0.09)]
    return _solid(rim, [UP, -UP], 0.86, 0.05, 0)


@cache
def card() -> Solid:
    return _solid(_signed(0.68, 1, 0.004), [UP, -UP], 1.0, 0.05, 0.1, square=True)


def _signed(*parts: float) -> list[QVector3D]:
    return [QVector3D(*signed) for signed in product(*((part, -part) if part else (0,) for part in parts))]


def _cycled(x: float, y: float, z: float) -> list[QVector3D]:
    return _signed(x, y, z) + _signed(y, z, x) + _signed(z, x, y)


def _opposed(normals: Sequence[QVector3D]) -> list[QVector3D]:
    """Ordered as on real dice: opposite faces add up alike, and high numbers lie among low ones."""
    half = [normal for normal in normals if dot(normal, QVector3D(0.01, 0.1, 1)) > 0]
    half = [normal * (-1) ** i for i, normal in enumerate(half)]
    return half + [-normal for normal in reversed(half)]


def _solid(
    corners: Sequence[QVector3D],
    normals: Sequence[QVector3D],
    size: float,
    bevel: float,
    cut: float,
    square: bool = False,
) -> Solid:
    scale = (size - bevel) / max(corner.length() for corner in corners)
    core = tuple(corner * scale for corner in corners)
    return Solid(core, bevel, tuple(_face(core, normal.normalized(), bevel, cut, square) for normal in normals))


def _face(core: Sequence[QVector3D], normal: QVector3D, bevel: float, cut: float, square: bool) -> Face:
    depth = max(dot(corner, normal) for corner in core)
    own = [corner for corner in core if dot(corner, normal) > depth - 1e-4]
    centre = sum(own, QVector3D()) / len(own)
    if square:
        down = UP if abs(normal.y()) > 0.5 else QVector3D(0, 1, 0)
    else:  # the numeral points at the sharpest corner
        down = max((centre - corner for corner in own), key=lambda arm: round(arm.length(), 3)).normalized()
    right = cross(down, normal)
    turn = QQuaternion.fromAxes(right, down, normal)
    frame = QMatrix4x4()
    frame.translate(centre + normal * bevel)
    frame.rotate(turn)
    flat = hull((dot(corner - centre, right), dot(corner - centre, down)) for corner in own)
    # The face runs a little way onto the bevel, which leaves a fine edge between neighbours.
    grown = [corner * (1 + 0.55 * bevel / abs(corner)) for corner in flat]
    return Face(normal, frame, turn.conjugated(), polygon(rounded(grown, cut)))
