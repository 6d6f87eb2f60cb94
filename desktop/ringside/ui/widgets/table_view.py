"""Rows under headers, in Qt's table view: a screen reader reads each cell, and any column sorts."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QPointF,
    QRect,
    QRectF,
    QSignalBlocker,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView, QWidget

from ringside.engine.model.text import fold
from ringside.ui import theme
from ringside.ui.widgets.basics import ENTER_KEYS, announce
from ringside.ui.widgets.layouts import keep_gutter
from ringside.ui.widgets.paint import LEFT, RIGHT, rounded, strokes, width_of, write

T = TypeVar("T")
Index = QModelIndex | QPersistentModelIndex
INSET = 8
_UP, _DOWN = Qt.SortOrder.AscendingOrder, Qt.SortOrder.DescendingOrder
_TEXT_ROLES = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole)
_ROOT = QModelIndex()


@dataclass(frozen=True)
class Column(Generic[T]):
    title: str
    text: Callable[[T], str]
    width: int  # at least
    stretch: int = 0  # its share of the spare room
    key: Callable[[T], Any] | None = None  # to sort by, if not the text
    figures: bool = False  # set to the right, and sorted largest first
    paint: Callable[[QPainter, QRectF, T], None] | None = None
    muted: bool = False
    optional: bool = False  # hidden when there is no room, the last first


class _Model(QAbstractTableModel, Generic[T]):
    def __init__(self, columns: Sequence[Column[T]], parent: QObject) -> None:
        super().__init__(parent)
        self.columns = columns
        self.rows: Sequence[T] = ()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        return self.columns[index.column()].text(self.rows[index.row()]) if role in _TEXT_ROLES else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> str | None:
        if orientation is Qt.Orientation.Horizontal and role in _TEXT_ROLES:
            return self.columns[section].title
        return None


class _Header(QHeaderView):
    def __init__(self, columns: Sequence[Column[Any]], parent: QWidget) -> None:
        super().__init__(Qt.Orientation.Horizontal, parent)
        self._columns = columns
        self.setSectionsClickable(True)
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setMinimumSectionSize(10)
        self.setSortIndicator(-1, _UP)
        self.setFixedHeight(28)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        column, is_sorted = self._columns[section], section == self.sortIndicatorSection()
        box = QRectF(rect).adjusted(INSET, 0, -INSET, 0)
        painter.fillRect(QRectF(rect.left(), rect.bottom(), rect.width(), 1), QColor(theme.LINE))
        ink = theme.TEXT if is_sorted else theme.MUTED
        write(painter, box, column.title, 12, ink, is_sorted, RIGHT if column.figures else LEFT)
        if is_sorted:
            title = width_of(column.title, 12, True)
            x = box.right() - title - 11 if column.figures else box.left() + title + 4
            arrow = "0,2 3.5,-2 7,2" if self.sortIndicatorOrder() is _UP else "0,-2 3.5,2 7,-2"
            strokes(painter, QPointF(x, box.center().y()), arrow, theme.FOCUS)


class _Cells(QStyledItemDelegate, Generic[T]):
    def __init__(self, model: _Model[T], view: QTableView) -> None:
        super().__init__(view)
        self._model, self._view = model, view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        column, row, cell = self._model.columns[index.column()], self._model.rows[index.row()], QRectF(option.rect)
        painter.save()
        painter.setClipRect(cell)
        if option.state & QStyle.StateFlag.State_Selected:
            whole = QRectF(0, cell.top(), self._view.viewport().width(), cell.height())
            rounded(painter, whole, 8, theme.HOVER, theme.FOCUS if self._view.hasFocus() else theme.EDGE)
        else:
            painter.fillRect(QRectF(cell.left(), cell.bottom() - 1, cell.width(), 1), QColor(theme.LINE))
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.fillRect(QRectF(cell.left() + INSET, cell.bottom() - 3, 16, 2), QColor(theme.FOCUS))
        box = cell.adjusted(INSET, 0, -INSET, 0)
        if column.paint:
            column.paint(painter, box, row)
        else:
            ink = theme.MUTED if column.muted else theme.TEXT
            write(painter, box, column.text(row), 13, ink, align=RIGHT if column.figures else LEFT)
        painter.restore()


class Table(QTableView, Generic[T]):
    picked = Signal()
    opened = Signal()  # by a double click or Enter

    def __init__(
        self,
        title: str,
        columns: Sequence[Column[T]],
        identity: Callable[[T], Hashable],
        when_empty: str = "",
        row_height: int = 40,
    ) -> None:
        super().__init__()
        self.when_empty, self._identity = when_empty, identity
        self._given: Sequence[T] = ()
        self._left_out: set[Column[T]] = set()
        self._model = _Model(columns, self)
        self.setHorizontalHeader(_Header(columns, self))
        self.setModel(self._model)
        self.setItemDelegate(_Cells(self._model, self))
        self.setAccessibleName(title)
        self.setProperty("kind", "bare")
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(row_height)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        keep_gutter(self)
        self.horizontalHeader().sectionClicked.connect(self.sort_by)
        self._order: tuple[int, Qt.SortOrder] = (-1, _UP)
        self.selectionModel().currentRowChanged.connect(self.picked)

    @property
    def rows(self) -> Sequence[T]:
        """As they are sorted."""
        return self._model.rows

    @property
    def current(self) -> T | None:
        index = self.currentIndex()
        return self.rows[index.row()] if index.isValid() else None

    def show_rows(self, rows: Sequence[T], wanted: Hashable = None, or_first: bool = True) -> None:
        """Keep the sorting, the place, and the chosen row unless another is wanted."""
        if wanted is None and (current := self.current) is not None:
            wanted = self._identity(current)
        scrolled, column = self.verticalScrollBar().value(), max(0, self.currentIndex().column())
        with QSignalBlocker(self):
            self._model.beginResetModel()
            self._given, self._model.rows = rows, self._sorted(rows)
            self._model.endResetModel()
            self._fit_columns()
            self.updateGeometries()
            self.verticalScrollBar().setValue(scrolled)
            self.setCurrentIndex(self._model.index(self._place_of(wanted, 0 if or_first else -1), column))
        self.setAccessibleDescription("Space sorts by the column." if rows else self.when_empty)

    def sort_by(self, place: int) -> None:
        """A second time, the other way."""
        column = self._model.columns[place]
        if self._order[0] == place:
            self._order = place, _UP if self._order[1] is _DOWN else _DOWN
        else:
            self._order = place, _DOWN if column.figures else _UP
        self.horizontalHeader().setSortIndicator(*self._order)
        self.horizontalHeader().viewport().update()
        self.show_rows(self._given, or_first=False)
        self.scrollToTop()
        announce(self, f"Sorted by {column.title}, {'ascending' if self._order[1] is _UP else 'descending'}.")

    def leave_out(self, *columns: Column[T]) -> None:
        self._left_out = set(columns)
        self._fit_columns()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and self.current is not None:
            self.opened.emit()
        elif event.key() == Qt.Key.Key_Space and self.current is not None:
            self.sort_by(self.currentIndex().column())
        else:
            super().keyPressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.indexAt(event.position().toPoint()).isValid():
            self.opened.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_columns()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.rows:
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(theme.MUTED))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.viewport().rect().adjusted(12, 0, -12, 0), flags, self.when_empty)

    def _place_of(self, wanted: Hashable, otherwise: int) -> int:
        if wanted is None:
            return otherwise
        return next((place for place, row in enumerate(self.rows) if self._identity(row) == wanted), otherwise)

    def _sorted(self, rows: Sequence[T]) -> Sequence[T]:
        place, order = self._order
        if place < 0:
            return rows
        column = self._model.columns[place]
        return sorted(rows, key=column.key or (lambda row: fold(column.text(row))), reverse=order is _DOWN)

    def _fit_columns(self) -> None:
        room, columns = self.viewport().width(), self._model.columns
        shown = [each for each in columns if each not in self._left_out]
        for column in [each for each in reversed(shown) if each.optional]:
            if sum(each.width for each in shown) > room:
                shown.remove(column)
        spare, shares = room - sum(each.width for each in shown), sum(each.stretch for each in shown) or 1
        for place, column in enumerate(columns):
            self.setColumnHidden(place, column not in shown)
            if column in shown:
                self.setColumnWidth(place, max(30, column.width + spare * column.stretch // shares))
