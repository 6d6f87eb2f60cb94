"""Proximal policy optimisation: the network plays itself, or challenges another that stays as it is."""

from collections.abc import Callable, Hashable
from random import Random

import numpy as np

from learning.network import Array, Network, chances, shares
from learning.tables import Course, Table, drawn, positions

TABLES, MOMENTS, BATCH, PASSES = 384, 48, 1024, 2
RATES = 2.5e-3, 5e-5  # at first and at last
CURIOSITY = 0.05, 0.008  # the reward for keeping choices open
VALUE_WEIGHT, CLIP = 8.0, 0.25
# How far ahead a result is believed over the network's own figure: for that figure, and for judging a choice.
VALUE_TRACE, CHOICE_TRACE = 0.92, 0.5

Decision = tuple[int, Hashable, float]  # its row, whose it was, and their chance


class Experience:
    """Runs of decisions, each judged by the next in its run."""

    def __init__(self) -> None:
        self.rows: list[int] = []
        self.targets: list[float] = []
        self.gains: list[float] = []

    def add(self, run: list[Decision], side: Hashable, chance: float) -> None:
        """The run led to this chance for this side. Any other side in it is that one's only opponent."""
        far = near = chance
        for row, mover, own in reversed(run):
            if mover != side:
                side, far, near = mover, 1 - far, 1 - near
            self.rows.append(row)
            self.targets.append(far)
            self.gains.append(near - own)
            far, near = own + VALUE_TRACE * (far - own), own + CHOICE_TRACE * (near - own)


def choices(course: Course, output: Array, allowed: Array, random: np.random.Generator) -> Array:
    """As the finished player chooses."""
    found = shares(output, allowed)
    return drawn(found, random) if course.secrets else found.argmax(1)


def learn(
    course: Course,
    seed: int,
    parent: Network | None = None,
    opponent: Network | None = None,
    report: Callable[[float, Network], None] = lambda done, network: None,
) -> Network:
    source, random = Random(seed), np.random.default_rng(seed)
    tables = [Table(course, source) for _ in range(TABLES)]
    network = Network.fresh(len(tables[0].features), len(tables[0].plans), random, parent)
    lessons = course.decisions // (TABLES * MOMENTS)
    for lesson in range(lessons):
        done = lesson / lessons
        rate = RATES[1] + (RATES[0] - RATES[1]) * (1 - done) ** 1.5
        curiosity = CURIOSITY[0] * (CURIOSITY[1] / CURIOSITY[0]) ** done
        _improve(network, _play(course, tables, network, opponent, random), rate, curiosity, random)
        report(done, network)
    return network


def _play(
    course: Course, tables: list[Table], network: Network, opponent: Network | None, random: np.random.Generator
) -> list[Array]:
    experience, seen = Experience(), []
    runs: list[dict[Hashable, list[Decision]]] = [{} for _ in tables]
    zero_sum = not course.secrets and not opponent
    row = 0
    for _ in range(MOMENTS):
        features, allowed = positions(tables)
        output = network.forward(features)[-1]
        chosen = drawn(odds := shares(output, allowed), random)
        seen.append((features, allowed, chosen, odds[np.arange(len(tables)), chosen]))
        if opponent:
            theirs = choices(course, opponent.forward(features)[-1], allowed, random)
            chosen = np.where([table.side == table.challenger for table in tables], chosen, theirs)
        for table, own, place, chance in zip(tables, runs, chosen.tolist(), chances(output).tolist(), strict=True):
            if not opponent or table.side == table.challenger:
                run = own.setdefault(None if zero_sum and table.two_sided else table.side, [])
                run.append((row, table.side, chance))
            row += 1
            if not table.do(place):
                for run in own.values():
                    experience.add(run, run[-1][1], table.result(run[-1][1]))
                own.clear()
                table.begin()
    for own in runs:
        for *run, (_, side, chance) in own.values():
            experience.add(run, side, chance)
    rows = np.array(experience.rows)
    judged = np.array(experience.targets, np.float32), np.array(experience.gains, np.float32)
    return [*(np.concatenate(column)[rows] for column in zip(*seen, strict=True)), *judged]


def _improve(network: Network, played: list[Array], rate: float, curiosity: float, random: np.random.Generator) -> None:
    count = len(played[0])
    for _ in range(PASSES):
        for rows in np.array_split(random.permutation(count), count // BATCH):
            features, allowed, chosen, was, targets, gains = (column[rows] for column in played)
            passed = network.forward(features)
            odds, chance, each = shares(passed[-1], allowed), chances(passed[-1]), np.arange(len(rows))
            # Little is at stake in a lopsided match, but it should still be played well.
            gains = gains / (np.sqrt(chance * (1 - chance)) + 0.05)
            gains /= gains.std() + 1e-6
            ratio = odds[each, chosen] / was
            push = np.where((ratio - 1) * np.sign(gains) > CLIP, 0, gains * ratio.clip(0, 3))
            logs = np.log(odds + 1e-12)
            slope = np.empty_like(passed[-1])
            slope[:, 0] = VALUE_WEIGHT * (chance - targets)
            slope[:, 1:] = odds * (push[:, None] + curiosity * (logs - (odds * logs).sum(1, keepdims=True)))
            slope[each, 1 + chosen] -= push
            network.descend(passed, slope / len(rows), rate)
