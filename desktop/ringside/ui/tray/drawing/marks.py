"""What is printed on a face, as a shape centred on the origin."""

from functools import cache, lru_cache
from math import atan2

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainterPath, QPolygonF, QTransform

from ringside.ui import theme
from ringside.ui.tray.drawing.outlines import point

SKETCH_RADIUS = 128  # pixels


def fitted(shape: QPainterPath, width: float, height: float, at: complex = 0) -> QPainterPath:
    """A shape centred on a point, as large as fits."""
    bounds = shape.boundingRect()
    if bounds.isEmpty():
        return QPainterPath()
    scale = min(width / bounds.width(), height / bounds.height())
    placed = QTransform(scale, 0, 0, scale, at.real, at.imag).map(shape.translated(-bounds.center()))
    placed.setFillRule(Qt.FillRule.WindingFill)
    return placed


def sketched(shape: QPainterPath) -> QPainterPath:
    """A mark with straight steps for curves: four times as quick to fill, and as good on all but a huge die."""
    sketch = QPainterPath()
    sketch.setFillRule(shape.fillRule())
    for steps in shape.toSubpathPolygons(QTransform.fromScale(SKETCH_RADIUS, SKETCH_RADIUS)):
        sketch.addPolygon(steps)
    return QTransform.fromScale(1 / SKETCH_RADIUS, 1 / SKETCH_RADIUS).map(sketch)


def lettering(text: str, width: float, height: float, at: complex = 0) -> QPainterPath:
    font = QFont(theme.font(64))
    font.setBold(True)
    shape = QPainterPath()
    shape.addText(0, 0, font, QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, 300))
    return fitted(shape, width, height, at)


@lru_cache(maxsize=512)
def numeral(text: str, width: float, height: float) -> QPainterPath:
    """A number, underlined if it could be taken for another upside down."""
    if text not in ("6", "9"):
        return lettering(text, width, height)
    shape = lettering(text, width, height * 0.9, -0.08j * height)
    shape.addRect(QRectF(-0.32 * height, 0.47 * height, 0.64 * height, 0.13 * height))
    return shape


def at_tip(text: str, towards: QPointF) -> QPainterPath:
    """A numeral in one corner of a d4's face, with its head to that corner."""
    turn = QTransform().rotateRadians(atan2(towards.x(), -towards.y()))
    return turn.map(lettering(text, 0.42, 0.5, -0.37j))


@cache
def pips(count: int) -> QPainterPath:
    pairs = (1 - 1j, 1 + 1j, 1)[: count // 2]
    spots = [*pairs, *(-spot for spot in pairs)]
    if count % 2:
        spots.append(0j)
    radius = 0.15 if count == 1 else 0.105
    shape = QPainterPath()
    for spot in spots:
        shape.addEllipse(point(spot * 0.29), radius, radius)
    return shape


@cache
def coin_side(face: int) -> QPainterPath:
    """Heads or tails, over the number that it counts as."""
    shape = lettering("HT"[face - 1], 0.7, 0.58, -0.12j)
    shape.addPath(lettering(str(face), 0.3, 0.2, 0.41j))
    ring = QPainterPath()
    ring.addEllipse(QPointF(), 0.67, 0.67)
    shape.addEllipse(QPointF(), 0.7, 0.7)
    shape.addPath(ring.toReversed())
    return shape


@cache
def suit(letter: str) -> QPainterPath:
    """Drawn here because many fonts lack the suits, or show them as emoji."""
    shape = QPainterPath()
    shape.setFillRule(Qt.FillRule.WindingFill)
    if letter == "D":
        shape.moveTo(0, -1)
        for x, y in ((0.78, 0), (0, 1), (-0.78, 0), (0, -1)):
            shape.quadTo((shape.currentPosition() + QPointF(x, y)) * 0.43, QPointF(x, y))
    elif letter == "C":
        for leaf, radius in ((-0.55j, 0.44), (-0.5 + 0.16j, 0.44), (0.5 + 0.16j, 0.44), (0j, 0.25)):
            shape.addEllipse(point(leaf), radius, radius)
    elif letter in ("H", "S"):
        shape.moveTo(0, 1)
        shape.cubicTo(-0.35, 0.5, -0.95, 0.1, -0.95, -0.36)
        shape.cubicTo(-0.95, -0.95, -0.15, -1.02, 0, -0.42)
        shape.cubicTo(0.15, -1.02, 0.95, -0.95, 0.95, -0.36)
        shape.cubicTo(0.95, 0.1, 0.35, 0.5, 0, 1)
        if letter == "S":
            shape = QTransform(-0.92, 0, 0, -0.9, 0, -0.14).map(shape)
    if letter in ("C", "S"):
        shape.moveTo(0.05, 0.1)
        shape.quadTo(0.06, 0.75, 0.36, 1)
        shape.lineTo(-0.36, 1)
        shape.quadTo(-0.06, 0.75, -0.05, 0.1)
        shape.closeSubpath()
    return shape


@lru_cache(maxsize=64)
def card_front(name: str) -> QPainterPath:
    """A large rank over one large suit, which stays readable on a small card. A joker shows only its name."""
    sign = suit(name[-1])
    if sign.isEmpty():
        return lettering(name, 0.9, 0.5)
    shape = lettering(name[:-1], 0.82, 0.54, -0.35j)
    shape.addPath(fitted(sign, 0.62, 0.6, 0.36j))
    return shape


@cache
def card_back() -> QPainterPath:
    shape = QPainterPath()
    for column in range(-1, 2):
        for row in range(4):
            centre = complex(column * 0.29, (row - 1.5) * 0.34)
            shape.addPolygon(QPolygonF([point(centre + arm) for arm in (0.1, 0.13j, -0.1, -0.13j, 0.1)]))
    return shape
