"""Who acts when, in a match of three or more."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ringside.engine.model.state import Fighter
from ringside.ui import theme
from ringside.ui.widgets.paint import CENTRE, rounded, width_of, write

TITLE = "TURN ORDER"
HEIGHT, ARROW, PAD = 24, 16, 10


class TurnOrder(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Turn order")
        self._fighters: list[tuple[str, str]] = []  # each one's name and colour
        self.set_zoom(1.0)

    def show_order(self, fighters: Sequence[Fighter]) -> None:
        if (shown := [(each.name, each.colour) for each in fighters]) != self._fighters:
            self._fighters = shown
            self.setAccessibleDescription(", then ".join(name for name, _ in shown))
            self.update()

    def set_zoom(self, zoom: float) -> None:
        self._size = round(12 * zoom)
        self.setFixedHeight(round(HEIGHT * zoom))

    def paintEvent(self, event: QPaintEvent) -> None:
        size, tall = self._size, self.height()
        wanted = [width_of(name, size, True) + 2 * PAD for name, _ in self._fighters]
        room = self.width() - ARROW * (len(wanted) - 1)
        x = width_of(TITLE, size - 1, True) + PAD
        if x + sum(wanted) > room:  # the names need the title's room
            x = 0
        with QPainter(self) as painter:
            if x:
                write(painter, QRectF(0, 0, x, tall), TITLE, size - 1, theme.MUTED, True)
            widest = _widest(wanted, room - x)
            for place, (name, colour) in enumerate(self._fighters):
                box = QRectF(x, 0, min(widest, wanted[place]), tall)
                if place:
                    write(painter, QRectF(x - ARROW, 0, ARROW, tall), "›", size, theme.MUTED, True, CENTRE)
                    fill, ink = theme.RAISED, theme.legible(colour)
                else:
                    fill, ink = colour, theme.ink_on(colour)
                rounded(painter, box, tall / 2, fill, theme.EDGE)
                write(painter, box.adjusted(PAD, 0, -PAD, 0), name, size, ink, True, CENTRE)
                x = box.right() + ARROW


def _widest(wanted: list[float], room: float) -> float:
    """The width to which only the longest must be cut for all to fit."""
    for place, width in enumerate(sorted(wanted)):
        share = room / (len(wanted) - place)
        if width > share:
            return share
        room -= width
    return max(wanted, default=0)
