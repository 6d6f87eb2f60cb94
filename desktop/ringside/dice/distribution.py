"""The exact chance of every total of a roll."""

from typing import NamedTuple

lazy import icepool  # type: ignore[import-untyped]

from ringside.dice.notation import Expression
from ringside.errors import Illegal

MAX_FACES = 1000  # dice times sides, over all terms: 100d10, 50d20 or 10d100


class Distribution(NamedTuple):
    lowest: int
    ways: tuple[int, ...]  # to roll each total, from the lowest up

    @property
    def highest(self) -> int:
        return self.lowest + len(self.ways) - 1

    @property
    def mean(self) -> float:
        return sum(total * ways for total, ways in enumerate(self.ways, self.lowest)) / sum(self.ways)

    def ways_between(self, low: int, high: int) -> int:
        return sum(ways for total, ways in enumerate(self.ways, self.lowest) if low <= total <= high)


def check_size(expression: Expression) -> None:
    if (faces := sum(term.pool.dice * term.pool.sides for term in expression.terms)) > MAX_FACES:
        raise Illegal(f"The chart stops at {MAX_FACES:,} faces in all, such as 50d20. These dice have {faces:,}.")


def distribution(expression: Expression) -> Distribution:
    """This can take a second or two, so the window asks another process for it."""
    check_size(expression)
    total = icepool.Die([expression.bonus])
    for sign, (dice, sides), keep, lowest in expression.terms:
        die = icepool.d(sides)
        total += sign * (dice @ die if keep == dice else (die.lowest if lowest else die.highest)(dice, keep))
    return Distribution(total.min_outcome(), tuple(total.quantities()))
