"""A painted list with one row chosen."""

from collections.abc import Hashable, Sequence

from PySide6.QtCore import QRectF, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter

from ringside.ui import theme
from ringside.ui.widgets.basics import ENTER_KEYS
from ringside.ui.widgets.paint import rounded, write
from ringside.ui.widgets.painted_list import PaintedList


class Picker[T](PaintedList[T]):
    ROW_HEIGHT = 52
    picked = Signal()
    opened = Signal()  # by a double click or Enter

    def __init__(self, title: str, when_empty: str = "") -> None:
        super().__init__(title, when_empty)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.selectionModel().currentChanged.connect(self.picked)

    @property
    def current(self) -> T | None:
        index = self.currentIndex()
        return self.rows[index.row()] if index.isValid() else None

    def identity(self, row: T) -> Hashable:
        raise NotImplementedError

    def show_rows(self, rows: Sequence[T], wanted: Hashable = None, or_first: bool = True) -> None:
        """Keep the place, and the chosen row unless another is wanted."""
        if wanted is None and (current := self.current) is not None:
            wanted = self.identity(current)
        place = next((place for place, row in enumerate(rows) if self.identity(row) == wanted), 0 if or_first else -1)
        scrolled = self.verticalScrollBar().value()
        with QSignalBlocker(self):
            self.fill(rows)
            self.doItemsLayout()
            self.verticalScrollBar().setValue(scrolled)
            self.setCurrentIndex(self.model().index(place, 0))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.indexAt(event.position().toPoint()).isValid():
            self.opened.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and self.current is not None:
            self.opened.emit()
        else:
            super().keyPressEvent(event)

    def paint_empty(self, painter: QPainter, box: QRectF) -> None:
        painter.setPen(QColor(theme.MUTED))
        painter.drawText(
            box.adjusted(12, 0, -12, 0), Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, self.when_empty
        )

    def paint_row(self, painter: QPainter, box: QRectF, row: T) -> None:
        box = box.adjusted(0, 1, 0, -1)
        if row is self.current:
            rounded(painter, box, 9, theme.HOVER, theme.FOCUS if self.hasFocus() else theme.EDGE)
        self.paint_inside(painter, box.adjusted(10, 0, -10, 0), row)

    def paint_inside(self, painter: QPainter, box: QRectF, row: T) -> None:
        raise NotImplementedError


def two_lines(painter: QPainter, box: QRectF, title: str, detail: str) -> None:
    upper = QRectF(box.left(), box.center().y() - 19, box.width(), 20)
    write(painter, upper, title, 14, theme.TEXT, True)
    write(painter, upper.translated(0, 18), detail, 12, theme.MUTED)
