"""What hides a window's contents and its title."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QWidget

from ringside.ui import theme
from ringside.ui.widgets.basics import keys_shown
from ringside.ui.widgets.paint import write


def _keys() -> str:
    return f"{keys_shown('Ctrl+Shift+H')} or F12"


class Curtain(QWidget):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._title = ""
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(f"Hidden. {_keys()} shows the window again.")
        self.setGeometry(0, 0, 16_000, 16_000)  # over the window, whatever size it becomes
        self.hide()

    def draw(self, drawn: bool) -> None:
        window = self.window()
        if drawn == self.isHidden():
            self._title, title = (window.windowTitle(), " ") if drawn else ("", self._title)
            window.setWindowTitle(title)
        self.setVisible(drawn)
        self.raise_()
        if drawn:
            self.setFocus()

    def focusNextPrevChild(self, next: bool) -> bool:
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.accept()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), QColor(theme.WINDOW))
            write(painter, QRectF(12, self.window().height() - 30, 240, 20), _keys(), 11, theme.FAINT)


def close_uncurtained_windows() -> None:
    """Menus, tooltips and dialogs."""
    for window in QApplication.topLevelWidgets():
        if window.isVisible() and not window.findChild(Curtain, options=Qt.FindChildOption.FindDirectChildrenOnly):
            window.close()
