"""A second network, that learns only the chance of winning, from many matches of the finished player.

The player's own figure is rough: it shares its weights with the choosing, and has met few line-ups at a time.
"""

from dataclasses import replace
from random import Random

import numpy as np

from learning.network import Array, Network, chances
from learning.self_play import TABLES, choices
from learning.tables import Course, Table, positions

PASSES, BATCH, TRACE = 16, 512, 0.75
RATES = 1.5e-3, 2e-5  # at first and at last
_CHUNK = 8192


class Matches:
    """Every position that the whole room could see, and the one that came next in the same run."""

    def __init__(self, course: Course, player: Network, seed: int) -> None:
        source, random = Random(seed), np.random.default_rng(seed)
        tables = [Table(replace(course, matches_per_lineup=1), source) for _ in range(TABLES)]
        seen, following, turned, results = [], list[int](), list[bool](), list[float]()
        latest: list[dict[object, tuple[int, object]]] = [{} for _ in tables]
        while len(following) < course.positions:
            features, allowed = positions(tables)
            chosen = choices(course, player.forward(features)[-1], allowed, random)
            public = [not table.knows_a_secret() for table in tables]
            seen.append(features[public].astype(np.float16))
            for table, runs, place, is_public in zip(tables, latest, chosen.tolist(), public, strict=True):
                if is_public:
                    run = None if table.two_sided else table.side
                    if run in runs:
                        row, side = runs[run]
                        following[row], turned[row] = len(following), side != table.side
                    runs[run] = len(following), table.side
                    following.append(-1)
                    turned.append(False)
                    results.append(np.nan)
                if not table.do(place):
                    for row, side in runs.values():
                        results[row] = table.result(side)
                    runs.clear()
                    table.begin()
        self.features = np.concatenate(seen)
        self._following, self._turned, self._results = map(np.array, (following, turned, results))

    def targets(self, judge: Network) -> Array:
        """Each position's chance by those after it, the nearest counting most."""
        parts = (self.features[at : at + _CHUNK].astype(np.float32) for at in range(0, len(self.features), _CHUNK))
        own = np.concatenate([chances(judge.forward(part)[-1]) for part in parts])
        goes_on, at_the_end = self._following >= 0, np.where(np.isnan(self._results), own, self._results)
        targets = own
        for _ in range(round(3 / (1 - TRACE))):
            later = (own + TRACE * (targets - own))[self._following]
            targets = np.where(goes_on, np.where(self._turned, 1 - later, later), at_the_end).astype(np.float32)
        return targets


def learn_to_judge(course: Course, player: Network, seed: int) -> Network:
    return fit(Matches(course, player, seed), player, seed)


def fit(matches: Matches, player: Network, seed: int) -> Network:
    random, count = np.random.default_rng(seed), len(matches.features)
    judge = Network([*player.layers[:-2], player.layers[-2][:, :1], player.layers[-1][:1]])
    for done in range(PASSES):
        targets, batches = matches.targets(judge), np.array_split(random.permutation(count), count // BATCH)
        for at, rows in enumerate(batches):
            left = 1 - (done + at / len(batches)) / PASSES
            passed = judge.forward(matches.features[rows].astype(np.float32))
            slope = (chances(passed[-1]) - targets[rows])[:, None] / len(rows)
            judge.descend(passed, slope, RATES[1] + (RATES[0] - RATES[1]) * left**2)
    return judge
