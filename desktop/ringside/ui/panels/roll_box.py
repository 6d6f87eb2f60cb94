"""A box for a roll, a card or a number."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit


class RollBox(QLineEdit):
    """No roll has an X in it, so here that key stays the X-card. With nothing typed, undo is the match's."""

    takes_names = False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text() in ("/", "!") and not self.text():
            event.ignore()  # it opens the command bar
        elif event.matches(QKeySequence.StandardKey.Paste) and _is_chat(QGuiApplication.clipboard().text()):
            event.ignore()  # the table previews it, and finds the roll there
        else:
            super().keyPressEvent(event)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            undoes = event.key() == Qt.Key.Key_Z and bool(event.modifiers()) and not self.text()
            if undoes or (event.text().lower() == "x" and not self.takes_names):
                event.ignore()
                return True
        return super().event(event)


def _is_chat(text: str) -> bool:
    """Whether it is more than a roll."""
    return "\n" in text.strip() or ":" in text or (len(text.split()) > 3 and any(map(str.isalpha, text)))
