"""What learns the tactics: that it agrees with what ships, is fair about luck, and repeats with a seed."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest
from pytest import approx

from learning import bondage, headscissor, rassle
from learning.judge import Judge
from learning.lineups import line_up
from learning.saving import shipped
from learning.self_play import LESSON, learn
from learning.tables import Promoter, Table, positions
from ringside.analysis.learnt.judgement import judgement
from ringside.games.rassle.rules.sheet import Sheet
from ringside.games.rassle.rules.state import Options

COURSES = [rassle.SINGLES, rassle.HOUSE, rassle.MELEE, headscissor.COURSE, bondage.COURSE]
each_course = pytest.mark.parametrize("course", COURSES, ids=lambda course: course.encoding.name)


def tables_of(course, count):
    promoter = Promoter(course, Random(1), lineups=count // 2)
    return [Table(promoter) for _ in range(count)]


@each_course
def test_the_app_judges_and_chooses_as_the_learner_did(course):
    tables, learner, in_app = tables_of(course, 30), shipped(course, 1), judgement(course.encoding.name)
    seen = positions(tables)
    for table, chances, shares in zip(tables, learner.verdict(seen).chances, learner.shares(seen), strict=True):
        sides = tuple(None if seat is None else table.lineup.sides[seat] for seat in table.seats)
        judged = in_app.chances(table.features, course.encoding.shared, sides)
        assert judged[table.side] == approx(chances[0], abs=0.01) and sum(judged.values()) == approx(1)
        assert in_app.shares(table.features, table.plans)[0][0] == approx(shares.max(), abs=0.03)


@each_course
def test_surprises_come_to_nothing_on_average(course):
    source, surprises = Random(1), []
    for table in tables_of(course, 40):
        for _ in range(200):
            goes_on = table.do(source.choice([plan for plan in table.plans if plan]))
            surprises.append(table.surprises)
            if not goes_on:
                table.begin()
    found = np.array(surprises)
    assert found.any() and np.all(np.abs(found.mean(0)) <= 4 * found.std(0) / len(found) ** 0.5)


def test_a_judge_learns_what_it_is_shown():
    seen, random = positions(tables_of(rassle.MELEE, 40)), np.random.default_rng(1)
    shared = rassle.MELEE.encoding.shared
    judge = Judge.fresh(shared, (seen.features.shape[1] - shared) // seen.teams.shape[1], random, None)
    targets = shipped(rassle.MELEE, 1).verdict(seen).chances
    for _ in range(300):
        judge.learn(seen.features, seen.teams, targets, 3e-3)
    assert judge.verdict(seen.features, seen.teams).chances == approx(targets, abs=0.05)


def test_a_seed_gives_the_same_player_every_time():
    first, second = (learn(replace(rassle.SINGLES, decisions=LESSON), 3) for _ in range(2))
    for one, other in ((first.chooser, second.chooser), (first.judge.side, second.judge.side)):
        assert all(map(np.array_equal, one.layers, other.layers, strict=True))


@pytest.mark.parametrize("teams", ["ab", "aaaaab", "abcdef"])
@pytest.mark.parametrize("hp", [1, 9999])
def test_no_sum_overflows_at_the_ends_of_the_gauges(teams, hp):
    def stretch(ring, source):
        for each in ring.fighters:
            each.max_hp = each.max_pleasure = 9999
            each.hp = hp if each.team == "a" else 10_000 - hp

    course = rassle.MELEE if len(teams) > 2 else rassle.SINGLES
    lineup = line_up(course.game, Options(climaxes=9), [Sheet()] * len(teams), teams)
    test_the_app_judges_and_chooses_as_the_learner_did(replace(course, lineup=lambda source: lineup, vary=stretch))
