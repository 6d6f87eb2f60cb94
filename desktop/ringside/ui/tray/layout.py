"""Where things come to rest: each group in a block of its own, as large as the tray allows."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil, sqrt
from typing import NamedTuple

from PySide6.QtCore import QRectF

_GUTTER = 0.3  # between groups, in cells
_AMPLE = 96  # pixels a cell
_SMALLEST_LABELLED = 13  # pixels a cell; any smaller, and the labels give up their room to the dice


class Need(NamedTuple):
    pieces: int
    scale: float  # of its pieces, against a die
    abreast: int = 1  # pieces that make one die, and so share a row
    label_width: float = 0


class Block(NamedTuple):
    centres: list[complex]
    radius: float  # each piece has a circle of this size to itself
    label: QRectF  # empty when there is no label


class _Shape(NamedTuple):
    need: Need
    columns: int
    cell: float
    width: float
    height: float


def arrange(needs: Sequence[Need], area: QRectF, label_height: float) -> list[Block]:
    return _arranged(tuple(needs), (area.x(), area.y(), area.width(), area.height()), label_height)


@lru_cache(maxsize=64)
def _arranged(needs: tuple[Need, ...], bounds: tuple[float, float, float, float], label_height: float) -> list[Block]:
    area = QRectF(*bounds)
    longest = max((need.pieces for need in needs), default=1)
    # Where the tray is large, most of it is left clear for the dice to roll in.
    share = 0.42 if area.width() > 2 * area.height() else 0.26
    roomy = sqrt(share * max(area.width() * area.height(), 0) / max(sum(need.pieces for need in needs), 1))
    cell = min(area.height() * 0.62, area.width() * 0.4, max(roomy, _AMPLE))
    while cell > (_SMALLEST_LABELLED if label_height else 1):
        most = min(int(area.width() / cell), longest)
        # A pair is never stacked: tens and units read from left to right.
        for columns in range(most, min(longest, 2) - 1, -1):
            shapes = [_shape(need, columns, cell, label_height) for need in needs]
            rows = _rows(shapes, area.width(), cell * _GUTTER)
            if sum(_height(row) + label_height for row in rows) <= area.height() and all(
                shape.width <= area.width() for shape in shapes
            ):
                return _spread(_evened(rows, area.width(), cell * _GUTTER), area, label_height)
        cell *= 0.96
    if label_height:
        return arrange(needs, area, 0)
    return [Block([], 0, QRectF()) for _ in needs]


def _shape(need: Need, most_columns: int, cell: float, label_height: float) -> _Shape:
    dice = need.pieces // need.abreast
    rows = ceil(dice / max(most_columns // need.abreast, 1))
    columns = ceil(dice / rows) * need.abreast
    own = cell * need.scale
    return _Shape(need, columns, own, max(columns * own, need.label_width + 4 if label_height else 0), rows * own)


def _rows(shapes: Sequence[_Shape], width: float, gutter: float) -> list[list[_Shape]]:
    rows: list[list[_Shape]] = []
    used = 0.0
    for shape in shapes:
        if not rows or used + shape.width > width:
            rows.append([])
            used = 0
        rows[-1].append(shape)
        used += shape.width + gutter
    return rows


def _evened(rows: list[list[_Shape]], width: float, gutter: float) -> list[list[_Shape]]:
    """Narrow the rows while that costs no height, so that four groups lie two and two, not three and one."""
    shapes = [shape for row in rows for shape in row]
    for share in range(95, 45, -5):
        narrower = _rows(shapes, width * share / 100, gutter)
        if len(narrower) == len(rows) and sum(map(_height, narrower)) <= sum(map(_height, rows)):
            rows = narrower
    return rows


def _height(row: Sequence[_Shape]) -> float:
    return max(shape.height for shape in row)


def _spread(rows: Sequence[Sequence[_Shape]], area: QRectF, label_height: float) -> list[Block]:
    blocks = []
    leading = (area.height() - sum(_height(row) + label_height for row in rows)) / (len(rows) + 1)
    top = area.top() + leading
    column = len(rows) > 1 and all(len(row) == 1 for row in rows)
    for index, row in enumerate(rows):
        slack = (area.width() - sum(shape.width for shape in row)) / len(row)
        left, height = area.left(), _height(row)
        for shape in row:
            width = shape.width + slack
            # Groups in one column step left and right, which shows whose label is whose.
            shift = min(slack * 0.36, shape.cell * 0.7) * (-1) ** (index + 1) if column else 0
            centre = complex(left + width / 2 + shift, top + height - shape.height / 2)
            half = width / 2 - abs(shift) - 2
            label = QRectF(centre.real - half, top + height, 2 * half, label_height)
            blocks.append(Block(_centres(shape, centre), shape.cell / 2, label))
            left += width
        top += height + label_height + leading
    return blocks


def _centres(shape: _Shape, middle: complex) -> list[complex]:
    count, columns = shape.need.pieces, shape.columns
    rows = ceil(count / columns)
    centres = []
    for row in range(rows):
        own = min(columns, count - row * columns)
        centres += [middle + shape.cell * complex(i - (own - 1) / 2, row - (rows - 1) / 2) for i in range(own)]
    return centres
