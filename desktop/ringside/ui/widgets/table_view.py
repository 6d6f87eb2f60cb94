"""Rows under headers, in Qt's table view: a screen reader reads each cell, and any column sorts."""

from collections.abc import Callable, Hashable, Sequence

from PySide6.QtCore import (
    QSignalBlocker,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QTableView

from ringside.engine.model.text import fold
from ringside.ui import theme
from ringside.ui.widgets.basics import ENTER_KEYS, announce
from ringside.ui.widgets.layouts import keep_gutter
from ringside.ui.widgets.table_parts import DOWN, UP, Cells, Column, Header, Rows

__all__ = ["Column", "Table"]
_LARGEST = 1.4


class Table[T](QTableView):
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
        self._model = Rows(columns, self)
        self.setHorizontalHeader(Header(columns, self))
        self.setModel(self._model)
        self._cells, self._row_height = Cells(self._model, self), row_height
        self.setItemDelegate(self._cells)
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
        self._order: tuple[int, Qt.SortOrder] = (-1, UP)
        self.selectionModel().currentRowChanged.connect(self.picked)

    @property
    def rows(self) -> Sequence[T]:
        """As they are sorted."""
        return self._model.rows

    @property
    def current(self) -> T | None:
        index = self.currentIndex()
        return self.rows[index.row()] if index.isValid() else None

    @property
    def _chosen(self) -> Hashable:
        return None if self.current is None else self._identity(self.current)

    def show_rows(self, rows: Sequence[T], wanted: Hashable = None, or_first: bool = True) -> None:
        """Keep the sorting, the place, and the chosen row unless another is wanted."""
        if wanted is None:
            wanted = self._chosen
        scrolled, column = self.verticalScrollBar().value(), max(0, self.currentIndex().column())
        with QSignalBlocker(self):
            self._given = rows
            self._model.hold(self._sorted(rows))
            self._fit_columns()
            self.updateGeometries()
            self.verticalScrollBar().setValue(scrolled)
            if (place := self._place_of(wanted, 0 if or_first else -1)) < 0:
                self.clearSelection()
            self.setCurrentIndex(self._model.index(place, column))
        self.setAccessibleDescription("Space sorts by the column." if rows else self.when_empty)

    def sort_by(self, place: int) -> None:
        """A second time, the other way."""
        column = self._model.columns[place]
        if self._order[0] == place:
            self._order = place, UP if self._order[1] is DOWN else DOWN
        else:
            self._order = place, DOWN if column.figures else UP
        self.horizontalHeader().setSortIndicator(*self._order)
        self.horizontalHeader().viewport().update()
        self.show_rows(self._given, or_first=False)
        self.scrollToTop()
        announce(self, f"Sorted by {column.title}, {'ascending' if self._order[1] is UP else 'descending'}.")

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
        return sorted(rows, key=column.key or (lambda row: fold(column.text(row))), reverse=order is DOWN)

    def _fit_columns(self) -> None:
        room, columns = self.viewport().width(), self._model.columns
        shown = [each for each in columns if each not in self._left_out]
        for column in [each for each in reversed(shown) if each.optional]:
            if sum(each.width for each in shown) > room:
                shown.remove(column)
        least, tall = sum(each.width for each in shown), self._row_height * max(1, len(self.rows))
        # Room to spare both ways, as on a large monitor, goes to larger rows.
        self._cells.zoom = zoom = round(max(1, min(_LARGEST, room / (1.5 * least), self.viewport().height() / tall)), 1)
        self.verticalHeader().setDefaultSectionSize(round(self._row_height * zoom))
        spare, shares = room - round(least * zoom), sum(each.stretch for each in shown) or 1
        for place, column in enumerate(columns):
            self.setColumnHidden(place, column not in shown)
            if column in shown:
                self.setColumnWidth(place, max(30, int(column.width * zoom) + spare * column.stretch // shares))
