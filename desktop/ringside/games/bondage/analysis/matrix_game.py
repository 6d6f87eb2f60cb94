"""The best mixes for two sides who choose at the same time, where one's gain is the other's loss."""

from collections.abc import Sequence
from typing import NamedTuple

_TINY = 1e-12


class Equilibrium(NamedTuple):
    value: float  # to the side that chooses the row
    rows: list[float]
    columns: list[float]


def equilibrium(chances: Sequence[Sequence[float]]) -> Equilibrium:
    """By the simplex method, with Bland's rule. Every chance is raised by 1, since the method needs them above 0."""
    height, width = len(chances), len(chances[0])
    table = [
        [*(chance + 1 for chance in row), *(float(other == at) for other in range(height)), 1.0]
        for at, row in enumerate(chances)
    ]
    goal = [-1.0] * width + [0.0] * (height + 1)
    basis = list(range(width, width + height))
    while (column := next((at for at, each in enumerate(goal[:-1]) if each < -_TINY), None)) is not None:
        limiting = [(row[-1] / row[column], basis[at], at) for at, row in enumerate(table) if row[column] > _TINY]
        leaving = min(limiting)[-1]
        pivot = [each / table[leaving][column] for each in table[leaving]]
        *table, goal = [[a - row[column] * b for a, b in zip(row, pivot, strict=True)] for row in (*table, goal)]
        table[leaving], basis[leaving] = pivot, column
    value, columns = 1 / goal[-1], [0.0] * width
    for row, column in zip(table, basis, strict=True):
        if column < width:
            columns[column] = max(0, row[-1] * value)
    return Equilibrium(value - 1, [max(0, each * value) for each in goal[width:-1]], columns)
