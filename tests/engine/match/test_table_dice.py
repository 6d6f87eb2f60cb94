import pytest

from ringside.control.titles import undo_title
from ringside.errors import Malformed
from tests.support import BONDAGE, RASSLE, answer, enter, expect, log_text, play, refuse


@pytest.fixture
def match():
    return play(RASSLE.format("") + "!tabledice @Ana on\nAna: !punch", "by fighter")


def due(match):
    return [(request.seat, request.label) for request in match.wait.due]


def test_each_roll_is_asked_for_in_turn_and_nothing_happens_until_the_last(match):
    assert due(match) == [(0, "chance")]
    answer(match, [(match.wait.due[0], "hit")])
    assert due(match) == [(0, "damage")]
    expect(match, "Bo.hp=100 Ana.actions=2")
    enter(match, "!dice damage=7")
    expect(match, "Bo.hp=93 Ana.actions=1")
    assert "hit, needing 60 or under · 7 on 2d6" in log_text(match)
    assert [(roll.kind, roll.source) for roll in match.history.steps[-1].rolls] == [
        ("verdict", "table"),
        ("total", "table"),
    ]


def test_an_impossible_answer_keeps_the_earlier_ones(match):
    enter(match, "!dice chance=12")
    with pytest.raises(Malformed, match="2 faces of 1 to 6"):
        answer(match, [(match.wait.due[0], "7,1")])
    answer(match, [(match.wait.due[0], "6 + 1")])
    assert "12, needing 60 or under · 6 + 1 = 7" in log_text(match)


def test_roll_it_for_me_is_recorded_as_the_apps(match):
    enter(match, "!dice chance=hit")
    answer(match, [(match.wait.due[0], None)])
    assert match.history.steps[-1].rolls[-1].source == "app"


def test_other_moves_wait_but_asides_do_not(match):
    refuse(match, "!kick", "still due")
    enter(match, "!note Crowd goes quiet")
    assert due(match) == [(0, "chance")]
    enter(match, "!tabledice @Ana off")
    assert not match.wait
    expect(match, "Ana.actions=1")


def test_undo_cancels_the_waiting_move(match):
    assert undo_title(match) == "Punch"
    enter(match, "!undo")
    assert not match.wait
    assert undo_title(match) == "Dice"


def test_rolls_due_together_are_answered_in_any_order():
    picks = "Ana: !attack @Cy\nBo: !attack @Di\nCy: !attack @Ana\nDi: !attack @Bo"
    match = play(BONDAGE.format("") + "!tabledice @Bo on\n!tabledice @Di on\n" + picks, "by fighter")
    assert due(match) == [(1, "attack"), (3, "attack")]
    assert not match.thrown, "the app's dice wait for the table's"
    enter(match, "Di: !dice attack=8")
    assert due(match) == [(1, "attack")]
    enter(match, "!dice attack=4")
    assert [roll.source for roll in match.history.steps[-1].rolls] == ["app", "table", "app", "table"]


def test_given_rolls_wait_for_an_action_and_are_dropped_after_it():
    match = play(RASSLE.format("") + "Bo: !dice chance=00 damage=7\nAna: !end\nBo: !punch\n#= Ana.hp=100")
    assert "100, needing 60 or under" in log_text(match)
    assert not match.state.given


def test_an_impossible_roll_is_refused_when_it_is_given():
    play(RASSLE.format("") + "!dice damage=13\n#= refused not possible\n!dice chance=0\n#= refused not possible")
