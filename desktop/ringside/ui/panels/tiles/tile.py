"""One move's button."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QEnterEvent, QFocusEvent, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from ringside.engine.model.display import Offer
from ringside.ui.panels.keys import key_name
from ringside.ui.panels.tiles.art import Look, Shape
from ringside.ui.panels.tiles.layout import Box
from ringside.ui.widgets.basics import ENTER_KEYS, tip
lazy from ringside.engine.model.odds import Odds

NOWHERE = (0, 0, 0, 0)


def look_of(offer: Offer) -> Look:
    shape = Shape.CHIP if offer.family or offer.minor else Shape.TILE
    return Look(shape, offer.title, key_name(offer.key), offer.reason.rstrip(".") or offer.hint, bool(offer.reason))


class Tile(QAbstractButton):
    """A dimmed tile can still be pressed, so that it can explain itself. Its board paints it, with all the rest."""

    def __init__(self, offer: Offer, board: QWidget) -> None:
        super().__init__(board)
        self.setUpdatesEnabled(False)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(offer.title)
        self.offer = offer
        self.place: Box = NOWHERE
        self.odds: Odds | None = None
        self.look = Look(Shape.TILE, "")

    def show_offer(self, offer: Offer, odds: Odds | None) -> None:
        look = look_of(offer)._replace(lit=self.look.lit, focused=self.look.focused)
        if (look.caption, odds) != (self.look.caption, self.odds):
            self.setAccessibleDescription(f"{look.caption} {odds.in_full}" if odds else look.caption)
        if odds:
            look = look._replace(odds=(odds.brief, odds.briefest), notable=bool(odds.finishes or odds.backfires))
        self.offer, self.odds = offer, odds
        if look.lit:
            self._explain()
        self._renew(look)

    def put(self, place: Box) -> None:
        if place != self.place:
            self._repaint()
            self.place = place
            self.setGeometry(*place)
            self._repaint()

    def enterEvent(self, event: QEnterEvent) -> None:
        self._explain()
        self._renew(self.look._replace(lit=True))

    def leaveEvent(self, event: QEvent) -> None:
        self._renew(self.look._replace(lit=False))

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._renew(self.look._replace(focused=True))

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._renew(self.look._replace(focused=False))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Qt wants one of every button."""

    def _explain(self) -> None:
        offer, odds = self.offer, self.odds.in_full if self.odds else ""
        tip(self, "\n".join(filter(None, (offer.title, offer.hint, offer.help, offer.reason, odds))))

    def _renew(self, look: Look) -> None:
        if look != self.look:
            self.look = look
            self._repaint()

    def _repaint(self) -> None:
        if board := self.parentWidget():
            board.update(*self.place)
