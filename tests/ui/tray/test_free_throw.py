"""Free rolls as the tray is asked to show them, at the table as on the Dice page."""

import pytest

from ringside.engine.presentation.log import plain
from ringside.ui.stage.throws import latest_throw
from tests.support import RASSLE, play


def thrown(line):
    throw, fresh = latest_throw(play(RASSLE.format("") + line))
    assert fresh
    return throw


def test_each_term_is_a_group_with_its_dropped_dice():
    throw = thrown("Ana: !roll 4d6kh3-1d6+2 roll=2,6,2,5 roll=4")
    assert [(group.label, group.faces, group.dropped) for group in throw.groups] == [
        ("4d6kh3", (2, 6, 2, 5), (2,)),
        ("−1d6", (4,), ()),
    ]
    assert throw.headline == "2 + 6 + (2) + 5 − 4 + 2 = 11"
    assert "Ana" in plain(throw.detail)


def test_a_total_from_the_table_is_a_token():
    (group,) = thrown("!roll 3d6 roll=4").groups
    assert (group.faces, group.token) == ((), "4")


@pytest.mark.parametrize(
    ("line", "flourish"),
    [
        ("d20+3 roll=20", "critical"),
        ("2d20kl1 roll=20,1", "fumble"),
        ("2d20kl1 roll=20,7", ""),
        ("2d20 roll=20,20", ""),
        ("d100 roll=1", ""),
    ],
)
def test_only_a_d20_that_counts_alone_has_a_flourish(line, flourish):
    assert thrown(f"!roll {line}").groups[0].flourish == flourish


@pytest.mark.parametrize(
    ("line", "headline"),
    [("!coin coin=tails", "Tails"), ("!roll d2 roll=1", "Heads"), ("!roll 9d2 roll=" + "1," * 8 + "2", "10")],
)
def test_a_coin_is_named_and_a_long_sum_is_not_spelled_out(line, headline):
    assert thrown(line).headline == headline
