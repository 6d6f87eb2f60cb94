"""How pieces move.

A roll is simulated backwards: the dice start at rest on their results, gather speed, rebound from the walls and
from each other, and fly up out of the tray. Friction and collisions look the same either way round, so played
forwards this is a throw that ends exactly on the faces and places asked for, with nothing to correct.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import degrees, pi, sin
from random import Random
from typing import NamedTuple
lazy from cmath import rect

from PySide6.QtCore import QRectF
from PySide6.QtGui import QQuaternion, QVector3D

DURATION = 0.8  # seconds from the throw to rest
STEPS = 48  # one a frame
_STEP = DURATION / STEPS
_ROCKING = 0.14  # seconds that a die rocks on its last face
_TOPPLE = 5.0  # radii a second at which it falls onto that face
_FASTEST_SPIN = 24.0  # radians a second; beyond it a die skids, as it would otherwise strobe
_CONTACT = 0.88  # a solid does not fill its circle


class Pose(NamedTuple):
    at: complex  # on the screen, so that the walls and the layout need know nothing of perspective
    lift: float  # of the lowest corner above the felt
    turn: QQuaternion


class Track(NamedTuple):
    """Poses at even steps, from the throw to rest."""

    poses: Sequence[Pose]

    @property
    def rest(self) -> Pose:
        return self.poses[-1]

    def pose(self, time: float) -> Pose:
        step, part = divmod(max(time, 0) / _STEP, 1)
        if step >= len(self.poses) - 1:
            return self.rest
        before, after = self.poses[int(step)], self.poses[int(step) + 1]
        return Pose(
            before.at + (after.at - before.at) * part,
            before.lift + (after.lift - before.lift) * part,
            QQuaternion.nlerp(before.turn, after.turn, part),
        )


@dataclass(slots=True)
class _Die:
    at: complex
    turn: QQuaternion
    radius: float
    velocity: complex
    push: float  # friction, which speeds a die up in reverse
    twist: float  # spin about the vertical, as a share of the rolling
    bounce: float
    wait: int  # steps that it lies still
    poses: list[Pose] = field(default_factory=list)


def tumble(resting: Sequence[tuple[Pose, float]], walls: QRectF, source: Random) -> list[Track]:
    """A track for each die, given its pose at rest and its radius."""
    side = source.choice((1, -1))  # the dice rebound from this side wall, and come in over the other
    dice = [_launch(pose, radius, walls, side, source) for pose, radius in resting]
    for step in range(1, STEPS + 1):
        moving = [die for die in dice if step > die.wait]
        for die in moving:
            _roll(die)
        _collide(dice, step)
        for die in moving:
            _rebound(die, walls, side)
            flown = (step - die.wait) / (STEPS - die.wait)
            die.poses.append(Pose(die.at, die.bounce * _hop(flown), die.turn))
    return [Track(die.poses[::-1]) for die in dice]


def deal(rest: Pose, radius: float, source: Random) -> Track:
    """A card slides in face down, and turns over where it stops."""
    start = complex(source.uniform(-1, 1), -2.2) * radius
    skew, delay = source.uniform(-50, 50), source.uniform(0, 0.1)
    poses = []
    for step in range(STEPS + 1):
        away = max(1 - step / STEPS / 0.45, 0) ** 3
        over = ease((step / STEPS - 0.4 - delay) / 0.48)
        turn = QQuaternion.fromAxisAndAngle(0, 0, 1, skew * away) * rest.turn
        flip = QQuaternion.fromAxisAndAngle(0, 1, 0, 180 * (1 - over))
        poses.append(Pose(rest.at + start * away, radius * (away + 2 * over * (1 - over)), turn * flip))
    return Track(poses)


def steered(track: Track, time: float, stretch: complex, rest: Pose) -> Track:
    """A track stretched with its tray, across and down, which from `time` on drifts to a new resting place."""
    places = [complex(pose.at.real * stretch.real, pose.at.imag * stretch.imag) for pose in track.poses]
    drift, now = rest.at - places[-1], min(time / _STEP, STEPS - 1)
    return Track(
        [
            Pose(at + drift * ease((step - now) / (STEPS - now)), pose.lift, pose.turn)
            for step, (at, pose) in enumerate(zip(places, track.poses, strict=True))
        ]
    )


def ease(part: float) -> float:
    """From 0 to 1, gently at both ends."""
    part = min(max(part, 0), 1)
    return part * part * (3 - 2 * part)


def _launch(rest: Pose, radius: float, walls: QRectF, side: int, source: Random) -> _Die:
    heading = side * rect(1, source.uniform(-0.85, 0.85))
    rocking = round(_ROCKING / _STEP)
    still = source.randrange(7)
    time = DURATION - (still + rocking) * _STEP
    distance = min(walls.width() * 1.5, radius * 22) * source.uniform(0.9, 1.15)
    push = max(2 * (distance - _TOPPLE * radius * time) / time**2, 0)
    twist, bounce = source.uniform(-0.5, 0.5), radius * source.uniform(2, 2.8)
    die = _Die(rest.at, rest.turn, radius, heading * _TOPPLE * radius, push, twist, bounce, still + rocking)
    die.poses += [rest] * (still + 1)
    for step in range(1, rocking + 1):
        part = step / rocking
        die.poses.append(rest._replace(turn=_spin(heading, 0, 0.17 * part * sin(2 * pi * part)) * rest.turn))
    return die


def _spin(heading: complex, twist: float, angle: float) -> QQuaternion:
    return QQuaternion.fromAxisAndAngle(QVector3D(-heading.imag, heading.real, twist), degrees(angle))


def _roll(die: _Die) -> None:
    speed = abs(die.velocity)
    heading = die.velocity / speed if speed else 1
    die.velocity += heading * die.push * _STEP
    die.at += die.velocity * _STEP
    die.turn = _spin(heading, die.twist, min(1.25 * speed / die.radius, _FASTEST_SPIN) * _STEP) * die.turn


def _collide(dice: list[_Die], step: int) -> None:
    """Part the dice that touch. Sorted from left to right, each need only be tried against its next few."""
    ordered = sorted(dice, key=lambda die: die.at.real)
    for i, die in enumerate(ordered, 1):
        reach = 2 * _CONTACT * die.radius
        for other in ordered[i:]:
            apart = other.at - die.at
            if apart.real > reach:
                break
            if 0 < abs(apart) < reach:
                _knock(die, other, reach, step)


def _knock(one: _Die, other: _Die, reach: float, step: int) -> None:
    apart = other.at - one.at
    normal = apart / abs(apart)
    # A die that has settled stands firm, and the other takes the whole blow.
    movers = [(die, away) for die, away in ((one, -normal), (other, normal)) if step > die.wait]
    closing = max(-sum((die.velocity / away).real for die, away in movers), 0)
    for die, away in movers:
        die.at += away * (reach - abs(apart)) / len(movers)
        die.velocity += away * closing * 2 / len(movers)


def _rebound(die: _Die, walls: QRectF, side: int) -> None:
    end = walls.right() if side > 0 else -walls.left()
    for outward, limit in ((side, end), (1j, walls.bottom()), (-1j, -walls.top())):
        beyond = (die.at / outward).real + die.radius - limit
        if beyond > 0:
            die.at -= outward * beyond
            die.velocity -= outward * 2 * max((die.velocity / outward).real, 0)


def _hop(flown: float) -> float:
    """Height, from 0 at rest to 1 at the throw: two bounces, then the fall from the hand."""
    for start, end, height in ((0.14, 0.36, 0.1), (0.36, 0.74, 0.34), (0.74, 1.4, 1.04)):
        if start <= flown < end:
            part = (flown - start) / (end - start)
            return 4 * height * part * (1 - part)
    return 0
