"""Each fighter's figures for the match, side by side. It is painted, as dozens of labels are slow to make."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ringside.control.view import View
from ringside.engine.model.text import shortened
from ringside.ui import theme
from ringside.ui.widgets.paint import RIGHT, width_of, write

SIZE, ROW, GAP = 12, 18, 24


class Scoreboard(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Statistics")
        self._titles: list[str] = []
        self._columns: list[tuple[float, str, list[str]]] = []  # a right edge, a colour, and a name over figures

    def show_match(self, match: View) -> None:
        state, events = match.state, match.history.events
        figures = [
            (each, match.game.presentation.statistics(events, each)) for each in (state.present if state.round else ())
        ]
        self._titles, self._columns = list(figures[0][1]) if figures else [], []
        right = max((width_of(title, SIZE) for title in self._titles), default=0)
        for fighter, own in figures:
            name = shortened(fighter.name, 60 // len(figures))
            right += GAP + max(width_of(name, SIZE, True), *(width_of(text, SIZE) for text in own.values()))
            self._columns.append((right, fighter.colour, [name, *own.values()]))
        self.setFixedSize(round(right) + 1, ROW * (len(self._titles) + 1))
        said = (f"{each.name}: " + ", ".join(map(" ".join, own.items())) for each, own in figures)
        self.setAccessibleDescription(". ".join(said))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for line, title in enumerate(self._titles, 1):
                write(painter, QRectF(0, line * ROW, self.width(), ROW), title, SIZE, theme.MUTED)
            for right, colour, cells in self._columns:
                for line, text in enumerate(cells):
                    ink = theme.TEXT if line else theme.legible(colour)
                    write(painter, QRectF(0, line * ROW, right, ROW), text, SIZE, ink, not line, RIGHT)
