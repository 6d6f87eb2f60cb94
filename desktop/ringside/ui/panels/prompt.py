"""A panel's heading, with names in their colours. It is painted, as it changes too often for rich text."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from ringside.engine.model.display import Span
from ringside.engine.presentation.log import plain
from ringside.ui import theme
from ringside.ui.widgets.paint import width_of, write

HEADING_SIZE, DETAIL_SIZE, LINE = 16, 13, 21


class _Word(NamedTuple):
    text: str
    size: int
    colour: str  # a fighter's, or none
    bold: bool
    width: float

    @property
    def ink(self) -> str:
        if self.colour:
            return theme.legible(self.colour)
        return theme.TEXT if self.bold else theme.MUTED


class Prompt(QWidget):
    """The detail follows the heading on its line if it fits there, and otherwise goes below. Both wrap."""

    def __init__(self) -> None:
        super().__init__()
        self._heading: list[Span] = []
        self._detail: list[Span] = []
        self._zoom = 1.0
        self._words: list[tuple[QRectF, _Word]] = []
        self._height = LINE

    def say(self, heading: Iterable[Span], detail: Iterable[Span] = ()) -> None:
        heading, detail = list(heading), list(detail)
        if (heading, detail) != (self._heading, self._detail):
            self._heading, self._detail = heading, detail
            self.setAccessibleName(plain(heading))
            self.setAccessibleDescription(plain(detail))
            self._arrange()

    def set_zoom(self, zoom: float) -> None:
        self._zoom = zoom
        self._arrange()

    def minimumSizeHint(self) -> QSize:
        return QSize(120, self._height)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.translate(0, (self.height() - self._height) // 2)
            for box, word in self._words:
                write(painter, box, word.text, word.size, word.ink, word.bold)

    def _arrange(self) -> None:
        room, line = self.width(), round(LINE * self._zoom)
        heading = list(_words(self._heading, round(HEADING_SIZE * self._zoom), bold=True))
        detail = list(_words(self._detail, round(DETAIL_SIZE * self._zoom), bold=False))
        self._words = []
        x, y = 0.0, 0
        for words in filter(None, (heading, detail)):
            if x and x + sum(word.width for word in words) > room:
                x, y = 0, y + line
            for word in words:
                if x and x + word.width > room:
                    x, y = 0, y + line
                self._words.append((QRectF(x, y, min(word.width, room), line), word))
                x += word.width
            x += 12 * self._zoom
        if y + line != self._height:
            self._height = y + line
            self.updateGeometry()
        self.update()


def _words(spans: list[Span], size: int, bold: bool) -> Iterator[_Word]:
    for span in spans:
        for text in re.findall(r"\S+\s*|\s+", span.text):
            yield _Word(text, size, span.colour, bold, width_of(text, size, bold))
