"""A box for a roll, a card or a number."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit


class RollBox(QLineEdit):
    """No roll has an X in it, so here that key stays the X-card. With nothing typed, undo is the match's."""

    takes_names = False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text() in ("/", "!") and not self.text():
            event.ignore()  # it opens the command bar
        else:
            super().keyPressEvent(event)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            undoes = event.key() == Qt.Key.Key_Z and bool(event.modifiers()) and not self.text()
            if undoes or (event.text().lower() == "x" and not self.takes_names):
                event.ignore()
                return True
        return super().event(event)
