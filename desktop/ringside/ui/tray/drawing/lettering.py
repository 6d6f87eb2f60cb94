"""Plain text on the felt, made to fit."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from ringside.ui import theme
from ringside.ui.widgets import paint


def write(painter: QPainter, box: QRectF, text: str, colour: str, sizes: tuple[int, int], bold: bool = False) -> None:
    """Centre one line at the largest size that fits, from `sizes[0]` down to `sizes[1]`, and then elide it."""
    line, steps = " ".join(text.split()), (max(sizes), sum(sizes) // 2)  # few, as each new size loads the font again
    size = next((size for size in steps if paint.width_of(line, size, bold) <= box.width()), sizes[1])
    paint.write(painter, box, line, size, colour, bold, paint.CENTRE)


def write_hint(painter: QPainter, box: QRectF, text: str) -> None:
    painter.setFont(theme.font())
    painter.setPen(QColor(theme.FELT_TEXT))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, text)
