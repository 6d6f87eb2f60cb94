"""A table of moves and their figures, which a screen reader can read and a user can sort."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QHeaderView, QTreeView

_ORDER, _ROW = Qt.ItemDataRole.UserRole, Qt.ItemDataRole.UserRole + 1


class Cell(NamedTuple):
    text: str
    figure: float | None = None  # to sort by, in place of the text
    colour: str = ""


class Figures(QTreeView):
    pointed_at = Signal(int)  # a row, numbered as it was given
    opened = Signal(int)

    def __init__(self, name: str, columns: Sequence[str], widest: Sequence[int]) -> None:
        super().__init__(rootIsDecorated=False, uniformRowHeights=True, allColumnsShowFocus=True)
        self.setAccessibleName(name)
        self._model = QStandardItemModel(0, len(columns), self)
        self._model.setHorizontalHeaderLabels(columns)
        self._model.setSortRole(_ORDER)
        self.setModel(self._model)
        self.setEditTriggers(QTreeView.EditTrigger.NoEditTriggers)
        header = self.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        for column in widest:
            header.setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        self.setSortingEnabled(True)
        self.selectionModel().currentChanged.connect(self._point)
        self.activated.connect(self._open)

    def show_rows(self, rows: Sequence[Sequence[Cell]]) -> None:
        self._model.setRowCount(0)
        for number, cells in enumerate(rows):
            self._model.appendRow([_item(number, cell) for cell in cells])
        self._model.sort(self.header().sortIndicatorSection(), self.header().sortIndicatorOrder())

    def point_at(self, row: int) -> None:
        for found in self._model.match(self._model.index(0, 0), _ROW, row, 1, Qt.MatchFlag.MatchExactly):
            self.setCurrentIndex(found)

    def _point(self) -> None:
        if self.currentIndex().isValid():
            self.pointed_at.emit(self.currentIndex().data(_ROW))

    def _open(self) -> None:
        self.opened.emit(self.currentIndex().data(_ROW))


def _item(row: int, cell: Cell) -> QStandardItem:
    item = QStandardItem(cell.text)
    item.setData(row, _ROW)
    item.setData(cell.text if cell.figure is None else float(cell.figure), _ORDER)
    if cell.figure is not None:
        item.setTextAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    if cell.colour:
        item.setForeground(QColor(cell.colour))
    return item
