import pytest

from ringside.errors import Malformed
from tests.support import BONDAGE, RASSLE, expect, log_text, play, refuse


@pytest.fixture
def match():
    return play(RASSLE.format("") + "!tabledice @Ana on\nAna: !punch", "by fighter")


def due(match):
    return [(request.seat, request.label) for request in match.wait.due]


def test_each_roll_is_asked_for_in_turn_and_nothing_happens_until_the_last(match):
    assert due(match) == [(0, "chance")]
    match.answer([(match.wait.due[0], "hit")])
    assert due(match) == [(0, "damage")]
    expect(match, "Bo.hp=100 Ana.actions=2")
    match.enter("!dice damage=7")
    expect(match, "Bo.hp=93 Ana.actions=1")
    assert "hit at 60% · 7 on 2d6" in log_text(match)
    assert [(roll.kind, roll.source) for roll in match.history.steps[-1].rolls] == [
        ("verdict", "table"),
        ("total", "table"),
    ]


def test_an_impossible_answer_keeps_the_earlier_ones(match):
    match.enter("!dice chance=12")
    with pytest.raises(Malformed, match="2 faces of 1 to 6"):
        match.answer([(match.wait.due[0], "7,1")])
    match.answer([(match.wait.due[0], "6 + 1")])
    assert "12 against 60 · 6 + 1 = 7" in log_text(match)


def test_roll_it_for_me_is_recorded_as_the_apps(match):
    match.enter("!dice chance=hit")
    match.answer([(match.wait.due[0], None)])
    assert match.history.steps[-1].rolls[-1].source == "app"


def test_other_moves_wait_but_asides_do_not(match):
    refuse(match, "!kick", "still due")
    match.enter("!note Crowd goes quiet")
    assert due(match) == [(0, "chance")]
    match.enter("!tabledice @Ana off")
    assert not match.wait
    expect(match, "Ana.actions=1")


def test_undo_cancels_the_waiting_move(match):
    assert match.undo_title == "Punch"
    match.undo()
    assert not match.wait
    assert match.undo_title == "Dice"


def test_rolls_due_together_are_answered_in_any_order():
    picks = "Ana: !attack @Cy\nBo: !attack @Di\nCy: !attack @Ana\nDi: !attack @Bo"
    match = play(BONDAGE.format("") + "!tabledice @Bo on\n!tabledice @Di on\n" + picks, "by fighter")
    assert due(match) == [(1, "attack"), (3, "attack")]
    assert not match.thrown, "the app's dice wait for the table's"
    match.enter("Di: !dice attack=8")
    assert due(match) == [(1, "attack")]
    match.enter("!dice attack=4")
    assert [roll.source for roll in match.history.steps[-1].rolls] == ["app", "table", "app", "table"]


def test_given_rolls_wait_for_an_action_and_are_dropped_after_it():
    match = play(RASSLE.format("") + "Bo: !dice chance=00 damage=7\nAna: !end\nBo: !punch\n#= Ana.hp=100")
    assert "100 against 60" in log_text(match)
    assert not match.state.given


def test_an_impossible_roll_is_refused_when_it_is_given():
    play(RASSLE.format("") + "!dice damage=13\n#= refused not possible\n!dice chance=0\n#= refused not possible")
