"""A table view's columns, model, header and cells."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QPointF,
    QRect,
    QRectF,
    QSize,
    Qt,
)
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView, QWidget

from ringside.ui import theme
from ringside.ui.widgets.fitting import write_fitted
from ringside.ui.widgets.paint import LEFT, RIGHT, rounded, strokes, width_of, write

Index = QModelIndex | QPersistentModelIndex
INSET = 8
UP, DOWN = Qt.SortOrder.AscendingOrder, Qt.SortOrder.DescendingOrder
_TEXT_ROLES = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole)
_ROOT = QModelIndex()


@dataclass(frozen=True)
class Column[T]:
    title: str
    text: Callable[[T], str]
    width: int  # at least
    stretch: int = 0  # its share of the spare room
    key: Callable[[T], Any] | None = None  # to sort by, if not the text
    figures: bool = False  # set to the right, and sorted largest first
    paint: Callable[[QPainter, QRectF, T], None] | None = None
    muted: bool = False
    optional: bool = False  # hidden when there is no room, the last first


class Rows[T](QAbstractTableModel):
    def __init__(self, columns: Sequence[Column[T]], parent: QObject) -> None:
        super().__init__(parent)
        self.columns = columns
        self.rows: Sequence[T] = ()

    def hold(self, rows: Sequence[T]) -> None:
        """Without a reset, which would take from a screen reader the cell that it is on."""
        if len(rows) < len(self.rows):
            self.beginRemoveRows(_ROOT, len(rows), len(self.rows) - 1)
            self.rows = rows
            self.endRemoveRows()
        elif len(rows) > len(self.rows):
            self.beginInsertRows(_ROOT, len(self.rows), len(rows) - 1)
            self.rows = rows
            self.endInsertRows()
        self.rows = rows
        if rows:
            self.dataChanged.emit(self.index(0, 0), self.index(len(rows) - 1, len(self.columns) - 1))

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


class Header(QHeaderView):
    def __init__(self, columns: Sequence[Column[Any]], parent: QWidget) -> None:
        super().__init__(Qt.Orientation.Horizontal, parent)
        self._columns = columns
        self.setSectionsClickable(True)
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setMinimumSectionSize(10)
        self.setSortIndicator(-1, UP)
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
            arrow = "0,2 3.5,-2 7,2" if self.sortIndicatorOrder() is UP else "0,-2 3.5,2 7,-2"
            strokes(painter, QPointF(x, box.center().y()), arrow, theme.FOCUS)


class Cells[T](QStyledItemDelegate):
    def __init__(self, model: Rows[T], view: QTableView) -> None:
        super().__init__(view)
        self._model, self._view = model, view
        self.zoom = 1.0

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        """Words may take two lines."""
        column = self._model.columns[index.column()]
        words = column.text(self._model.rows[index.row()]).split(" ")
        lines = ((words[:first], words[first:]) for first in range(1, len(words) + 1))
        width = min(max(width_of(" ".join(line), 12) for line in both) for both in lines)
        return QSize(round(width) + 2 * INSET, 34)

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
        painter.scale(self.zoom, self.zoom)
        box, ink = (
            QRectF(box.topLeft() / self.zoom, box.size() / self.zoom),
            theme.MUTED if column.muted else theme.TEXT,
        )
        if column.paint:
            column.paint(painter, box, row)
        elif column.figures:
            write(painter, box, column.text(row), 13, ink, align=RIGHT)
        else:
            write_fitted(painter, box, column.text(row), 13, ink)
        painter.restore()
