"""One bold line with names in their colours. It changes at every step, which is too often for rich text."""

from collections.abc import Iterable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ringside.engine.model.display import Span
from ringside.engine.presentation.log import plain
from ringside.ui import theme
from ringside.ui.widgets.paint import width_of, write

SIZE = 15


class Prompt(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._spans: list[Span] = []
        self.setFixedHeight(26)

    def say(self, spans: Iterable[Span]) -> None:
        if (spans := list(spans)) != self._spans:
            self._spans = spans
            self.setAccessibleName(plain(spans))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        names = [span for span in self._spans if span.colour]
        spare = self.width() - sum(width_of(span.text, SIZE, True) for span in self._spans if not span.colour)
        box = QRectF(self.rect())
        with QPainter(self) as painter:
            for span in self._spans:  # a long name gives way before our words do
                width = min(
                    width_of(span.text, SIZE, True), max(60, spare / len(names)) if span.colour else box.width()
                )
                colour = theme.legible(span.colour) if span.colour else theme.TEXT
                write(painter, QRectF(box.left(), 0, width, box.height()), span.text, SIZE, colour, True)
                box.setLeft(box.left() + width)
