"""Moves as tiles: a title, its odds or the reason that it is dimmed, and its key."""

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QCursor, QFontMetrics, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from ringside.engine.view import Offer
from ringside.ui import theme
from ringside.ui.widgets.basics import ENTER_KEYS, tip
from ringside.ui.widgets.paint import RIGHT, rounded, write

GAP, HEADING, NARROWEST, LINE, TOP = 6, 22, 122, 15, 24
_WRAP = Qt.AlignmentFlag.AlignTop | Qt.TextFlag.TextWordWrap


class Tile(QAbstractButton):
    """A dimmed tile can still be pressed, so that it can explain itself."""

    def __init__(self, offer: Offer, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(offer.title)
        self.offer = offer
        self._describe()

    @property
    def caption(self) -> str:
        return self.offer.reason.rstrip(".") or self.offer.hint

    def show_offer(self, offer: Offer) -> None:
        old, self.offer = self.offer, offer
        if (old.hint, old.reason, old.key) != (offer.hint, offer.reason, offer.key):
            self._describe()
            self.update()

    def lines_needed(self, width: int) -> int:
        metrics = QFontMetrics(theme.font(12))
        if metrics.horizontalAdvance(self.caption) <= width - 18:
            return 1
        return min(
            3, round(metrics.boundingRect(QRect(0, 0, width - 18, 0), _WRAP, self.caption).height() / metrics.height())
        )

    def _describe(self) -> None:
        offer = self.offer
        self.setAccessibleDescription(self.caption)
        tip(self, "\n".join(filter(None, (offer.title, offer.hint, offer.help, offer.reason))))
        self.setCursor(Qt.CursorShape.ArrowCursor if offer.reason else Qt.CursorShape.PointingHandCursor)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        offer, box = self.offer, QRectF(self.rect())
        fill = theme.DIMMED if offer.reason else theme.HOVER if self.underMouse() or self.isDown() else theme.RAISED
        with QPainter(self) as painter:
            rounded(painter, box, 8, fill, theme.FOCUS if self.hasFocus() else "")
            top = QRectF(10, 6, box.width() - 20, 18)
            write(
                painter, top.adjusted(0, 0, -14, 0), offer.title, 13, theme.FAINT if offer.reason else theme.TEXT, True
            )
            if not offer.reason:
                write(painter, top, offer.key, 11, theme.MUTED, align=RIGHT)
            painter.setFont(theme.font(12))
            painter.setPen(QColor(theme.FAINT if offer.reason else theme.MUTED))
            painter.drawText(QRectF(10, TOP, box.width() - 18, box.height() - TOP - 3), _WRAP, self.caption)


class TileBoard(QWidget):
    """Groups of tiles under headings. A tile keeps its widget from turn to turn, so that little is repainted."""

    chosen = Signal(object)

    def __init__(self, most_across: int = 6) -> None:
        super().__init__()
        self._most_across = most_across
        self.masked = False
        self.tiles: dict[tuple[str, str], Tile] = {}
        self._groups: dict[str, list[Tile]] = {}
        self._headings: list[tuple[int, str]] = []
        self._height = 0

    def show_offers(self, groups: dict[str, list[Offer]]) -> None:
        old, self.tiles, self._groups = self.tiles, {}, {}
        for title, offers in groups.items():
            for offer in offers:
                name = offer.title, offer.key  # two moves on a sheet may share a name
                if tile := old.pop(name, None):
                    tile.show_offer(offer)
                else:
                    tile = Tile(offer, self)
                    tile.clicked.connect(self._clicked)
                    tile.show()
                self.tiles[name] = tile
                self._groups.setdefault(title, []).append(tile)
        for tile in old.values():
            tile.hide()
            tile.deleteLater()
        self._arrange()

    def minimumSizeHint(self) -> QSize:
        return QSize(NARROWEST, self._height)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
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
            self._headings, self._height = headings, y - GAP
            self.updateGeometry()
            self.update()
