"""Flat convex outlines. Points are complex numbers, with y running down the screen."""

from collections.abc import Iterable, Iterator, Sequence
from math import degrees
lazy from cmath import phase

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath


def point(at: complex) -> QPointF:
    return QPointF(at.real, at.imag)


def polygon(corners: Sequence[complex]) -> QPainterPath:
    path = QPainterPath(point(corners[-1]))
    for at in corners:
        path.lineTo(at.real, at.imag)
    return path


def hull(points: Iterable[tuple[float, float]]) -> list[complex]:
    """The corners of the smallest convex shape around some points, clockwise."""
    ordered = sorted(points)
    corners: list[tuple[float, float]] = []
    for sweep in (ordered, ordered[::-1]):
        chain = sweep[:1]
        for x, y in sweep[1:]:
            while len(chain) > 1:
                (ax, ay), (bx, by) = chain[-2], chain[-1]
                if (bx - ax) * (y - by) - (by - ay) * (x - bx) > 1e-6:
                    break
                chain.pop()
            chain.append((x, y))
        corners += chain[:-1]
    return [complex(x, y) for x, y in corners]


def padded(corners: Sequence[complex], radius: float) -> QPainterPath:
    """Everything within `radius` of a hull: the outline of a solid with rounded edges."""
    path = QPainterPath()
    across = 2 * radius
    for before, at, after in _turns(corners):
        arc = at.real - radius, at.imag - radius, across, across, 90 - degrees(phase(at - before))
        if not path.elementCount():
            path.arcMoveTo(*arc)
        path.arcTo(*arc, -abs(degrees(phase((after - at) / (at - before)))))
    path.closeSubpath()
    return path


def swollen(corners: Sequence[complex], centre: complex, by: float) -> QPainterPath:
    """A hull with its corners pushed out: quicker than padding it, and alike when that is by a few pixels."""
    return polygon([at + (at - centre) * by / abs(at - centre) for at in corners])


def rounded(corners: Sequence[complex], cut: float) -> Sequence[complex]:
    """A hull with each corner eased over the length `cut`, as straight steps, which are the quickest to fill."""
    if not cut:
        return corners
    steps = 2 + round(cut * 22)
    points = []
    for before, at, after in _turns(corners):
        back, on = ((end - at) * min(cut / abs(end - at), 0.5) for end in (before, after))
        points += [at + back * (1 - i / steps) ** 2 + on * (i / steps) ** 2 for i in range(steps + 1)]
    return points


def _turns(corners: Sequence[complex]) -> Iterator[tuple[complex, complex, complex]]:
    return ((corners[i - 2], corners[i - 1], corners[i]) for i in range(len(corners)))
