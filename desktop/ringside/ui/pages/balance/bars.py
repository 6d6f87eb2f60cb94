"""Small painted charts for the Balance page."""

from collections import Counter

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ringside.engine.model.text import percent
from ringside.ui import theme
from ringside.ui.widgets.paint import CENTRE, RIGHT, rounded, write

ROW = 24


class Shares(QWidget):
    """A labelled bar for each share of a whole."""

    def __init__(self, title: str) -> None:
        super().__init__()
        self.setAccessibleName(title)
        self._rows: list[tuple[str, float, str]] = []

    def show_rows(self, rows: list[tuple[str, float, str]]) -> None:
        """Each is a title, a share and a colour."""
        self._rows = rows
        self.setFixedHeight(ROW * max(2, len(rows)))
        self.setAccessibleDescription(", ".join(f"{title} {percent(share)}" for title, share, _ in rows))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        left = self.width() * 0.42
        with QPainter(self) as painter:
            for place, (title, share, colour) in enumerate(self._rows):
                line, track = (
                    QRectF(0, place * ROW, self.width(), ROW),
                    QRectF(left, place * ROW + 6, self.width() - left - 50, 12),
                )
                write(painter, line.adjusted(0, 0, left - self.width() - 8, 0), title, 13, theme.TEXT)
                write(painter, line, percent(share), 13, theme.TEXT, True, RIGHT)
                rounded(painter, track, 4, theme.RAISED)
                rounded(painter, track.adjusted(0, 0, (share - 1) * track.width(), 0), 4, colour)


class Histogram(QWidget):
    MOST_BARS = 40

    def __init__(self, title: str) -> None:
        super().__init__()
        self.setAccessibleName(title)
        self.setMinimumHeight(84)
        self._counts: Counter[int] = Counter()

    def show_counts(self, counts: Counter[int]) -> None:
        self._counts = counts
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (values := sorted(self._counts.elements())):
            return
        low, high = values[0], values[len(values) * 995 // 1000]  # the few longest would squash the rest
        each = (high - low) // self.MOST_BARS + 1
        bars = Counter((value - low) // each for value in values if value <= high)
        pitch, height = self.width() / (max(bars) + 1), self.height() - 18
        with QPainter(self) as painter:
            for place, times in bars.items():
                tall = max(1, height * times / max(bars.values()))
                rounded(painter, QRectF(place * pitch + 1, height - tall, pitch - 2, tall), 2, theme.FOCUS)
            for place in range(0, max(bars) + 1, 1 + int(36 // pitch)):
                write(
                    painter,
                    QRectF((place + 0.5) * pitch - 20, height + 2, 40, 16),
                    str(low + place * each),
                    11,
                    theme.MUTED,
                    align=CENTRE,
                )
