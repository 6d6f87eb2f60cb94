"""Moves as tiles: a title, its odds or the reason that it is dimmed, and its key."""

from functools import lru_cache, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QCursor,
    QEnterEvent,
    QFontMetrics,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QAbstractButton, QWidget

from ringside.engine.command import Command
from ringside.engine.discretion import veiled
from ringside.engine.view import Offer
from ringside.ui import theme
from ringside.ui.widgets.basics import ENTER_KEYS, tip
from ringside.ui.widgets.paint import RIGHT, remembered, rounded, width_of, write

GAP, HEADING, NARROWEST, LINE, TOP = 6, 22, 122, 15, 24
_WRAP = Qt.AlignmentFlag.AlignTop | Qt.TextFlag.TextWordWrap


if TYPE_CHECKING:
    from ringside.engine.odds.actions import Odds

MOST_SPARE = 40
ROOMY = 770  # the height of a window in which odds get a line of their own


class Tile(QAbstractButton):
    """A dimmed tile can still be pressed, so that it can explain itself."""

    def __init__(self, offer: Offer, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(veiled(offer.title))
        self.offer = offer
        self.odds: Odds | None = None
        self.odds_line = False
        self._describe()

    @property
    def caption(self) -> str:
        return veiled(self.offer.reason.rstrip(".") or self.offer.hint)

    def show_offer(self, offer: Offer) -> None:
        old, self.offer = self.offer, offer
        if (old.hint, old.reason, old.key) != (offer.hint, offer.reason, offer.key):
            self._describe()
            self.update()

    def show_odds(self, odds: "Odds | None") -> None:
        if odds != self.odds:
            self.odds = odds
            self._describe()
            self.update()

    def lines_needed(self, width: int) -> int:
        return _lines(self.caption, width - 18) + (self.odds_line and not self.offer.reason)

    def _describe(self) -> None:
        self.setAccessibleDescription(f"{self.caption} {veiled(self.odds.in_full) if self.odds else ''}".strip())
        if self.underMouse():
            self._explain()

    def enterEvent(self, event: QEnterEvent) -> None:
        self._explain()

    def _explain(self) -> None:
        offer, odds = self.offer, self.odds.in_full if self.odds else ""
        tip(self, "\n".join(filter(None, (offer.title, offer.hint, offer.help, offer.reason, odds))))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        offer = self.offer
        fill = theme.DIMMED if offer.reason else theme.HOVER if self.underMouse() or self.isDown() else theme.RAISED
        odds = self.odds and (self.odds.brief, self.odds.briefest, self.odds_line)
        remembered(
            self,
            (offer.title, offer.key, self.caption, fill, self.hasFocus(), odds),
            theme.PANEL,
            partial(self._draw, fill),
        )

    def _draw(self, fill: str, painter: QPainter) -> None:
        offer, box = self.offer, QRectF(self.rect())
        rounded(painter, box, 8, fill, theme.FOCUS if self.hasFocus() else "" if offer.reason else theme.EDGE)
        top = QRectF(10, 6, box.width() - 20, 18)
        taken = 14.0
        if odds := self.odds:
            colour = theme.WARN if odds.finishes or odds.backfires else theme.FOCUS
            if self.odds_line:
                write(painter, QRectF(10, box.height() - LINE - 6, box.width() - 14, LINE), odds.brief, 11, colour)
            elif width_of(offer.title, 13, True) + (figure := width_of(odds.briefest, 11) + 3) + taken <= top.width():
                write(painter, top.adjusted(0, 0, -taken, 0), odds.briefest, 11, colour, align=RIGHT)
                taken += figure
            elif _lines(f"{self.caption}  {odds.briefest}", self.width() - 18) * LINE + TOP < self.height():
                write(
                    painter,
                    QRectF(10, box.height() - LINE - 6, top.width(), LINE),
                    odds.briefest,
                    11,
                    colour,
                    align=RIGHT,
                )
        write(
            painter,
            top.adjusted(0, 0, -taken, 0),
            offer.title,
            13,
            theme.FAINT if offer.reason else theme.TEXT,
            True,
        )
        if not offer.reason:
            write(painter, top, offer.key, 11, theme.MUTED, align=RIGHT)
        painter.setFont(theme.font(12))
        painter.setPen(QColor(theme.FAINT if offer.reason else theme.MUTED))
        painter.drawText(QRectF(10, TOP, box.width() - 18, box.height() - TOP - 3), _WRAP, self.caption)


@lru_cache(maxsize=512)
def _lines(text: str, width: int) -> int:
    metrics = QFontMetrics(theme.font(12))
    return max(1, min(3, round(metrics.boundingRect(QRect(0, 0, width, 0), _WRAP, text).height() / metrics.height())))


class TileBoard(QWidget):
    """Groups of tiles under headings. A tile keeps its widget from turn to turn, so that little is repainted."""

    chosen = Signal(object)

    def __init__(self, most_across: int = 6) -> None:
        super().__init__()
        self._most_across = most_across
        self.masked = self.wants_odds = False
        self._odds: dict[Command, Odds] = {}
        self.tiles: dict[tuple[str, str], Tile] = {}
        self._groups: dict[str, list[Tile]] = {}
        self._spare: dict[tuple[str, str], Tile] = {}
        self._headings: list[tuple[int, str]] = []
        self._height = 0

    def show_offers(self, groups: dict[str, list[Offer]]) -> None:
        old, self.tiles, self._groups = self._spare | self.tiles, {}, {}
        for title, offers in groups.items():
            for offer in offers:
                name = offer.title, offer.key  # two moves on a sheet may share a name
                if tile := old.pop(name, None):
                    tile.show_offer(offer)
                else:
                    tile = Tile(offer, self)
                    tile.clicked.connect(self._clicked)
                if tile.isHidden():
                    tile.show()
                self.tiles[name] = tile
                self._groups.setdefault(title, []).append(tile)
        for tile in old.values():
            tile.hide()
            tile.odds = None
        self._spare = old
        while len(old) > MOST_SPARE:
            old.pop(next(iter(old))).deleteLater()
        self._arrange()
        self.show_odds(self._odds)

    def show_odds(self, odds: "dict[Command, Odds]") -> None:
        """Of several targets, a tile has the first one's."""
        self._odds = odds
        for tile in self.tiles.values():
            first = next(iter(tile.offer.choices.values()), None)
            if odds or tile.offer.reason:  # the last ones stay for the moment that the next take, or all would blink
                tile.show_odds(None if tile.offer.reason or not first else odds.get(first))

    def minimumSizeHint(self) -> QSize:
        return QSize(NARROWEST, self._height)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def showEvent(self, event: QShowEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for y, title in self._headings:
                write(painter, QRectF(0, y, self.width(), HEADING - 4), title.upper(), 11, theme.MUTED, True)

    def _clicked(self) -> None:
        tile = self.sender()
        if isinstance(tile, Tile) and not tile.isHidden():  # the press may have landed the dice, and changed the board
            if self.masked and tile.underMouse():  # the pointer, left on the tile, would give the pick away
                QCursor.setPos(self.mapToGlobal(QPoint(self.width() // 2, -GAP)))
            self.chosen.emit(tile.offer)

    def _arrange(self) -> None:
        across = max(1, min(self._most_across, (self.width() + GAP) // (NARROWEST + GAP)))
        pitch = (self.width() + GAP) / across
        width, y, headings = int(pitch - GAP), 0, []
        for tile in self.tiles.values():
            tile.odds_line = self.wants_odds and self.window().height() >= ROOMY
        for title, tiles in self._groups.items():
            if title:
                headings.append((y, title))
                y += HEADING - 2
            for first in range(0, len(tiles), across):
                line = tiles[first : first + across]
                height = TOP + 7 + LINE * max(tile.lines_needed(width) for tile in line)
                for place, tile in enumerate(line):
                    tile.setGeometry(round(place * pitch), y, width, height)
                y += height + GAP
        if (headings, y - GAP) != (self._headings, self._height):
            for top, _ in {*headings} ^ {*self._headings}:
                self.update(0, top, self.width(), HEADING)
            self._headings, self._height = headings, y - GAP
            self.updateGeometry()
