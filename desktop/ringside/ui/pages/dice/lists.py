"""The favourites and the history."""

import time
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QKeyEvent, QPainter

from ringside.dice.notation import Roll
from ringside.engine.model.text import figure
from ringside.storage.dice_box import Favourite
from ringside.ui import theme
from ringside.ui.pages.dice.history import Rolled
from ringside.ui.widgets.basics import DELETE_KEYS
from ringside.ui.widgets.paint import RIGHT, strokes, width_of, write
from ringside.ui.widgets.painted_list import PaintedList

_CROSS = 28  # pixels at the right of a favourite, which remove it


class Favourites(PaintedList[Favourite]):
    ROW_HEIGHT = 28
    chosen = Signal(object)
    removed = Signal(object)

    def __init__(self) -> None:
        super().__init__("Favourites", "Save dice here to roll them with one click.")
        self.setAccessibleDescription("Enter rolls a favourite, and Delete removes it.")

    def spoken(self, row: Favourite) -> str:
        return f"{row.name} {row.notation}".strip()

    def paint_row(self, painter: QPainter, box: QRectF, row: Favourite) -> None:
        line = box.adjusted(6, 0, -_CROSS, 0)
        dice = min(width_of(row.notation, 13) + 10, line.width() / 2) if row.name else 0
        write(painter, line.adjusted(0, 0, -dice, 0), row.name or row.notation, 13, theme.TEXT, True)
        if row.name:
            write(painter, line.adjusted(line.width() - dice + 8, 0, 0, 0), row.notation, 13, theme.MUTED, align=RIGHT)
        strokes(painter, QPointF(box.right() - _CROSS / 2, box.center().y()), "-3,-3 3,3;-3,3 3,-3", theme.FAINT, 1.4)

    def choose(self, row: Favourite, from_right: float) -> None:
        if from_right < _CROSS:
            self.removed.emit(row)
        else:
            self.chosen.emit(row)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in DELETE_KEYS and self.currentIndex().isValid():
            self.removed.emit(self.rows[self.currentIndex().row()])
        else:
            super().keyPressEvent(event)


class History(PaintedList[Rolled]):
    ROW_HEIGHT = 44
    chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__("History", "Free rolls, from here and from the table.")
        self.setAccessibleDescription("Latest first. Enter shows a roll in the tray again.")
        self.in_the_air: Rolled | None = None  # it has its row already, so that the others do not move under a click

    def land(self) -> None:
        rolled, self.in_the_air = self.in_the_air, None
        self.renew(next(place for place, row in enumerate(self.rows) if row is rolled))

    def spoken(self, row: Rolled) -> str:
        return f"{row.title}: {self._working(row)}\n{', '.join(_when(row))}"

    def paint_row(self, painter: QPainter, box: QRectF, row: Rolled) -> None:
        total = "" if row is self.in_the_air else figure(row.roll.total)
        write(painter, box.adjusted(0, 0, -8, 0), total, 20, theme.TEXT, True, RIGHT)
        line = QRectF(box.left() + 6, box.top() + 4, box.width() - 24 - width_of(total, 20, True), 19)
        write(painter, line, row.title, 13, theme.legible(row.colour), True)
        working = self._working(row).rpartition(" = ")[0] if total else self._working(row)
        below = " · ".join(filter(None, (*_when(row), working)))
        write(painter, line.translated(0, 17), below, 12, theme.MUTED)

    def choose(self, row: Rolled, from_right: float) -> None:
        self.chosen.emit(row)

    def _working(self, row: Rolled) -> str:
        return "rolling…" if row is self.in_the_air else _worked(row.roll)


def _when(row: Rolled) -> list[str]:
    then = time.localtime(row.at)
    when = time.strftime("%H:%M" if then[:3] == time.localtime()[:3] else "%Y-%m-%d", then)
    return [when, "logged"] if row.logged else [when]


@lru_cache(maxsize=512)
def _worked(roll: Roll) -> str:
    """Remembered, as the whole history is listed again between a command and its first frame."""
    return roll.expression.working(roll.faces)
