"""How a fighter's tracker card is drawn, at the table and on the player screen."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QRegion

from ringside.engine.model.display import Bar, Card, Chip, Pips
from ringside.engine.model.text import figure, shortened, signed
from ringside.ui import theme
from ringside.ui.widgets.paint import CENTRE, RIGHT, emblem, rounded, width_of, write


class Face(NamedTuple):
    name: str
    colour: str
    caption: str
    card: Card
    changes: dict[str, int]  # by gauge, what the last step did
    active: bool
    fallen: bool
    compact: bool
    portrait: QImage | None

    @property
    def spoken(self) -> str:
        readings = [f"{bar.title} {bar.value} of {bar.maximum}" for bar in self.card.bars]
        readings += [pips.reading for pips in self.card.pips]
        return ", ".join([self.caption, *readings, *(chip.text for chip in self.card.chips)])


class Metrics(NamedTuple):
    pad: int
    head: int  # the emblem's side
    bar: int  # the height of a gauge, with its figure
    figure: int
    line: int  # of pips and chips
    small: int


FULL = Metrics(pad=14, head=50, bar=47, figure=20, line=27, small=13)
COMPACT = Metrics(pad=9, head=24, bar=31, figure=15, line=21, small=11)
RING = 6  # how far in the edge reaches, at the corners


class CardArt(NamedTuple):
    """Its top left corner is at the painter's origin."""

    face: Face
    width: float

    def changed_since(self, old: Face, height: int) -> QRegion:
        face, size, whole = self.face, self._size, QRect(0, 0, round(self.width), height)
        below = QRectF(RING, self._pips_top(), self.width - 2 * RING, size.line)
        if (old.compact, old.fallen, len(old.card.bars)) != (face.compact, face.fallen, len(face.card.bars)):
            return QRegion(whole)
        bands = [
            self._bar_box(place).adjusted(-2, -4, 2, 0)
            for place, (was, now) in enumerate(zip(old.card.bars, face.card.bars, strict=True))
            if (was, old.changes.get(was.gauge)) != (now, face.changes.get(now.gauge))
        ]
        if (old.name, old.colour, old.caption, old.portrait) != (face.name, face.colour, face.caption, face.portrait):
            bands.append(QRectF(RING, size.pad, self.width - 2 * RING, size.head))
        if old.card.chips != face.card.chips or bool(old.card.pips) != bool(face.card.pips):
            bands.append(below.adjusted(0, 0, 0, height))
        elif old.card.pips != face.card.pips:
            bands.append(below)
        region = QRegion()
        if (old.active, old.colour) != (face.active, face.colour):
            region = QRegion(whole) - QRegion(whole.adjusted(RING, RING, -RING, -RING))
        for band in bands:
            region += band.toAlignedRect()
        return region

    def _bar_box(self, place: int) -> QRectF:
        size, compact = self._size, self.face.compact
        across = len(self.face.card.bars) if compact else 1
        pitch, top = (self.width - 2 * size.pad + 8) / across, size.pad + size.head + (2 if compact else 6)
        return QRectF(size.pad + 2 + place % across * pitch, top + place // across * size.bar, pitch - 12, size.bar)

    def paint(
        self,
        painter: QPainter,
        rect: QRectF,
        focused: bool = False,
        needed: Callable[[QRectF], bool] = lambda band: True,
    ) -> None:
        face, size = self.face, self._size
        inner = rect.adjusted(size.pad + 2, size.pad, -size.pad - 2, -size.pad)
        edge = theme.FOCUS if focused else theme.legible(face.colour) if face.active else theme.EDGE
        rounded(painter, rect, theme.RADIUS, theme.DIMMED if face.fallen else theme.PANEL, edge, 2)
        if needed(QRectF(inner.left(), inner.top(), inner.width(), size.head)):
            self._paint_head(painter, inner)
        for place, bar in enumerate(face.card.bars):
            if needed(box := self._bar_box(place)):
                self._paint_bar(painter, box, bar)
        line = QRectF(inner.left(), self._pips_top(), inner.width(), size.line)
        for place, pips in enumerate(face.card.pips if needed(line) else ()):
            self._paint_pips(painter, line, pips, right=place > 0)
        for box, chip in (
            self._chip_boxes() if needed(line.adjusted(0, 0, 0, rect.height() - line.bottom() - RING)) else ()
        ):
            rounded(painter, box, box.height() / 2, theme.CHIP)
            write(
                painter,
                box.adjusted(6, 0, -6, 0),
                chip.text,
                size.small - (not face.compact),
                theme.tone(chip.tone),
                align=CENTRE,
            )

    @property
    def _size(self) -> Metrics:
        return COMPACT if self.face.compact else FULL

    def _pips_top(self) -> float:
        size, face = self._size, self.face
        return size.pad + size.head + (4 + size.bar if face.compact else 12 + size.bar * len(face.card.bars))

    def _chip_boxes(self) -> list[tuple[QRectF, Chip]]:
        size = self._size
        left, room = size.pad + 2, self.width - 2 * size.pad - 4
        x, y, boxes = 0.0, self._pips_top() + size.line * bool(self.face.card.pips) + 2, []
        for chip in self.face.card.chips:
            width = min(room, width_of(chip.text, size.small - (not self.face.compact)) + 18)
            if x and x + width > room:
                x, y = 0, y + size.line
            boxes.append((QRectF(left + x, y, width, size.line - 4), chip))
            x += width + 5
        return boxes

    def height(self) -> int:
        size, boxes = self._size, self._chip_boxes()
        # One row of chips is always allowed for, so that the table does not jump when the first appears.
        bottom = boxes[-1][0].bottom() if boxes else self._pips_top() + size.line * (1 + bool(self.face.card.pips)) - 2
        return round(bottom + size.pad)

    def _paint_head(self, painter: QPainter, inner: QRectF) -> None:
        face, side = self.face, self._size.head
        emblem(
            painter,
            QRectF(inner.left(), inner.top(), side, side),
            face.name,
            *((theme.HOVER, None) if face.fallen else (face.colour, face.portrait)),
        )
        words = QRectF(inner.left() + side + side // 4, inner.top(), inner.width() - side - side // 4, side)
        if face.compact:
            name = shortened(face.name, 40)
            taken = min(
                width_of(name, 14, True), max(words.width() * 0.55, words.width() - width_of(face.caption, 11) - 8)
            )
            write(painter, QRectF(words.left(), words.top(), taken, side), name, 14, theme.TEXT, True)
            write(painter, words.adjusted(taken + 8, 0, 0, 0), face.caption, 11, theme.MUTED, align=RIGHT)
        else:
            write(painter, words.adjusted(0, 4, 0, -22), face.name, 18, theme.TEXT, True)
            write(painter, words.adjusted(0, 28, 0, -4), face.caption, 13, theme.MUTED)

    def _paint_bar(self, painter: QPainter, box: QRectF, bar: Bar) -> None:
        size, change = self._size, self.face.changes.get(bar.gauge, 0)
        thickness = 6 if self.face.compact else 10
        track = QRectF(box.left(), box.bottom() - thickness - 2, box.width(), thickness)
        words = QRectF(box.left(), track.top() - size.figure - 7, box.width(), size.figure + 6)
        low = (size.figure - size.small) / 3  # puts the small text on the figure's baseline
        for text, points, colour, bold in (
            (f" / {bar.maximum}" if bar.maximum else "", size.small, theme.MUTED, False),
            (figure(bar.value), size.figure, theme.TEXT, True),
            (
                f"{signed(change)}  " if change else "",
                size.small,
                theme.BAD if (change > 0) == bar.rises else theme.GOOD,
                False,
            ),
        ):
            write(painter, words.translated(0, 0 if bold else low), text, points, colour, bold, RIGHT)
            words.setRight(words.right() - width_of(text, points, bold))
        write(painter, words.translated(0, low), bar.title, size.small, theme.MUTED)
        rounded(painter, track, thickness / 2, theme.RAISED)
        ghost = QColor(theme.PLEASURE if bar.rises else theme.BAD)
        ghost.setAlpha(95)
        for value, fill in (
            (bar.value - min(change, 0), ghost),
            (bar.value, QColor(theme.FAINT if self.face.fallen else theme.tone(bar.tone))),
        ):
            if value > 0 and bar.maximum:
                filled = max(thickness, track.width() * min(1, value / bar.maximum))
                rounded(painter, QRectF(track.left(), track.top(), filled, thickness), thickness / 2, fill)
        for mark in bar.marks:
            if 0 < mark < bar.maximum:
                x = track.left() + track.width() * mark / bar.maximum
                painter.fillRect(QRectF(x - 1, track.top(), 2, thickness), QColor(theme.PANEL))

    def _paint_pips(self, painter: QPainter, box: QRectF, pips: Pips, right: bool) -> None:
        small = self._size.small
        side, title = small - 1, pips.title if pips.total <= 4 else f"{pips.title} {pips.filled} / {pips.total}"
        shown = pips.total if pips.total <= 4 else 0
        words = min(width_of(title, small), box.width() - shown * (side + 5))
        x = box.right() - words - shown * (side + 5) if right else box.left()
        write(painter, QRectF(x, box.top(), words, box.height()), title, small, theme.MUTED)
        for place in range(shown):
            dot = QRectF(x + words + 5 + place * (side + 5), box.center().y() - side / 2, side, side)
            filled = place < pips.filled
            rounded(painter, dot, side / 2, theme.TEXT if filled else "transparent", "" if filled else theme.MUTED, 1.3)
