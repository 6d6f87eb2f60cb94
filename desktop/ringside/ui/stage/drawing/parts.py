"""What cards and scenes are made of. A part holds all that decides its look, so equal parts paint equal pixels."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QLinearGradient, QPainter, QPixmap, QRegion

from ringside.engine.model.display import Span
from ringside.engine.model.text import initials
from ringside.ui import theme
from ringside.ui.stage.drawing.box import Box
from ringside.ui.tray.drawing.felt import faded
from ringside.ui.tray.drawing.lettering import Lettering, Style, fitted, type_size
from ringside.ui.widgets.paint import CENTRE, canvas, rounded, write

_CORNER = 0.18  # of a portrait's side


@lru_cache(maxsize=1024)
def _bounds(box: Box, lean: int = 0) -> QRect:
    """With room for smoothed edges."""
    return QRect(int(box.x) - 2 - lean, int(box.y) - 2, int(box.width) + 6 + 2 * lean, int(box.height) + 6)


class Part(Struct, frozen=True, cache_hash=True):
    box: Box

    def bounds(self) -> QRect:
        return _bounds(self.box)

    def region(self) -> QRegion:
        return QRegion(self.bounds())

    def paint(self, painter: QPainter) -> None:
        raise NotImplementedError

    def on_the_way(self, before: Part | None, done: float) -> Part:
        """How it looks while it takes the place of another, with `done` from 0 to 1."""
        return self


class Words(Part, frozen=True):
    spans: tuple[Span, ...]
    style: Style

    def bounds(self) -> QRect:
        return _bounds(self.box, self.style.size // 8)  # a letter such as J leans out, the more the larger it is

    @property
    def lettering(self) -> Lettering:
        return fitted(self.spans, self.style, self.box.width, self.box.height)

    def paint(self, painter: QPainter) -> None:
        self.lettering.draw(painter, self.box.rect, self.style.colour)


def words(box: Box, said: str | Sequence[Span], style: Style) -> Words:
    return Words(box, (Span(said),) if isinstance(said, str) else tuple(said), style)


class Plate(Part, frozen=True):
    fill: str
    radius: float

    def paint(self, painter: QPainter) -> None:
        rounded(painter, self.box.rect, self.radius, self.fill)


class TintedPlate(Part, frozen=True):
    """A card's ground, with a fighter's colour fading down it."""

    fill: str
    tint: str

    def paint(self, painter: QPainter) -> None:
        size, ratio = QSize(round(self.box.width), round(self.box.height)), painter.device().devicePixelRatioF()
        picture = _tinted(size.width(), size.height(), ratio, self.fill, self.tint, theme.WINDOW)
        painter.drawPixmap(round(self.box.x), round(self.box.y), picture)


@lru_cache(maxsize=24)
def _tinted(width: int, height: int, ratio: float, fill: str, tint: str, ground: str) -> QPixmap:
    picture, whole = canvas(QSize(width, height), ratio, ground), QRectF(0, 0, width, height)
    with QPainter(picture) as painter:
        rounded(painter, whole, theme.RADIUS, fill)
        if tint:
            wash = QLinearGradient(0, 0, 0, height * 0.6)
            wash.setStops([(0, faded(tint, 0.17)), (1, faded(tint, 0))])
            painter.setBrush(wash)
            painter.drawRoundedRect(whole, theme.RADIUS, theme.RADIUS)
    return picture


class Outline(Part, frozen=True):
    colour: str
    radius: float
    thickness: float

    def region(self) -> QRegion:
        reach = round(self.radius / 3 + self.thickness) + 5
        return QRegion(_bounds(self.box)) - QRegion(_bounds(self.box).adjusted(reach, reach, -reach, -reach))

    def paint(self, painter: QPainter) -> None:
        rounded(painter, self.box.rect, self.radius, "transparent", self.colour, self.thickness)


class Portrait:
    """A picture that a part can hold, as a QImage cannot be hashed."""

    def __init__(self, image: QImage) -> None:
        self.image, self._key = image, image.cacheKey()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Portrait) and other._key == self._key

    def __hash__(self) -> int:
        return self._key


class Emblem(Part, frozen=True):
    name: str
    colour: str
    portrait: Portrait | None
    dimmed: bool = False

    def paint(self, painter: QPainter) -> None:
        opacity = painter.opacity()
        painter.setOpacity(opacity * 0.35 if self.dimmed else opacity)
        if self.portrait:
            picture = _framed(self.portrait, self.colour, round(self.box.width), painter.device().devicePixelRatioF())
            painter.drawPixmap(round(self.box.x), round(self.box.y), picture)
        else:
            rounded(painter, self.box.rect, self.box.width * _CORNER, self.colour)
            size = type_size(self.box.height * 0.38)
            write(painter, self.box.rect, initials(self.name), size, theme.ink_on(self.colour), True, CENTRE)
        painter.setOpacity(opacity)


@lru_cache(maxsize=24)
def _framed(portrait: Portrait, colour: str, side: int, ratio: float) -> QPixmap:
    picture, whole = canvas(QSize(side, side), ratio), QRectF(0, 0, side, side)
    with QPainter(picture) as painter:
        rounded(painter, whole, side * _CORNER, colour)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        painter.drawImage(whole, portrait.image.scaled(picture.size(), mode=Qt.TransformationMode.SmoothTransformation))
    return picture


class Track(Part, frozen=True):
    """A gauge's bar. Its lengths are shares of the whole."""

    filled: float
    colour: str
    lost: float = 0  # how far it reached before the last step
    lost_colour: str = ""
    marks: tuple[float, ...] = ()

    def paint(self, painter: QPainter) -> None:
        x, y, width, thickness = self.box
        rounded(painter, self.box.rect, thickness / 2, theme.RAISED)
        if self.lost > self.filled:
            self._fill(painter, self.lost, faded(self.lost_colour, 0.4))
        if self.filled > 0:
            self._fill(painter, self.filled, QColor(self.colour))
        for mark in self.marks:
            colour = theme.PANEL if mark < self.filled else theme.FAINT
            painter.fillRect(QRectF(round(x + width * mark) - 1, y, max(2, thickness // 6), thickness), QColor(colour))

    def on_the_way(self, before: Part | None, done: float) -> Part:
        start = before.filled if isinstance(before, Track) else self.filled
        return replace(self, filled=start + (self.filled - start) * done)

    def _fill(self, painter: QPainter, share: float, colour: QColor) -> None:
        x, y, width, thickness = self.box
        rounded(painter, QRectF(x, y, max(thickness, width * min(share, 1)), thickness), thickness / 2, colour)


class Dots(Part, frozen=True):
    filled: int
    total: int
    colour: str
    side: float

    def paint(self, painter: QPainter) -> None:
        for place in range(self.total):
            dot = QRectF(
                self.box.x + place * self.side * 1.4, self.box.middle.imag - self.side / 2, self.side, self.side
            )
            if place < self.filled:
                rounded(painter, dot, self.side / 2, self.colour)
            else:
                rounded(painter, dot, self.side / 2, "transparent", self.colour, max(1.3, self.side / 9))


class Arriving(Part, frozen=True):
    """Parts that fade in together as they slide to their places. Its box covers the whole of their way."""

    parts: tuple[Part, ...]
    away: complex  # from their places, at the start
    done: float = 1

    def paint(self, painter: QPainter) -> None:
        shift = self.away * (1 - self.done)
        painter.save()
        painter.setOpacity(self.done)
        painter.translate(QPointF(round(shift.real), round(shift.imag)))
        for part in self.parts:
            part.paint(painter)
        painter.restore()

    def on_the_way(self, before: Part | None, done: float) -> Part:
        return replace(self, done=done)


def arriving(parts: Sequence[Part], away: complex) -> Arriving:
    left = min(part.box.x for part in parts) + min(away.real, 0)
    top = min(part.box.y for part in parts) + min(away.imag, 0)
    right = max(part.box.right for part in parts) + max(away.real, 0)
    bottom = max(part.box.bottom for part in parts) + max(away.imag, 0)
    return Arriving(Box(left, top, right - left, bottom - top), tuple(parts), away)


def changed_region(old: Sequence[Part], new: Sequence[Part]) -> QRegion:
    region = QRegion()
    for part in set(old).symmetric_difference(new):
        region += part.region()
    return region


def paint_parts(painter: QPainter, parts: Sequence[Part], region: QRegion) -> None:
    for part in parts:
        if region.intersects(part.bounds()):
            part.paint(painter)
