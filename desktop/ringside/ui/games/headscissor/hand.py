"""One fighter's playing card, face down until it may be seen."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton

from ringside.engine.model.rolls import card_name
from ringside.ui import theme
from ringside.ui.tray.drawing.marks import card_back, card_front
from ringside.ui.tray.pieces import card_ink
from ringside.ui.widgets.paint import CENTRE, rounded, width_of, write

WIDTH, HEIGHT = 118, 150
CARD = QRectF(23, 5, 72, 102)
NAME_SIZE, LINE = 13, 17


class Held(NamedTuple):
    name: str = ""
    colour: str = ""
    status: str = ""
    drawn: bool = False
    face: str = ""  # the card if it may be seen, so that the widget never holds a secret
    active: bool = False


class Hand(QAbstractButton):
    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.held = Held()
        self.set_zoom(1.0)

    @property
    def face(self) -> str:
        return self.held.face

    def set_zoom(self, zoom: float) -> None:
        self._zoom = zoom
        self.setFixedSize(round(WIDTH * zoom), round(HEIGHT * zoom))

    def show_hand(self, held: Held) -> None:
        if held == self.held:
            return
        self.held = held
        unseen = "Face down" if held.drawn else "Not drawn"
        self.setAccessibleName(f"{held.name}'s card")
        self.setAccessibleDescription(f"{card_name(held.face) if held.face else unseen}. {held.status}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        held = self.held
        with QPainter(self) as painter:
            painter.scale(self._zoom, self._zoom)
            if held.active or self.hasFocus():
                ring = theme.FOCUS if self.hasFocus() else held.colour
                rounded(painter, CARD.adjusted(-5, -5, 5, 5), 13, "transparent", ring, 2)
            self._paint_words(painter)
            if not held.drawn:
                rounded(painter, CARD, 9, theme.DIMMED, theme.HOVER)
                return
            rounded(painter, CARD, 9, theme.CHALK if held.face else held.colour)
            painter.translate(CARD.center())
            painter.scale(CARD.height() * 0.56, CARD.height() * 0.56)
            if held.face:
                painter.fillPath(card_front(held.face), QColor(card_ink(held.face)))
            else:
                painter.fillPath(card_back(), QColor(theme.CHALK))

    def _paint_words(self, painter: QPainter) -> None:
        """A long name takes the line of the status too, which the fighter's tracker card repeats."""
        held, colour = self.held, theme.legible(self.held.colour)
        first = QRectF(0, CARD.bottom() + 8, WIDTH, LINE)
        second = first.translated(0, LINE)
        words, split = held.name.split(), len(held.name.split())
        while split > 1 and width_of(" ".join(words[:split]), NAME_SIZE, True) > WIDTH:
            split -= 1
        write(painter, first, " ".join(words[:split]), NAME_SIZE, colour, True, CENTRE)
        if words[split:]:
            write(painter, second, " ".join(words[split:]), NAME_SIZE, colour, True, CENTRE)
        else:
            write(painter, second, held.status, 12, theme.MUTED, align=CENTRE)
