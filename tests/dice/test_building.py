import pytest

from ringside.dice.building import count, with_die, without_die
from ringside.dice.notation import parse_unfinished


@pytest.mark.parametrize(
    ("before", "after"),
    [("", "1d6"), ("+2", "1d6+2"), ("d6+d8", "2d6+1d8"), ("4d6kh3", "4d6kh3+1d6"), ("d8-d6", "1d8-1d6+1d6")],
)
def test_a_die_is_added_to_the_total(before, after):
    assert str(with_die(parse_unfinished(before), 6)) == after


@pytest.mark.parametrize(
    ("before", "after"),
    [("", ""), ("d8", "1d8"), ("d6+2", "+2"), ("2d6+d8+d6", "2d6+1d8"), ("5d6kl3", "4d6kl3"), ("4d6kh3", "3d6")],
)
def test_the_last_die_of_a_size_is_taken_back(before, after):
    assert str(without_die(parse_unfinished(before), 6)) == after


def test_dice_are_counted_over_all_terms():
    assert count(parse_unfinished("4d6kh3+d8-2d6"), 6) == 6
