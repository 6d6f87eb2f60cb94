"""Proximal policy optimisation: a learner plays itself, or challenges another that stays as it is."""

from collections.abc import Callable
from random import Random

import numpy as np

from learning.experience import Experience, joined, play
from learning.judge import Verdict
from learning.learner import Learner
from learning.network import Array, shares
from learning.tables import Course, Promoter, Table, positions

LONG_PLAY = 15_360  # decisions in a lesson, at tables that go on from the last one
# Play seldom reaches the sharpest positions, so each lesson also has many fresh starts that go only a short way.
OPENINGS, OPENING_MOMENTS = 640, 8
LESSON, BATCH = LONG_PLAY + OPENINGS * OPENING_MOMENTS, 1024
RESTARTS = 0.25  # the share of tables that start afresh at each lesson, so that few positions are much alike
CHOOSER_RATES, JUDGE_RATES, LUCK_RATES = (2e-3, 5e-5), (2e-3, 2e-5), (2e-3, 2e-4)  # at first and at last
CURIOSITY = 0.15, 0.015  # the reward for keeping choices open
CLIP = 0.25
TUNING_FROM = 0.7  # how far through the rates and the curiosity a copy of the opponent begins
JUDGE_STEPS = 30  # in each lesson
KEPT = 0.25  # the share of decisions that the judge keeps to learn from
MEMORY = 0.06  # the share of all its lessons so far that it goes back over


class Memory:
    """The judge's examples. It learns from many lessons at once, as the decisions of one match have much in common."""

    def __init__(self, most: int) -> None:
        self._most, self._added = most, 0
        self._columns: list[Array] = []

    def add(self, *columns: Array) -> None:
        self._columns = self._columns or [np.zeros((self._most, each.shape[1]), each.dtype) for each in columns]
        rows = np.arange(self._added, self._added + len(columns[0])) % self._most
        for kept, new in zip(self._columns, columns, strict=True):
            kept[rows] = new
        self._added += len(rows)

    def recent(self, random: np.random.Generator) -> list[Array]:
        reach = min(self._added, self._most, int(max(self._added * MEMORY, 2 * KEPT * LESSON)))
        rows = (self._added - 1 - random.integers(reach, size=BATCH // 2)) % self._most
        return [each[rows] for each in self._columns]


def learn(
    course: Course,
    seed: int,
    parent: Learner | None = None,
    opponent: Learner | None = None,
    report: Callable[[float], None] = lambda done: None,
) -> Learner:
    source, random = Random(seed), np.random.default_rng(seed)
    promoter = Promoter(course, source)
    tables = [Table(promoter) for _ in range(LONG_PLAY // course.moments)]
    openings = [Table(promoter) for _ in range(OPENINGS)]
    if parent and parent is opponent:  # it has only to find a weakness, and bold lessons would undo what it knows
        learner, begun = parent.twin(course, random), TUNING_FROM
    else:
        learner, begun = Learner.fresh(course, positions(tables), random, parent), 0.0
    memory = Memory(int(course.decisions * KEPT * MEMORY) + LESSON)
    lessons = course.decisions // LESSON
    for lesson in range(lessons):
        done = begun + (1 - begun) * lesson / lessons
        chooser_done = done / (1 - course.settling)
        _restart([*source.sample(tables, int(RESTARTS * len(tables))), *openings], source)
        stretches = (tables, course.moments), (openings, OPENING_MOMENTS)
        played = joined([play(each, learner, opponent, long, chooser_done < 1, random) for each, long in stretches])
        teach_luck(learner, played, _between(LUCK_RATES, done), random)
        if chooser_done < 1:
            _teach_chooser(learner, played, chooser_done, random)
        kept = np.flatnonzero(played.own & (random.random(len(played.own)) < KEPT))
        memory.add(played.features[kept], played.teams[kept], played.targets[kept])
        _teach_judge(learner, memory, _between(JUDGE_RATES, done), random)
        report(done)
    return learner


def _between(rates: tuple[float, float], done: float) -> float:
    return float(rates[1] + (rates[0] - rates[1]) * (1 - done) ** 1.5)


def _restart(tables: list[Table], source: Random) -> None:
    """Some begin with a move made at random, as hints have to judge what follows a poor one."""
    for table in tables:
        table.begin()
        if source.random() < 0.3 and not table.do(source.choice([plan for plan in table.plans if plan])):
            table.begin()


def _batches(rows: Array, random: np.random.Generator) -> list[Array]:
    return np.array_split(random.permutation(rows), max(1, len(rows) // BATCH))


def teach_luck(learner: Learner, played: Experience, rate: float, random: np.random.Generator) -> None:
    for rows in _batches(np.flatnonzero(played.surprises.any(1)), random):
        verdict = Verdict(played.chances[rows], played.reasons[rows])
        learner.learn_luck(verdict, played.chosen[rows], played.surprises[rows], played.swings[rows], rate)


def _teach_chooser(learner: Learner, played: Experience, done: float, random: np.random.Generator) -> None:
    rate, curiosity = _between(CHOOSER_RATES, done), CURIOSITY[0] * (CURIOSITY[1] / CURIOSITY[0]) ** done
    choices = np.flatnonzero(played.own & (played.allowed.sum(1) > 1))
    # Little is at stake in a lopsided match, but it should still be played well.
    chance = played.chances[:, 0]
    gains = played.gains / (np.sqrt(chance * (1 - chance)) + 0.05)
    gains /= gains[choices].std() + 1e-6
    for rows in (*_batches(choices, random), *_batches(choices, random)):
        passed = learner.chooser.forward(played.features[rows])
        odds, taken = shares(passed[-1], played.allowed[rows]), (np.arange(len(rows)), played.chosen[rows])
        ratio, gain = odds[taken] / played.odds[rows], gains[rows]
        push = np.where((ratio - 1) * np.sign(gain) > CLIP, 0, gain * ratio.clip(0, 3))
        logs = np.log(odds + 1e-12)
        slope = odds * (push[:, None] + curiosity * (logs - (odds * logs).sum(1, keepdims=True)))
        slope[taken] -= push
        learner.chooser.descend(passed, slope / len(rows), rate)


def _teach_judge(learner: Learner, memory: Memory, rate: float, random: np.random.Generator) -> None:
    for _ in range(JUDGE_STEPS):
        learner.judge.learn(*memory.recent(random), rate)
