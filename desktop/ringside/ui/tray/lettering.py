"""Plain text on the felt, made to fit."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from ringside.engine.discretion import veiled
from ringside.ui import theme


def write(painter: QPainter, box: QRectF, text: str, colour: str, sizes: tuple[int, int], bold: bool = False) -> None:
    """Centre one line at the largest size that fits, from `sizes[0]` down to `sizes[1]`, and then elide it."""
    line = " ".join(veiled(text).split())
    for size in range(max(sizes), sizes[1] - 1, -1):
        metrics = QFontMetricsF(theme.font(size, bold))
        if metrics.horizontalAdvance(line) <= box.width():
            break
    else:
        line = metrics.elidedText(line, Qt.TextElideMode.ElideRight, box.width())
    painter.setFont(theme.font(size, bold))
    painter.setPen(QColor(colour))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, line)


def write_hint(painter: QPainter, box: QRectF, text: str) -> None:
    painter.setFont(theme.font())
    painter.setPen(QColor(theme.FELT_TEXT))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, text)
