"""A fighter's tracker card."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from ringside.engine.text import figure, shortened, signed
from ringside.engine.view import Bar, Card, Chip, Pips
from ringside.ui import theme
from ringside.ui.widgets.basics import tip
from ringside.ui.widgets.paint import CENTRE, RIGHT, TONES, emblem, rounded, width_of, write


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


class Metrics(NamedTuple):
    pad: int
    head: int  # the emblem's side
    bar: int  # the height of a gauge, with its figure
    figure: int
    line: int  # of pips and chips
    small: int


FULL = Metrics(pad=14, head=50, bar=47, figure=20, line=27, small=13)
COMPACT = Metrics(pad=9, head=24, bar=31, figure=15, line=21, small=11)


class FighterCard(QAbstractButton):
    def __init__(self, face: Face) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.face = face
        self._describe()

    def show_face(self, face: Face) -> None:
        if face != self.face:
            self.face = face
            self._describe()
            self._fit()
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(240, self.minimumHeight())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        face, size = self.face, self._size
        inner = QRectF(self.rect()).adjusted(size.pad + 2, size.pad, -size.pad - 2, -size.pad)
        edge = theme.FOCUS if self.hasFocus() else face.colour if face.active else ""
        with QPainter(self) as painter:
            rounded(painter, QRectF(self.rect()), theme.RADIUS, theme.PANEL, edge, 2)
            painter.setOpacity(0.55 if face.fallen else 1)
            self._paint_head(painter, inner)
            y = inner.top() + size.head + (2 if face.compact else 6)
            bars = face.card.bars
            across = len(bars) if face.compact else 1
            width = (inner.width() + 12) / across
            for place, bar in enumerate(bars):
                self._paint_bar(
                    painter,
                    QRectF(inner.left() + place % across * width, y + place // across * size.bar, width - 12, size.bar),
                    bar,
                )
            y = self._pips_top()
            for place, pips in enumerate(face.card.pips):
                self._paint_pips(painter, QRectF(inner.left(), y, inner.width(), size.line), pips, right=place > 0)
            painter.setOpacity(1)
            for box, chip in self._chip_boxes():
                rounded(painter, box, box.height() / 2, theme.CHIP)
                write(
                    painter,
                    box.adjusted(6, 0, -6, 0),
                    chip.text,
                    size.small - (not face.compact),
                    TONES[chip.tone],
                    align=CENTRE,
                )

    @property
    def _size(self) -> Metrics:
        return COMPACT if self.face.compact else FULL

    def _describe(self) -> None:
        face = self.face
        readings = [f"{bar.title} {bar.value} of {bar.maximum}" for bar in face.card.bars]
        readings += [pips.reading for pips in face.card.pips]
        self.setAccessibleName(face.name)
        self.setAccessibleDescription(", ".join([face.caption, *readings, *(chip.text for chip in face.card.chips)]))
        tip(self, f"{face.name}\n{face.caption}\nClick to correct a gauge or status.")

    def _pips_top(self) -> float:
        size, face = self._size, self.face
        return size.pad + size.head + (4 + size.bar if face.compact else 12 + size.bar * len(face.card.bars))

    def _chip_boxes(self) -> list[tuple[QRectF, Chip]]:
        size = self._size
        left, room = size.pad + 2, self.width() - 2 * size.pad - 4
        x, y, boxes = 0.0, self._pips_top() + size.line * bool(self.face.card.pips) + 2, []
        for chip in self.face.card.chips:
            width = min(room, width_of(chip.text, size.small - (not self.face.compact)) + 18)
            if x and x + width > room:
                x, y = 0, y + size.line
            boxes.append((QRectF(left + x, y, width, size.line - 4), chip))
            x += width + 5
        return boxes

    def _fit(self) -> None:
        size, boxes = self._size, self._chip_boxes()
        # One row of chips is always allowed for, so that the table does not jump when the first appears.
        bottom = boxes[-1][0].bottom() if boxes else self._pips_top() + size.line * (1 + bool(self.face.card.pips)) - 2
        self.setMinimumHeight(round(bottom + size.pad))

    def _paint_head(self, painter: QPainter, inner: QRectF) -> None:
        face, side = self.face, self._size.head
        emblem(painter, QRectF(inner.left(), inner.top(), side, side), face.name, face.colour, face.portrait)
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
        for value, fill in ((bar.value - min(change, 0), ghost), (bar.value, QColor(TONES[bar.tone]))):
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
        words = width_of(title, small)
        x = box.right() - words - shown * (side + 5) if right else box.left()
        write(painter, QRectF(x, box.top(), words, box.height()), title, small, theme.MUTED)
        for place in range(shown):
            dot = QRectF(x + words + 5 + place * (side + 5), box.center().y() - side / 2, side, side)
            filled = place < pips.filled
            rounded(painter, dot, side / 2, theme.TEXT if filled else "transparent", "" if filled else theme.MUTED, 1.3)
