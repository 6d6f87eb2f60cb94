"""Moves as tiles: a title, its odds or the reason that it is dimmed, and its key."""

from contextlib import nullcontext
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QPoint, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QCursor,
    QEnterEvent,
    QFocusEvent,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QAbstractButton, QWidget

from ringside.engine.model.command import Command
from ringside.engine.model.display import Offer
from ringside.ui import theme
from ringside.ui.table.panels.tile_art import LINE, TOP, Look, lines_of, picture
from ringside.ui.widgets.basics import ENTER_KEYS, tip
from ringside.ui.widgets.layouts import offstage
from ringside.ui.widgets.paint import write

if TYPE_CHECKING:
    from ringside.engine.model.odds import Odds

GAP, HEADING, NARROWEST = 6, 22, 122
MOST_SPARE = 40
ROOMY = 770  # the height of a window in which odds get a line of their own


class Tile(QAbstractButton):
    """A dimmed tile can still be pressed, so that it can explain itself. Its board paints it, with all the rest."""

    def __init__(self, offer: Offer, board: "TileBoard") -> None:
        super().__init__(board)
        self.setUpdatesEnabled(False)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(offer.title)
        self.offer, self.place = offer, (0, 0, 0, 0)
        self.odds: Odds | None = None
        self.look = Look("", "", "", False)

    def show_offer(self, offer: Offer, odds: "Odds | None", odds_line: bool) -> bool:
        """Say whether it now looks different."""
        caption = offer.reason.rstrip(".") or offer.hint
        if (caption, odds) != (self.look.caption, self.odds):
            self.setAccessibleDescription(f"{caption} {odds.in_full}" if odds else caption)
        before, self.offer, self.odds = self.look, offer, odds
        self.look = Look(
            offer.title,
            offer.key,
            caption,
            bool(offer.reason),
            before.lit,
            before.focused,
            (odds.brief if odds_line else odds.briefest) if odds else "",
            odds_line and not offer.reason,
            bool(odds and (odds.finishes or odds.backfires)),
        )
        if before.lit:
            self._explain()
        return self.look != before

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
        self.look = look
        if board := self.parentWidget():
            board.update(*self.place)


class TileBoard(QWidget):
    """Groups of tiles under headings. A move keeps its widget from turn to turn, and with it the focus or a press."""

    chosen = Signal(object)

    def __init__(self, most_across: int = 6) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._most_across = most_across
        self.masked = self.wants_odds = False
        self._odds: dict[Command, Odds] = {}
        self.tiles: dict[tuple[str, str], Tile] = {}
        self._groups: dict[str, list[Tile]] = {}
        self._spare: dict[tuple[str, str], Tile] = {}
        self._headings: list[tuple[int, str]] = []
        self._height, self._odds_line = 0, False

    def show_offers(self, groups: dict[str, list[Offer]]) -> None:
        # Two moves on a sheet may share a name.
        offers = {(offer.title, offer.key): offer for group in groups.values() for offer in group}
        with offstage(self) if len(offers.keys() - self.tiles.keys()) > 2 else nullcontext():
            self._swap(offers)
            self._groups = {title: [self.tiles[each.title, each.key] for each in own] for title, own in groups.items()}
            self.show_odds(self._odds)

    def show_odds(self, odds: "dict[Command, Odds]") -> None:
        """Of several targets, a tile has the first one's."""
        self._odds, changed = odds, QRect()
        for tile in self.tiles.values():
            offer, own = tile.offer, tile.odds  # the last stay for the moment that the next take, or all would blink
            if odds or offer.reason:
                first = next(iter(offer.choices.values()), None)
                own = None if offer.reason or not first else odds.get(first)
            if tile.show_offer(offer, own, self._odds_line):
                changed |= QRect(*tile.place)
        self.update(changed)
        self._arrange()

    def minimumSizeHint(self) -> QSize:
        return QSize(NARROWEST, self._height)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def showEvent(self, event: QShowEvent) -> None:
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        due, ratio = event.rect(), self.devicePixelRatioF()
        top, bottom = due.top(), due.bottom()
        with QPainter(self) as painter:
            painter.fillRect(due, QColor(theme.PANEL))
            for y, title in self._headings:
                if y <= bottom and top < y + HEADING:
                    write(painter, QRectF(0, y, self.width(), HEADING - 4), title.upper(), 11, theme.MUTED, True)
            for tile in self.tiles.values():
                x, y, width, height = tile.place
                if y <= bottom and top < y + height:
                    painter.drawPixmap(x, y, picture(tile.look, width, height, ratio, theme.PANEL))

    def _swap(self, offers: dict[tuple[str, str], Offer]) -> None:
        shown, self.tiles = self.tiles, {}
        for name, offer in offers.items():
            tile = self.tiles[name] = shown.pop(name) if name in shown else self._bring_out(name, offer)
            tile.offer = offer
        for tile in shown.values():
            self.update(*tile.place)
            tile.hide()
            tile.odds, tile.place = None, (0, 0, 0, 0)
        self._spare |= shown
        while len(self._spare) > MOST_SPARE:
            self._spare.pop(next(iter(self._spare))).deleteLater()

    def _bring_out(self, name: tuple[str, str], offer: Offer) -> Tile:
        if not (tile := self._spare.pop(name, None)):
            tile = Tile(offer, self)
            tile.clicked.connect(self._clicked)
        tile.show()
        return tile

    def _clicked(self) -> None:
        tile = self.sender()
        if isinstance(tile, Tile) and not tile.isHidden():  # the press may have landed the dice, and changed the board
            if self.masked and tile.underMouse():  # the pointer, left on the tile, would give the pick away
                QCursor.setPos(self.mapToGlobal(QPoint(self.width() // 2, -GAP)))
            self.chosen.emit(tile.offer)

    def _fit(self) -> None:
        odds_line, self._odds_line = self._odds_line, self.wants_odds and self.window().height() >= ROOMY
        self._arrange() if odds_line == self._odds_line else self.show_odds(self._odds)

    def _arrange(self) -> None:
        across = max(1, min(self._most_across, (self.width() + GAP) // (NARROWEST + GAP)))
        pitch = (self.width() + GAP) / across
        width, y, headings, moved = int(pitch - GAP), 0, [], QRect()
        for title, tiles in self._groups.items():
            if title:
                headings.append((y, title))
                y += HEADING - 2
            for first in range(0, len(tiles), across):
                line = tiles[first : first + across]
                lines = [lines_of(each.look.caption, width) + each.look.odds_line for each in line]
                height = TOP + 7 + LINE * max(1 + self._odds_line, *lines)  # dimming a row does not move those below
                for column, tile in enumerate(line):
                    if (place := (round(column * pitch), y, width, height)) != tile.place:
                        moved |= QRect(*tile.place) | QRect(*place)
                        tile.place = place
                        tile.setGeometry(*place)
                y += height + GAP
        for top, _ in {*headings} ^ {*self._headings}:
            moved |= QRect(0, top, self.width(), HEADING)
        self._headings = headings
        self.update(moved)
        if y - GAP != self._height:
            self._height = y - GAP
            self.updateGeometry()
