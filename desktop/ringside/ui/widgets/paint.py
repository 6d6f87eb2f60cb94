"""Strokes that the painted widgets share."""

from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFontMetricsF,
    QImage,
    QPainter,
    QPen,
    QPixmap,
    QPixmapCache,
    QStaticText,
    QTransform,
)

from ringside.engine.model.text import initials
from ringside.ui import theme

LEFT, RIGHT, CENTRE = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight, Qt.AlignmentFlag.AlignHCenter


_NO_PEN = QPen(Qt.PenStyle.NoPen)
_SMOOTH = QPainter.RenderHint.Antialiasing


def width_of(text: str, size: int, bold: bool = False) -> float:
    return _set(text, size, bold)[1]


@cache
def _metrics(size: int, bold: bool) -> QFontMetricsF:
    return QFontMetricsF(theme.font(size, bold))


@lru_cache(maxsize=512)
def _set(text: str, size: int, bold: bool) -> tuple[QStaticText, float, float]:
    """A line, shaped once for all the times that it is drawn, with its width and height."""
    metrics, text = _metrics(size, bold), text.replace("\n", " ")
    line = QStaticText(text)
    line.setTextFormat(Qt.TextFormat.PlainText)
    return line, metrics.horizontalAdvance(text), metrics.height()


def elided(text: str, size: int, bold: bool, room: int) -> str:
    return _elided(text, size, bold, room)


@lru_cache(maxsize=256)
def _elided(text: str, size: int, bold: bool, room: int) -> str:
    return _metrics(size, bold).elidedText(text, Qt.TextElideMode.ElideRight, room)


@lru_cache(maxsize=256)
def _pen(colour: str, thickness: float = 1) -> QPen:
    return QPen(QColor(colour), thickness)


@lru_cache(maxsize=256)
def _brush(colour: str) -> QBrush:
    return QBrush(QColor(colour))


def write(
    painter: QPainter,
    box: QRectF,
    text: str,
    size: int,
    colour: str,
    bold: bool = False,
    align: Qt.AlignmentFlag = LEFT,
) -> None:
    """One line, elided to fit."""
    if text:
        x, y, room, tall = box.x(), box.y(), box.width(), box.height()
        line, width, height = _set(text, size, bold)
        if width > room + 1:
            line, width, height = _set(_elided(text, size, bold, int(room) + 2), size, bold)
        painter.setFont(theme.font(size, bold))
        painter.setPen(_pen(colour))
        spare = room - width if align is RIGHT else (room - width) / 2 if align is CENTRE else 0
        painter.drawStaticText(QPointF(x + spare, y + (tall - height) / 2), line)


def rounded(
    painter: QPainter, box: QRectF, radius: float, fill: str | QColor, edge: str = "", thickness: float = 1
) -> None:
    painter.setRenderHint(_SMOOTH)
    painter.setBrush(_brush(fill) if isinstance(fill, str) else QBrush(fill))
    if edge and edge != "transparent":
        painter.setPen(_pen(edge, thickness))
        box = box.adjusted(thickness / 2, thickness / 2, -thickness / 2, -thickness / 2)
    else:
        painter.setPen(_NO_PEN)
    painter.drawRoundedRect(box, radius, radius)


def canvas(size: QSize, pixel_ratio: float, ground: str = "transparent") -> QPixmap:
    """A picture to paint and keep, as sharp as the screen."""
    picture = QPixmap(size * pixel_ratio)
    picture.setDevicePixelRatio(pixel_ratio)
    picture.fill(QColor(ground))
    return picture


def emblem(painter: QPainter, box: QRectF, name: str, colour: str, portrait: QImage | None = None) -> None:
    """A fighter's portrait, or their initials, on their colour."""
    rounded(painter, box, box.width() * 0.22, colour)
    if portrait is None:
        write(painter, box, initials(name), round(box.height() * 0.38), theme.ink_on(colour), True, CENTRE)
        return
    inner, ratio = box.adjusted(1.5, 1.5, -1.5, -1.5), painter.deviceTransform().m11()
    side = round(inner.width() * ratio)
    key = f"{portrait.cacheKey()} {side}"
    if not QPixmapCache.find(key, fitted := QPixmap()):
        fitted = QPixmap.fromImage(portrait.scaled(side, side, mode=Qt.TransformationMode.SmoothTransformation))
        QPixmapCache.insert(key, fitted)
    brush = QBrush(fitted)
    brush.setTransform(QTransform.fromTranslate(inner.left(), inner.top()).scale(1 / ratio, 1 / ratio))
    painter.setBrush(brush)
    painter.drawRoundedRect(inner, inner.width() * 0.2, inner.width() * 0.2)


def strokes(painter: QPainter, origin: QPointF, lines: str, colour: str, thickness: float = 1.6) -> None:
    """Polylines written as `x,y x,y;x,y x,y`."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(colour), thickness, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
    for line in lines.split(";"):
        painter.drawPolyline([origin + QPointF(*map(float, point.split(","))) for point in line.split()])
