"""The rolls of a move in a row of cells, each with what the typed line gives for it."""

from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from ringside.ui import theme
from ringside.ui.widgets.paint import rounded, width_of, write

NARROWEST, WIDEST, HEIGHT, GAP, PAD = 130, 260, 74, 6, 10


class Cell(NamedTuple):
    title: str
    whose: str
    colour: str
    reading: str  # what was typed for it, or what is wanted
    given: bool
    is_next: bool
    wrong: bool


class RollCells(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Rolls")
        self.cells: list[Cell] = []
        self._zoom = 1.0
        self._across = self._lines = 1

    def show_cells(self, cells: list[Cell]) -> None:
        if cells != self.cells:
            self.cells = cells
            self.setAccessibleDescription(". ".join(f"{each.whose}, {each.title}: {each.reading}" for each in cells))
            self._arrange()

    def set_zoom(self, zoom: float) -> None:
        self._zoom = zoom
        self._arrange()
        self.updateGeometry()

    def minimumSizeHint(self) -> QSize:
        return QSize(NARROWEST, ceil((self._lines * (HEIGHT + GAP) - GAP) * self._zoom))

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        pitch = min(self._room / self._across, max(WIDEST, self._wanted) + GAP)
        with QPainter(self) as painter:
            painter.scale(self._zoom, self._zoom)
            for place, cell in enumerate(self.cells):
                line, column = divmod(place, self._across)
                _paint(painter, QRectF(column * pitch, line * (HEIGHT + GAP), pitch - GAP, HEIGHT), cell)

    @property
    def _room(self) -> float:
        return self.width() / self._zoom + GAP

    @property
    def _wanted(self) -> float:
        widths = (
            max(width_of(cell.title, 13, True), width_of(cell.whose, 12), width_of(cell.reading, 12))
            for cell in self.cells
        )
        return max(NARROWEST, max(widths, default=0) + 2 * PAD)

    def _arrange(self) -> None:
        count = max(1, len(self.cells))
        lines = ceil(count / max(1, int(self._room // (self._wanted + GAP))))
        self._across = ceil(count / lines)
        if lines != self._lines:
            self._lines = lines
            self.updateGeometry()
        self.update()


def _paint(painter: QPainter, box: QRectF, cell: Cell) -> None:
    edge = theme.LINE
    if cell.wrong:
        edge = theme.BAD
    elif cell.is_next:
        edge = theme.FOCUS
    rounded(painter, box, 8, theme.RAISED if cell.given else theme.DIMMED, edge)
    line = QRectF(box.left() + PAD, box.top() + 6, box.width() - 2 * PAD, 18)
    write(painter, line, cell.title, 13, theme.TEXT, True)
    write(painter, line.translated(0, 18), cell.whose, 12, theme.legible(cell.colour) if cell.colour else theme.MUTED)
    if cell.given:
        write(painter, line.translated(0, 41), cell.reading, 16, theme.TEXT, True)
    else:
        write(painter, line.translated(0, 41), cell.reading, 12, theme.BAD if cell.wrong else theme.MUTED)
