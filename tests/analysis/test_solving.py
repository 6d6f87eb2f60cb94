"""The solution of Bondage Battles that ships, against the real rules."""

from random import Random

import pytest
from pytest import approx

from ringside.games.bondage.analysis import solving
from ringside.games.bondage.analysis.matrix_game import equilibrium
from tests.support import BONDAGE, play


def test_neither_side_can_better_an_equilibrium():
    source = Random(1)
    for _ in range(300):
        width = source.randint(1, 4)
        chances = [[source.choice((0.5, source.random())) for _ in range(width)] for _ in range(source.randint(1, 4))]
        value, rows, columns = equilibrium(chances)
        assert (sum(rows), sum(columns)) == approx((1, 1))
        assert max(sum(a * b for a, b in zip(row, columns, strict=True)) for row in chances) == approx(value)
        assert min(
            sum(a * b for a, b in zip(each, rows, strict=True)) for each in zip(*chances, strict=True)
        ) == approx(value)


@pytest.mark.parametrize("hp", [(8, 8, 8, 8), (3, 7, 6, 2), (4, 2, 1, 5), (0, 8, 3, 1)])
def test_a_solved_chance_follows_from_those_one_round_later(hp):
    corrections = "".join(f"!set @{name} hp {each}\n" for name, each in zip(("Ana", "Bo", "Cy", "Di"), hp, strict=True))
    duel = play(BONDAGE.format("") + corrections).state
    team, rivals = solving.teams_of(duel, 1)

    def chance(picks):
        won, onward = solving.one_round(duel, 1, picks, {})
        return won + sum(odds * solving.known()[key].chance for key, odds in onward.items())

    table = [[chance(a + b) for b in solving.plans_of(rivals, team)] for a in solving.plans_of(team, rivals)]
    solved = solving.solution(duel, 1)
    assert equilibrium(table).value == approx(solved.chance, abs=1e-8)
    worst = min(sum(a * b for a, b in zip(each, solved.shares, strict=True)) for each in zip(*table, strict=True))
    assert worst == approx(solved.chance, abs=1e-3)
