"""A throw laid out in a tray of one size, and how it looks at any moment."""

from math import tau
from random import Random
from typing import NamedTuple
lazy from cmath import rect

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QQuaternion

from ringside.engine.model.display import Span
from ringside.ui.tray import flourish
from ringside.ui.tray.captions import Caption, captions_for
from ringside.ui.tray.drawing.camera import Camera
from ringside.ui.tray.drawing.felt import RIM
from ringside.ui.tray.drawing.lettering import SIZES, line_height, type_size, write
from ringside.ui.tray.figure import Figure
from ringside.ui.tray.layout import Block, Need, arrange
from ringside.ui.tray.motion import DURATION, Pose, Track, deal, ease, steered, tumble
from ringside.ui.tray.pieces import Piece, pieces_of
from ringside.ui.tray.throw import Group, Throw
from ringside.ui.widgets.paint import width_of

_FLOURISH_AT = DURATION - 0.1
END = _FLOURISH_AT + flourish.LENGTH  # by now nothing changes any more
_CARD_SCALE = 1.4
_CROWD = 480  # pixels of radius in all, which is roughly what a frame costs; beyond it, pieces are drawn plain


class Placed(NamedTuple):
    group: Group
    piece: Piece
    radius: float
    track: Track


def moves(group: Group) -> bool:
    return bool(group.faces or group.card)


def run_time(throw: Throw) -> float:
    """Seconds until the picture stops changing."""
    return END if any(group.flourish for group in throw.groups) else DURATION


class Scene:
    def __init__(self, throw: Throw, size: QSize, seed: int, animated: bool) -> None:
        """The seed varies only the choreography, and gives the same rest with or without animation."""
        self.throw, self.size = throw, size
        self.walls = QRectF(0, 0, size.width(), size.height()).adjusted(RIM, RIM, -RIM, -RIM)
        self._camera = Camera(self.walls)
        margin = max(5, min(size.width(), size.height()) * 0.03)
        self.captions = captions_for(throw, self.walls.adjusted(margin, margin, -margin, -margin))

        source = Random(seed)
        shown = [(group, pieces) for group in throw.groups if (pieces := pieces_of(group))]
        blocks = self._arrange(shown)
        self.labels = [(group, block.label) for (group, _), block in zip(shown, blocks, strict=True)]
        self.placed = [
            self._place(group, piece, centre, block.radius, source)
            for (group, pieces), block in zip(shown, blocks, strict=True)
            for piece, centre in zip(pieces, block.centres, strict=False)
        ]
        self._plain = sum(max(each.radius, 25) for each in self.placed) > _CROWD
        if animated:
            self._animate(source)

    def take_over(self, before: Scene, time: float) -> None:
        """Go on with a roll that began in a tray of another size, from where its pieces are now."""
        stretch = complex(self.size.width() / before.size.width(), self.size.height() / before.size.height())
        for i, (each, old) in enumerate(zip(self.placed, before.placed, strict=False)):
            if moves(each.group):
                self.placed[i] = each._replace(track=steered(old.track, time, stretch, each.track.rest))

    def figures(self, time: float) -> list[Figure]:
        return [
            Figure(each.piece, each.radius, each.track.pose(time), self._camera, self._plain) for each in self.placed
        ]

    def paint(self, painter: QPainter, time: float) -> None:
        painter.setClipRect(self.walls.toRect())
        painter.setPen(Qt.PenStyle.NoPen)
        if time > _FLOURISH_AT:
            part = 1 if time >= END else (time - _FLOURISH_AT) / flourish.LENGTH
            for each in self.placed:
                if each.group.flourish and not each.piece.dropped:
                    flourish.paint_flourish(
                        painter, each.group.flourish == "critical", each.track.rest.at, each.radius, part
                    )

        # Dice fade in as they fall. What does not move waits for them, and so gives nothing away.
        entering, settling = ease(0.3 + time / 0.08), ease((time - DURATION) / 0.15 + 1)
        opacities = [entering if moves(each.group) else settling for each in self.placed]
        figures = sorted(zip(self.figures(time), opacities, strict=True), key=lambda pair: pair[0].height)
        # A shadow in layers has so faint an edge that it needs no smoothing.
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, time >= DURATION and self._plain)
        for figure, opacity in figures:
            painter.setOpacity(opacity)
            figure.paint_shadow(painter)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for figure, opacity in figures:
            painter.setOpacity(opacity)
            figure.paint(painter, settling)
        painter.resetTransform()
        if settling:
            painter.setOpacity(settling)
            self._paint_words(painter, time >= DURATION)

    def _paint_words(self, painter: QPainter, landed: bool) -> None:
        lines = [Caption(box, (Span(group.label),), self.captions.label_style) for group, box in self.labels]
        if landed:
            lines += [self.captions.headline, self.captions.detail]
        for box, spans, style in lines:
            if not box.isEmpty():
                write(painter, box, spans, style)

    def _arrange(self, shown: list[tuple[Group, list[Piece]]]) -> list[Block]:
        """Labels take one line or more, whichever leaves the dice largest."""
        area, size = self.captions.dice_area, self.captions.label_style.size
        if not any(group.label for group, _ in shown):
            return arrange([_need(group, len(pieces), 0) for group, pieces in shown], area, 0)
        ways = []
        for lines, least in ((1, size), (2, type_size(size * 0.9)), (3, SIZES[0])):
            needs = [_need(group, len(pieces), _label_width(group.label, least, lines)) for group, pieces in shown]
            ways.append(blocks := arrange(needs, area, lines * line_height(least)))
            if not blocks[0].label.isEmpty() and blocks[0].radius > 2.4 * size:
                break
        return max(ways, key=lambda blocks: (not blocks[0].label.isEmpty(), blocks[0].radius))

    def _place(self, group: Group, piece: Piece, centre: complex, room: float, source: Random) -> Placed:
        """Lay a piece a little askew and off centre, as if it had fallen there."""
        skew = (13 if group.faces else 4) * source.choice((1, -1)) * source.uniform(0.25, 1)
        turn = QQuaternion.fromAxisAndAngle(0, 0, 1, skew) * piece.solid.faces[piece.top].upright
        at = centre + rect(room * 0.04, source.uniform(0, tau))
        height = room * piece.solid.clearance(turn)
        radius = room * 0.93 / self._camera.magnification(height)
        return Placed(group, piece, radius, Track([Pose(at, 0, turn)]))

    def _animate(self, source: Random) -> None:
        dice = [each for each in self.placed if each.group.faces and not each.group.card]
        rolls = iter(tumble([(each.track.rest, each.radius) for each in dice], self.walls, source))
        for i, each in enumerate(self.placed):
            if moves(each.group):
                track = deal(each.track.rest, each.radius, source) if each.group.card else next(rolls)
                self.placed[i] = each._replace(track=track)


def _need(group: Group, pieces: int, label_width: float) -> Need:
    return Need(pieces, _CARD_SCALE if group.card else 1, 2 if pieces == 2 * len(group.faces) else 1, label_width)


def _label_width(label: str, size: int, lines: int) -> float:
    """The least in which it wraps to so many lines."""
    whole = width_of(label, size)
    if lines == 1:
        return whole
    longest_word = max((width_of(word, size) for word in label.split()), default=0)
    return max(longest_word, min(whole, (whole + (lines - 1) * longest_word) / lines))
