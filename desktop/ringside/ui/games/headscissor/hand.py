"""One fighter's playing card, face down until it may be seen."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton

from ringside.engine.model.rolls import card_name
from ringside.ui import theme
from ringside.ui.tray.drawing.marks import card_back, card_front
from ringside.ui.tray.pieces import card_ink
from ringside.ui.widgets.paint import CENTRE, rounded, write

WIDTH, HEIGHT = 88, 124


class Hand(QAbstractButton):
    def __init__(self) -> None:
        super().__init__()
        self.setFixedSize(WIDTH + 22, HEIGHT + 50)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._name = self._colour = self._status = self.face = ""
        self._drawn = self._active = False

    def show_hand(self, name: str, colour: str, status: str, drawn: bool, face: str, active: bool) -> None:
        """`face` is the card if it may be seen, so that this widget never holds a secret."""
        shown = name, colour, status, drawn, face, active
        if shown == (self._name, self._colour, self._status, self._drawn, self.face, self._active):
            return
        self._name, self._colour, self._status, self._drawn, self.face, self._active = shown
        self.setAccessibleName(f"{name}'s card")
        self.setAccessibleDescription(f"{card_name(face) if face else 'Face down' if drawn else 'Not drawn'}. {status}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        card = QRectF((self.width() - WIDTH) / 2, 5, WIDTH, HEIGHT)
        with QPainter(self) as painter:
            if self._active or self.hasFocus():
                rounded(
                    painter,
                    card.adjusted(-5, -5, 5, 5),
                    13,
                    "transparent",
                    theme.FOCUS if self.hasFocus() else self._colour,
                    2,
                )
            rounded(
                painter,
                card,
                9,
                theme.CHALK if self.face else self._colour if self._drawn else theme.DIMMED,
                "" if self._drawn else theme.HOVER,
            )
            write(
                painter,
                QRectF(0, HEIGHT + 13, self.width(), 18),
                self._name,
                13,
                theme.legible(self._colour),
                True,
                CENTRE,
            )
            write(painter, QRectF(0, HEIGHT + 31, self.width(), 16), self._status, 12, theme.MUTED, align=CENTRE)
            if self._drawn:
                painter.translate(card.center())
                painter.scale(HEIGHT * 0.56, HEIGHT * 0.56)
                painter.fillPath(
                    card_front(self.face) if self.face else card_back(),
                    QColor(card_ink(self.face) if self.face else theme.CHALK),
                )
