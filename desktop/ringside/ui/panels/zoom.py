"""How far the panels grow in a large window. The stage grows faster, as it takes all the room that is left."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QAbstractButton, QLabel, QLineEdit, QWidget

from ringside.ui import theme

LAPTOP_PAGE = QSize(1270, 700)
_USUAL_SIZE = "usual_text_size"


def zoom_for(page: QSize) -> float:
    times_a_laptop = min(page.width() / LAPTOP_PAGE.width(), page.height() / LAPTOP_PAGE.height())
    return max(1.0, round((1 + times_a_laptop) / 2, 1))


def zoom_text(parent: QWidget, zoom: float) -> None:
    """Resize the text of all the labels, buttons and boxes in a widget."""
    for widget in parent.findChildren(QWidget):
        if isinstance(widget, QLabel | QAbstractButton | QLineEdit):
            font = widget.font()
            if widget.property(_USUAL_SIZE) is None:
                widget.setProperty(_USUAL_SIZE, font.pixelSize() if font.pixelSize() > 0 else theme.font().pixelSize())
            if (size := round(widget.property(_USUAL_SIZE) * zoom)) != font.pixelSize():
                font.setPixelSize(size)
                widget.setFont(font)
