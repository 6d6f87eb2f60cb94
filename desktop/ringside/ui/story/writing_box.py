"""A box in which to add to the story at the table."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QPlainTextEdit

from ringside.ui.widgets.basics import ENTER_KEYS

LEAST_LINES, MOST_LINES = 2, 6


class WritingBox(QPlainTextEdit):
    finished = Signal()  # the passage is to be kept
    left = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("kind", "prose")
        self.setAccessibleName("Write what happens")
        self.setPlaceholderText("Write what happens…")
        self.setTabChangesFocus(True)
        self.document().documentLayout().documentSizeChanged.connect(self._fit)
        self._fit()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.window().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Close and watched is self.window():  # or quitting would lose what is typed
            self.finished.emit()
        return super().eventFilter(watched, event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.insertPlainText("\n")
        elif event.key() in ENTER_KEYS:
            self.finished.emit()
            self.left.emit()
        elif event.key() == Qt.Key.Key_Escape:
            self.left.emit()
        else:
            super().keyPressEvent(event)
        event.accept()  # no key typed here is ever a move

    def _fit(self) -> None:
        lines = max(LEAST_LINES, min(MOST_LINES, round(self.document().size().height())))
        self.setFixedHeight(self.fontMetrics().lineSpacing() * lines + 20)
