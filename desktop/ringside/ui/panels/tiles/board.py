"""Groups of tiles under headings: each move's title, its odds or the reason that it is dimmed, and its key."""

from contextlib import nullcontext

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QCursor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from ringside.engine.model.command import Command
from ringside.engine.model.display import Offer
from ringside.ui import theme
from ringside.ui.panels.tiles.art import USUAL, Look, Shape, fill_of, picture
from ringside.ui.panels.tiles.layout import Arrangement, Box, Groups, Item, arrange
from ringside.ui.panels.tiles.tile import NOWHERE, Tile, look_of
from ringside.ui.widgets.layouts import offstage
from ringside.ui.widgets.paint import write
lazy from ringside.engine.model.odds import Odds

MOST_SPARE = 40
Name = tuple[str, str]  # a move's title, and its key or verb, as two moves on a sheet may share a title


class TileBoard(QWidget):
    """A move keeps its widget from turn to turn, and with it the focus or a press."""

    chosen = Signal(object)

    def __init__(self, most_across: int = 6) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.masked = False  # the moves are secret picks
        self.tiles: dict[Name, Tile] = {}
        self._most_across, self._sizes = most_across, USUAL
        self._spare: dict[Name, Tile] = {}
        self._odds: dict[Command, Odds] = {}
        self._offers: list[Offer] = []
        self._groups: Groups = ()
        self._arrangement = Arrangement({}, {}, [], 0)
        self._families: dict[Box, Look] = {}

    def show_offers(self, groups: dict[str, list[Offer]]) -> None:
        self._offers = [offer for group in groups.values() for offer in group]
        self._groups = tuple(
            (title, tuple(Item(look_of(each), each.family, each.minor) for each in group))
            for title, group in groups.items()
        )
        pressable = {_name(offer): offer for offer in self._offers if not (offer.minor and offer.reason)}
        with offstage(self) if len(pressable.keys() - self.tiles.keys()) > 2 else nullcontext():
            self._swap(pressable)
            self.show_odds(self._odds)

    def show_odds(self, odds: dict[Command, Odds]) -> None:
        self._odds = odds
        for tile in self.tiles.values():
            tile.show_offer(tile.offer, self._odds_for(tile))
        self._arrange()

    def set_zoom(self, zoom: float) -> None:
        self._sizes = USUAL.zoomed(zoom)
        self._arrange()
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(self._sizes.narrowest, self._arrangement.least_height)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        due, ratio, sizes = event.region(), self.devicePixelRatioF(), self._sizes
        with QPainter(self) as painter:

            def draw(look: Look, place: Box, ground: str) -> None:
                if due.intersects(QRect(*place)):
                    left, top, width, height = place
                    painter.drawPixmap(left, top, picture(look, width, height, sizes, ratio, ground))

            painter.fillRect(event.rect(), QColor(theme.PANEL))
            for place, text, is_heading in self._arrangement.texts:
                size = sizes.text - 1 if is_heading else sizes.text
                write(painter, QRectF(*place), text, size, theme.MUTED, is_heading)
            for place, look in self._families.items():
                draw(look, place, theme.PANEL)
            for tile in self.tiles.values():
                shared = tile.offer.family and not tile.offer.minor
                draw(
                    tile.look,
                    tile.place,
                    fill_of(tile.look._replace(lit=False), theme.PANEL) if shared else theme.PANEL,
                )

    def _odds_for(self, tile: Tile) -> Odds | None:
        if tile.offer.reason:
            return None
        if not self._odds:  # the last stay for the moment that the next take, or all would blink
            return None if tile.odds and tile.odds.by_card else tile.odds
        found = [self._odds.get(command) for command in tile.offer.choices.values()]
        alike = len({each.brief if each else None for each in found}) == 1
        return found[0] if alike else None

    def _swap(self, offers: dict[Name, Offer]) -> None:
        shown, self.tiles = self.tiles, {}
        for name, offer in offers.items():
            tile = self.tiles[name] = shown.pop(name) if name in shown else self._bring_out(name, offer)
            tile.offer = offer
        for tile in shown.values():
            tile.hide()
            tile.put(NOWHERE)
            tile.odds = None
        self._spare |= shown
        while len(self._spare) > MOST_SPARE:
            self._spare.pop(next(iter(self._spare))).deleteLater()

    def _bring_out(self, name: Name, offer: Offer) -> Tile:
        if not (tile := self._spare.pop(name, None)):
            tile = Tile(offer, self)
            tile.clicked.connect(self._clicked)
        tile.show()
        return tile

    def _clicked(self) -> None:
        tile = self.sender()
        if isinstance(tile, Tile) and not tile.isHidden():  # the press may have landed the dice, and changed the board
            if self.masked and tile.underMouse():  # the pointer, left on the tile, would give the pick away
                QCursor.setPos(self.mapToGlobal(QPoint(self.width() // 2, -self._sizes.gap)))
            self.chosen.emit(tile.offer)

    def _arrange(self) -> None:
        old, new = self._arrangement, arrange(self._groups, self.width(), self.height(), self._most_across, self._sizes)
        self._arrangement = new
        for number, place in new.places.items():
            self.tiles[_name(self._offers[number])].put(place)
        families = {place: self._family_look(self._offers[moves[0]]) for moves, place in new.families.items()}
        for place, _ in families.items() ^ self._families.items():
            self.update(*place)
        self._families = families
        if new.texts != old.texts:
            self.setAccessibleDescription(" ".join(each.text for each in new.texts if not each.is_heading))
            for text in set(old.texts) ^ set(new.texts):
                self.update(*text.place)
        if new.least_height != old.least_height:
            self.updateGeometry()

    def _family_look(self, first: Offer) -> Look:
        look = self.tiles[_name(first)].look
        return look._replace(shape=Shape.FAMILY, title=first.family, key="", lit=False, focused=False)


def _name(offer: Offer) -> Name:
    return offer.title, offer.key or next(iter(offer.choices.values())).verb
