"""A throw laid out in a tray of one size, and how it looks at any moment."""

from cmath import rect
from math import tau
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QQuaternion

from ringside.ui import theme
from ringside.ui.tray.drawing import flourish
from ringside.ui.tray.drawing.camera import Camera
from ringside.ui.tray.drawing.felt import RIM
from ringside.ui.tray.drawing.figure import Figure
from ringside.ui.tray.drawing.lettering import write
from ringside.ui.tray.layout import Need, arrange
from ringside.ui.tray.motion import DURATION, Pose, Track, deal, ease, steered, tumble
from ringside.ui.tray.pieces import Piece, pieces_of
from ringside.ui.tray.throw import Group, Throw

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
        self._zoom = zoom = min(max(min(size.width() / 280, size.height() / 240), 0.8) ** 0.6, 4)
        inner = self.walls.adjusted(6 * zoom, 6 * zoom, -6 * zoom, -4 * zoom)
        self.detail_box = _cut_foot(inner, 18 * zoom if throw.detail else 0)
        self.headline_box = _cut_foot(inner, 28 * zoom if throw.headline else 0)

        source = Random(seed)
        shown = [(group, pieces) for group in throw.groups if (pieces := pieces_of(group))]
        needs = [_need(group, len(pieces)) for group, pieces in shown]
        labelled = len(shown) > 1 and any(group.label for group, _ in shown)
        blocks = arrange(needs, inner, 15 * zoom if labelled else 0)
        self.labels = [(group, block.label) for (group, _), block in zip(shown, blocks, strict=True)]
        self.placed = [
            self._place(group, piece, centre, block.radius, source)
            for (group, pieces), block in zip(shown, blocks, strict=True)
            for piece, centre in zip(pieces, block.centres, strict=False)
        ]
        self._plain = sum(max(each.radius, 25) for each in self.placed) > _CROWD
        if animated:
            self._animate(source)

    def take_over(self, before: "Scene", time: float) -> None:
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
        painter.setRenderHint(
            QPainter.RenderHint.Antialiasing, time >= DURATION and self._plain
        )  # a faint edge needs none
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
        lines = [
            (box, group.label, theme.legible(group.colour, theme.FELT), 12, 10, False) for group, box in self.labels
        ]
        if landed:
            lines.append((self.headline_box, self.throw.headline, theme.CHALK, 20, 13, True))
            lines.append((self.detail_box, self.throw.detail, theme.FELT_TEXT, 13, 11, False))
        for box, text, colour, largest, smallest, bold in lines:
            if not box.isEmpty():
                sizes = round(largest * self._zoom), round(smallest * max(self._zoom, 1) ** 0.5)
                write(painter, box, text, colour, sizes, bold)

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


def _need(group: Group, pieces: int) -> Need:
    return Need(pieces, _CARD_SCALE if group.card else 1, 2 if pieces == 2 * len(group.faces) else 1)


def _cut_foot(area: QRectF, height: float) -> QRectF:
    """Take a strip off the bottom of an area."""
    area.setBottom(area.bottom() - height)
    return QRectF(area.left(), area.bottom(), area.width(), height)
