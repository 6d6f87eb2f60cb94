from collections import Counter
from random import Random

import pytest

from ringside.dice.distribution import distribution
from ringside.dice.fairness import Tally, Verdict, chi_squared_tail, judge
from ringside.dice.notation import parse
from ringside.dice.pool import Pool


def tally(*times):
    return Tally(len(times), Counter(dict(enumerate(times, 1))))


@pytest.mark.parametrize(
    ("statistic", "freedom", "tail"),
    [(3.841, 1, 0.05), (9.210, 2, 0.01), (11.070, 5, 0.05), (27.877, 9, 0.001), (18.307, 10, 0.05), (36.191, 19, 0.01)],
)
def test_the_chi_squared_tail_matches_its_critical_values(statistic, freedom, tail):
    assert chi_squared_tail(statistic, freedom) == pytest.approx(tail, rel=1e-3)


def test_the_chance_of_an_average_is_close_to_the_exact_one():
    rolled, sums = tally(6, 5, 3, 2, 2, 2), distribution(parse("20d6"))
    exact = 2 * sums.ways_between(0, round(rolled.mean * 20)) / 6**20
    assert rolled.chance_of_mean() == pytest.approx(exact, rel=0.03)


@pytest.mark.parametrize(
    ("times", "verdict", "way"),
    [
        ((19, 0, 0, 0, 0, 0), Verdict.TOO_FEW, ""),
        ((20, 0, 0, 0, 0, 0), Verdict.UNUSUAL, "low"),
        ((5, 5, 5, 15, 15, 15), Verdict.UNUSUAL, "high"),
        ((30, 0, 0, 0, 0, 30), Verdict.UNUSUAL, "uneven"),
        ((14, 14, 11, 8, 7, 6), Verdict.STREAK, "low"),
        ((2, 28), Verdict.UNUSUAL, "high"),
    ],
)
def test_verdicts(times, verdict, way):
    assert judge([tally(*times)])[0][:2] == (verdict, way)


def test_even_faces_are_ordinary():
    assert judge([tally(*[10] * 6)])[0].verdict is Verdict.ORDINARY


def test_evenness_waits_for_five_rolls_a_bar():
    assert tally(29, 0, 0, 0, 0, 0).chance_of_spread() is None
    assert tally(30, 0, 0, 0, 0, 0).chance_of_spread() < 1e-9


def test_what_is_unusual_alone_is_a_streak_among_many():
    cold = tally(16, 15, 10, 8, 6, 5)
    assert judge([cold])[0].verdict is Verdict.UNUSUAL
    assert judge([cold, *[tally(*[10] * 6)] * 30])[0].verdict is Verdict.STREAK


@pytest.mark.parametrize("sides", [2, 20, 21, 37, 100, 1000])
def test_bars_hold_every_face_once(sides):
    bars = tally(*[3] * sides).bars()
    assert [face for bar in bars for face in bar.faces] == list(range(1, sides + 1))
    assert all(bar.rolled == bar.expected for bar in bars)
    assert len(bars) == (sides if sides <= 20 else 10)


def test_a_table_of_fair_dice_is_seldom_accused():
    source, pools = Random(5), [Pool(20, 20), Pool(30, 6), Pool(60, 100), Pool(100, 6), Pool(25, 2)] * 2
    tables = ([Tally(pool.sides, Counter(pool.throw(source))) for pool in pools] for _ in range(1000))
    accused = sum(any(finding.verdict is Verdict.UNUSUAL for finding in judge(table)) for table in tables)
    assert accused <= 15
