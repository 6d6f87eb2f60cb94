"""Whether the faces that a die has shown are what a fair one would show."""

from collections import Counter
from collections.abc import Sequence
from enum import Enum
from itertools import pairwise
from math import erfc, exp, lgamma, log, sqrt
from typing import NamedTuple

FEWEST = 20  # rolls, below which nothing is judged
FALSE_ALARM = 0.01  # the chance that fair dice are called unusual anywhere among those judged together
_STREAK = 0.05  # what would pass for unusual, were it the only test
_FEWEST_EXPECTED = 5  # in each bar, for the chi-squared test to hold


class Bar(NamedTuple):
    faces: range
    rolled: int
    expected: float


class Tally(NamedTuple):
    sides: int
    faces: Counter[int]

    @property
    def rolls(self) -> int:
        return self.faces.total()

    @property
    def mean(self) -> float:
        return sum(face * times for face, times in self.faces.items()) / self.rolls

    @property
    def fair_mean(self) -> float:
        return (self.sides + 1) / 2

    def bars(self) -> list[Bar]:
        """A bar for each face, or above a d20 for each tenth of the faces."""
        count, each = self.sides if self.sides <= 20 else 10, self.rolls / self.sides
        runs = [range(*ends) for ends in pairwise(1 + self.sides * bar // count for bar in range(count + 1))]
        return [Bar(run, sum(self.faces[face] for face in run), each * len(run)) for run in runs]

    def chance_of_mean(self) -> float:
        """How often a fair die's average is at least this far out, either way."""
        off = max(abs(self.mean - self.fair_mean) * self.rolls - 0.5, 0)  # the half, as sums are whole numbers
        return erfc(off / sqrt(self.rolls * (self.sides**2 - 1) / 6))

    def chance_of_spread(self) -> float | None:
        """How often a fair die's bars are at least this uneven, if that can be told and the average does not say it."""
        bars = self.bars()
        if self.sides == 2 or min(bar.expected for bar in bars) < _FEWEST_EXPECTED:
            return None
        return chi_squared_tail(sum((bar.rolled - bar.expected) ** 2 / bar.expected for bar in bars), len(bars) - 1)


class Verdict(Enum):
    TOO_FEW = "too few"
    ORDINARY = "ordinary"
    STREAK = "streak"  # unusual by itself, but not among so many tests
    UNUSUAL = "unusual"


class Finding(NamedTuple):
    verdict: Verdict
    way: str = ""  # low, high or uneven
    chance: float = 1  # of a fair die doing as much, in that one test


def judge(tallies: Sequence[Tally]) -> list[Finding]:
    """Judged together: the more tests there are, the further out one must be to count (Bonferroni's correction)."""
    tests = [_tests(tally) for tally in tallies]
    bar = FALSE_ALARM / max(sum(map(len, tests)), 1)
    return [_finding(own, bar) for own in tests]


def _finding(tests: list[tuple[float, str]], bar: float) -> Finding:
    for verdict, below in ((Verdict.UNUSUAL, bar), (Verdict.STREAK, _STREAK)):
        for chance, way in tests:  # the average first: a die that runs low is uneven too
            if chance < below:
                return Finding(verdict, way, chance)
    return Finding(Verdict.ORDINARY if tests else Verdict.TOO_FEW)


def _tests(tally: Tally) -> list[tuple[float, str]]:
    if tally.rolls < FEWEST:
        return []
    average = tally.chance_of_mean(), "low" if tally.mean < tally.fair_mean else "high"
    spread = tally.chance_of_spread()
    return [average] if spread is None else [average, (spread, "uneven")]


def chi_squared_tail(statistic: float, freedom: int) -> float:
    """The chance of a statistic at least this large. For whole degrees of freedom it is a finite sum."""
    if statistic <= 0:
        return 1
    half, odd = statistic / 2, freedom % 2
    powers = (step + odd / 2 for step in range(freedom // 2))
    return odd * erfc(sqrt(half)) + sum(exp(power * log(half) - half - lgamma(power + 1)) for power in powers)
