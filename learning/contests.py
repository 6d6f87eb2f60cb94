"""Playing matches out between two players, with the luck of the dice taken out of the results."""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import replace
from random import Random
from typing import NamedTuple

import numpy as np

from learning.experience import play
from learning.learner import Learner, by_side
from learning.network import Array
from learning.self_play import LUCK_RATES, teach_luck
from learning.tables import MOST_DECISIONS, Course, Positions, Promoter, Table, positions
from ringside.analysis.players import ruled_out_by
from ringside.engine.match.match import Match
from ringside.engine.model.state import State

Chooser = Callable[[Sequence[Table], Positions], Array]  # gives the place of each table's plan
LUCK_LESSONS, TABLES, MOMENTS = 25, 320, 48


class Share(NamedTuple):
    won: float
    noise: float  # its standard error

    @classmethod
    def of(cls, results: Array) -> Share:
        return cls(float(results.mean()), float(results.std(ddof=1) / len(results) ** 0.5))

    def __str__(self) -> str:
        return f"{self.won:.1%} ± {self.noise:.1%}"


def course_of(course: Course, matches: Sequence[Match]) -> Course:
    """The same course, in only these matches, each from its start."""
    lineups = [(each.state, ruled_out_by(each.game, each.state, each.limits)) for each in matches]
    return replace(
        course, lineup=lambda source: source.choice(lineups), vary=lambda state, source: None, matches_per_lineup=10**9
    )


def chooser_of(learner: Learner) -> Chooser:
    return lambda tables, seen: learner.choose(seen)


def relearn_luck(learner: Learner, seed: int) -> None:
    """That network does not ship."""
    promoter, random = Promoter(learner.course, Random(seed)), np.random.default_rng(seed)
    tables = [Table(promoter) for _ in range(TABLES)]
    for lesson in range(LUCK_LESSONS):
        played = play(tables, learner, None, MOMENTS, False, random)
        for _ in range(3):
            teach_luck(learner, played, LUCK_RATES[0] * (1 - lesson / LUCK_LESSONS), random)


def twins(table: Table, state: State, count: int) -> list[Table]:
    found = [copy(table) for _ in range(count)]
    for twin in found:
        twin.resume(state)
    return found


def play_through(
    tables: list[Table], holder: Learner, challenger: Chooser | None = None, most: int = MOST_DECISIONS + 1
) -> Array:
    """Each table's result by side, less its luck. After `most` decisions the judge's figure stands for the result."""
    results = np.zeros((len(tables), len(tables[0].seats) + 1))
    rows = np.arange(len(tables))
    for moment in range(most + 1):
        seen = positions(tables)
        verdict, chosen = holder.verdict(seen), holder.choose(seen)
        if moment == most:
            results[rows] += by_side(verdict.chances, seen.sides)
            break
        if challenger and (own := [at for at, table in enumerate(tables) if table.side == table.challenger]):
            chosen[own] = challenger([tables[at] for at in own], Positions(*(column[own] for column in seen)))
        going_on = np.array([table.do(table.plans[at]) for table, at in zip(tables, chosen.tolist(), strict=True)])
        lucks, _ = holder.lucks(verdict, chosen, np.array([table.surprises for table in tables], np.float32))
        results[rows] -= by_side(lucks, seen.sides)
        for at in np.flatnonzero(~going_on):
            results[rows[at]] += tables[at].result()
        tables, rows = [tables[at] for at in np.flatnonzero(going_on)], rows[going_on]
        if not tables:
            break
    return results


def contest(course: Course, challenger: Chooser, holder: Learner, matches: int, seed: int) -> Share:
    """The challenger takes one side, at random, and the holder all the others."""
    promoter = Promoter(course, Random(seed), lineups=1)
    tables = [Table(promoter) for _ in range(matches)]
    return Share.of(play_through(tables, holder, challenger)[np.arange(matches), [each.challenger for each in tables]])
