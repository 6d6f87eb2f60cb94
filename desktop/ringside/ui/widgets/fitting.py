"""Painted text that takes a second line before it is cut short."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ringside.ui.widgets.paint import width_of, write


def write_fitted(painter: QPainter, box: QRectF, text: str, size: int, colour: str, bold: bool = False) -> None:
    words, leading = text.split(" "), size + 3
    if width_of(text, size, bold) <= box.width() or box.height() < 2 * leading or len(words) < 2:
        write(painter, box, text, size, colour, bold)
        return
    size, first = size - 1, 1
    while first < len(words) and width_of(" ".join(words[: first + 1]), size, bold) <= box.width():
        first += 1
    if first == len(words):
        write(painter, box, text, size, colour, bold)
        return
    upper = QRectF(box.left(), box.center().y() - leading, box.width(), leading)
    write(painter, upper, " ".join(words[:first]), size, colour, bold)
    write(painter, upper.translated(0, leading), " ".join(words[first:]), size, colour, bold)
