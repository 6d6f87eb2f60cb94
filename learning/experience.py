"""A stretch of play at many tables, and what it says of each decision in it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from learning.judge import Verdict
from learning.learner import Learner, by_contender, by_side, finished_choices
from learning.network import Array, drawn
from learning.tables import Positions, Table, positions

# How far ahead what happened is believed over the judge's own figure. To weigh a choice, each later decision counts
# for this share of the one before. To teach the judge, belief fades by about this much over a course's moments.
CHOICE_TRACE, JUDGE_FADING = 0.7, 1.28


class Moment(NamedTuple):
    """A row for each table."""

    seen: Positions
    verdict: Verdict
    own: Array  # whether the learner chose
    believed: Array  # whether the judge saw all that there was to see
    chosen: Array
    odds: Array  # that it would choose so
    surprises: Array
    lucks: Array
    results: dict[int, list[float]]  # by table, of the matches that it ended


class Experience(NamedTuple):
    """A row for each decision. What is by contender has a column for each."""

    features: Array
    allowed: Array
    mixes: Array
    teams: Array
    sides: Array
    chances: Array
    reasons: Array
    own: Array
    chosen: Array
    odds: Array
    surprises: Array
    targets: Array  # by contender, the chances that the judge should have given
    gains: Array  # how much better the choice turned out than was expected, luck aside
    swings: Array  # by contender, how the chances moved, luck and all


def joined(parts: Sequence[tuple[Array, ...]]) -> Experience:
    return Experience(*map(np.concatenate, zip(*parts, strict=True)))


def play(
    tables: list[Table],
    learner: Learner,
    opponent: Learner | None,
    moments: int,
    exploring: bool,
    random: np.random.Generator,
) -> Experience:
    played = [_moment(tables, learner, opponent, exploring, random) for _ in range(moments)]
    last = positions(tables)
    far = by_side(learner.verdict(last).chances, last.sides)
    near, found = far.copy(), []
    judge_trace = 1 - JUDGE_FADING / learner.course.moments
    for each in reversed(played):
        sides, expected = each.seen.sides, by_side(each.verdict.chances, each.seen.sides)
        for table, result in each.results.items():
            far[table] = near[table] = result
        swings = by_contender(near - expected, sides)
        lucks = by_side(each.lucks, sides)
        far, near = far - lucks, near - lucks
        facts = *each.seen, *each.verdict, each.own, each.chosen, each.odds, each.surprises
        found.append((*facts, by_contender(far, sides), swings[:, 0] - each.lucks[:, 0], swings))
        believed = each.believed[:, None]
        far = np.where(believed, expected + judge_trace * (far - expected), far)
        near = np.where(believed, expected + CHOICE_TRACE * (near - expected), near)
    return joined(found)


def _moment(
    tables: list[Table], learner: Learner, opponent: Learner | None, exploring: bool, random: np.random.Generator
) -> Moment:
    seen = positions(tables)
    verdict, odds, own = learner.verdict(seen), learner.shares(seen), np.ones(len(tables), bool)
    chosen = drawn(odds, random) if exploring else finished_choices(odds, seen, random)
    if opponent:
        own = np.array([table.side == table.challenger for table in tables])
        chosen = np.where(own, chosen, opponent.choose(seen))
    believed = own & ~np.array([table.holds_a_secret for table in tables])
    results = {}
    for at, (table, place) in enumerate(zip(tables, chosen.tolist(), strict=True)):
        if not table.do(table.plans[place]):
            results[at] = table.result()
            table.begin()
    surprises = np.array([table.surprises for table in tables], np.float32)
    lucks, _ = learner.lucks(verdict, chosen, surprises)
    return Moment(seen, verdict, own, believed, chosen, odds[np.arange(len(tables)), chosen], surprises, lucks, results)
