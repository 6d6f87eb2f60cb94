"""Players who try to beat the tactics, other than by learning."""

from collections.abc import Sequence

import numpy as np

from learning.contests import Chooser, contest, play_through, twins
from learning.judge import Verdict
from learning.learner import Learner, by_side
from learning.network import Array
from learning.tables import Course, Positions, Table, positions

STYLES, MATCHES_PER_STYLE = 30, 40
PLANS_TRIED, TRIES = 3, 12
DEPTH = 6  # decisions in a playout, after which the judge's figure stands for its result
UNTRIED = -9


def best_style(course: Course, holder: Learner, seed: int) -> Chooser:
    """A style ranks the plans once, and again for when one feature is low. Rankings start from the tactics' habits."""
    random, habits = np.random.default_rng(seed), []

    def watched(tables: Sequence[Table], seen: Positions) -> Array:
        chosen = holder.choose(seen)
        habits.append((seen.features, seen.allowed, np.eye(seen.allowed.shape[1])[chosen]))
        return chosen

    contest(course, watched, holder, 4 * MATCHES_PER_STYLE, seed)
    features, allowed, chosen = (np.concatenate(column) for column in zip(*habits, strict=True))

    def style() -> Chooser:
        feature = random.choice(np.flatnonzero(features.std(0)))
        threshold = random.choice(features[:, feature])
        low = features[:, feature] <= threshold
        ranks = np.array([chosen[rows].sum(0) / (allowed[rows].sum(0) + 1) for rows in (~low, low)])
        ranks += random.normal(0, random.choice((0, 0.05, 0.2)), ranks.shape)

        def choose(tables: Sequence[Table], seen: Positions) -> Array:
            is_low = seen.features[:, feature] <= threshold
            found: Array = np.where(seen.allowed, ranks[is_low.astype(int)], UNTRIED).argmax(1)
            return found

        return choose

    styles = [style() for _ in range(STYLES)]
    return max(styles, key=lambda each: contest(course, each, holder, MATCHES_PER_STYLE, seed).won)


def looking_ahead(holder: Learner) -> Chooser:
    """Tries each of the likeliest plans by short playouts, with their luck taken out, as GNU Backgammon does."""

    def choose(tables: Sequence[Table], seen: Positions) -> Array:
        likeliest = np.argsort(-holder.shares(seen), axis=1)[:, :PLANS_TRIED]
        tried = [
            (row, place) for row, own in enumerate(likeliest.tolist()) for place in own if seen.allowed[row, place]
        ]
        tried = [(row, place) for row, place in tried if seen.allowed[row].sum() > 1]
        chances = np.where(seen.allowed, UNTRIED, 2 * UNTRIED).astype(float)
        if tried:
            rows, places = np.array(tried).T
            chances[rows, places] = _chances_after(holder, [tables[row] for row in rows], places)
        found: Array = chances.argmax(1)
        return found

    return choose


def _chances_after(holder: Learner, tables: list[Table], places: Array) -> Array:
    rules = holder.course.game.rules
    seen = positions(tables)
    tries = [twin for table in tables for twin in twins(table, rules.unseen(table.state, table.seat), TRIES)]
    plans = [table.plans[place] for table, place in zip(tables, places.tolist(), strict=True) for _ in range(TRIES)]
    going_on = np.array([twin.do(plan) for twin, plan in zip(tries, plans, strict=True)])

    verdict = Verdict(*(column.repeat(TRIES, 0) for column in holder.verdict(seen)))
    lucks, _ = holder.lucks(verdict, places.repeat(TRIES), np.array([twin.surprises for twin in tries], np.float32))
    results = -by_side(lucks, seen.sides.repeat(TRIES, 0))
    for at in np.flatnonzero(~going_on):
        results[at] += tries[at].result()
    if going_on.any():
        results[going_on] += play_through([tries[at] for at in np.flatnonzero(going_on)], holder, most=DEPTH)
    sides = np.repeat([table.side for table in tables], TRIES)
    found: Array = results[np.arange(len(tries)), sides].reshape(-1, TRIES).mean(1)
    return found
