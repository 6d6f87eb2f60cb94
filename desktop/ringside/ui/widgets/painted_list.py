"""Qt's list view with painted rows. Its model holds what a screen reader says for each."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, QStringListModel, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from ringside.ui import theme
from ringside.ui.widgets.basics import ENTER_KEYS
from ringside.ui.widgets.paint import rounded, write


class PaintedList[T](QListView):
    ROW_HEIGHT = 32

    def __init__(self, title: str, when_empty: str = "") -> None:
        super().__init__()
        self.rows: Sequence[T] = ()
        self.when_empty = when_empty
        self._spoken = QStringListModel(self)
        self.setModel(self._spoken)
        self.setItemDelegate(_Delegate(self))
        self.setAccessibleName(title)
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys with the notation
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setProperty("kind", "bare")

    def fill(self, rows: Sequence[T]) -> None:
        self.rows = rows
        self._spoken.setStringList([self.spoken(row) for row in rows])
        self.setAccessibleDescription("" if rows else self.when_empty)

    def renew(self, place: int) -> None:
        """One row has changed. Unlike `fill`, this keeps a click that is under way."""
        self._spoken.setData(self._spoken.index(place), self.spoken(self.rows[place]))

    def spoken(self, row: T) -> str:
        """A row, for a screen reader."""
        raise NotImplementedError

    def paint_row(self, painter: QPainter, box: QRectF, row: T) -> None:
        raise NotImplementedError

    def paint_empty(self, painter: QPainter, box: QRectF) -> None:
        write(painter, QRectF(6, 0, box.width() - 12, 24), self.when_empty, 12, theme.FAINT)

    def row_size(self) -> QSize:
        return QSize(1, self.ROW_HEIGHT)

    def choose(self, row: T, from_right: float) -> None:
        """A row was clicked, this far from the right edge."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        pressed = index.isValid() and index == self.currentIndex() and event.button() == Qt.MouseButton.LeftButton
        super().mouseReleaseEvent(event)
        if pressed:
            self.choose(self.rows[index.row()], self.viewport().width() - event.position().x())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.setCurrentIndex(QModelIndex())  # or a double click on ✕ would also remove the row that moves up

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*ENTER_KEYS, Qt.Key.Key_Space) and self.currentIndex().isValid():
            self.choose(self.rows[self.currentIndex().row()], self.width())
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.rows:
            with QPainter(self.viewport()) as painter:
                self.paint_empty(painter, QRectF(self.viewport().rect()))


class _Delegate[T](QStyledItemDelegate):
    def __init__(self, view: PaintedList[T]) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return self._view.row_size()

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        box, focused = QRectF(option.rect), option.state & QStyle.StateFlag.State_HasFocus
        painter.save()
        if focused or option.state & QStyle.StateFlag.State_MouseOver:
            rounded(painter, box, 8, theme.RAISED, theme.FOCUS if focused else "")
        self._view.paint_row(painter, box, self._view.rows[index.row()])
        painter.restore()
