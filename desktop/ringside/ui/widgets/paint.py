"""Strokes that the painted widgets share."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFontMetricsF, QImage, QPainter, QPen, QPixmap, QPixmapCache, QTransform

from ringside.engine.discretion import veiled
from ringside.engine.text import initials
from ringside.ui import theme

LEFT, RIGHT, CENTRE = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight, Qt.AlignmentFlag.AlignHCenter


def width_of(text: str, size: int, bold: bool = False) -> float:
    return QFontMetricsF(theme.font(size, bold)).horizontalAdvance(veiled(text))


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
    font = theme.font(size, bold)
    painter.setFont(font)
    painter.setPen(QColor(colour))
    fitted = QFontMetricsF(font).elidedText(veiled(text), Qt.TextElideMode.ElideRight, box.width() + 1)
    painter.drawText(box, align | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, fitted)


def rounded(
    painter: QPainter, box: QRectF, radius: float, fill: str | QColor, edge: str = "", thickness: float = 1
) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setBrush(QColor(fill))
    painter.setPen(QPen(QColor(edge), thickness) if edge else Qt.PenStyle.NoPen)
    inset = thickness / 2 if edge else 0
    painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), radius, radius)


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
