"""The side rail of pages."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame

from ringside.ui import theme
from ringside.ui.widgets.basics import STRETCH, Button, column
from ringside.ui.widgets.paint import CENTRE, rounded, strokes, write

ICONS = {
    "Table": "9,0 17,4.5 17,13.5 9,18 1,13.5 1,4.5 9,0;1,4.5 9,9 17,4.5;9,9 9,18",
    "New": "9,2 9,16;2,9 16,9",
    "Fighters": "9,0 12,1.2 13,4.5 12,7.5 9,9 6,7.5 5,4.5 6,1.2 9,0;1,18 2,14 5,12 13,12 16,14 17,18",
    "Matches": "2,0 16,0 16,18 2,18 2,0;6,5 12,5;6,9 12,9;6,13 10,13",
    "Dice": "1,1 17,1 17,17 1,17 1,1;5,5 5.5,5.5;9,9 9.3,9.3;12.5,12.5 13,13",
    "House": "0,9 9,1 18,9;3,7 3,17 15,17 15,7;7,17 7,11 11,11 11,17",
    "Rules": "9,3 5,1 0,1 0,15 5,15 9,17 13,15 18,15 18,1 13,1 9,3 9,17",
}


class _Stop(Button):
    def paintEvent(self, event: QPaintEvent) -> None:
        colour = theme.TEXT if self.isChecked() or self.underMouse() else theme.MUTED
        with QPainter(self) as painter:
            fill = theme.RAISED if self.isChecked() else "transparent"
            rounded(painter, QRectF(self.rect()), 9, fill, theme.FOCUS if self.hasFocus() else "")
            strokes(painter, QPointF(self.width() / 2 - 9, 11), ICONS[self.text()], colour)
            write(painter, QRectF(0, 35, self.width(), 16), self.text(), 11, colour, align=CENTRE)


class Rail(QFrame):
    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("kind", "rail")
        self.stops = {name: _Stop(name) for name in ICONS}
        for stop in self.stops.values():
            stop.setCheckable(True)
            stop.setFixedSize(64, 60)
            stop.setAttribute(Qt.WidgetAttribute.WA_Hover)
            stop.clicked.connect(self._clicked)
        self.setLayout(column(6, *self.stops.values(), STRETCH, gap=3, margin=6))

    def mark(self, page: str) -> None:
        for name, stop in self.stops.items():
            stop.setChecked(name == page)

    def _clicked(self) -> None:
        self.chosen.emit(next(name for name, stop in self.stops.items() if stop is self.sender()))
