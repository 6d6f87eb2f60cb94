"""Rules that the shared examples leave out."""

import pytest

from ringside.reports.summary import summarise
from tests.support import RASSLE, SECURED, TRIO, log_text, play

START = RASSLE.format("")


@pytest.mark.parametrize(
    "script",
    [
        "{due}{pleasure}{climax}!end\n",
        "{due}{climax}{pleasure}!end\n",
        "{due}!end\n{pleasure}{climax}",
    ],
    ids=["before the turn", "in the other order", "on the turn"],
)
def test_a_climax_by_hand_is_the_same_single_climax(script):
    lines = script.format(
        due="!set @Bo pleasure 50\n", pleasure="!set @Bo pleasure 0/50\n", climax="!set @Bo climax 1/3\n"
    )
    play(
        START + lines + "#= turn=Bo Bo.climaxes=1 Bo.pleasure=0 Bo.actions=0\n!end\n!end\n#= Bo.climaxes=1 Bo.actions=1"
    )


def test_a_correction_cancels_a_due_climax_and_calming_does_not():
    play(START + "!set @Bo pleasure 50\n!set @Bo pleasure 40\n!end\n#= Bo.climaxes=0 Bo.actions=2")
    play(START + "!set @Bo pleasure 50\n!calm @Bo heal=10\n!end\n#= Bo.climaxes=1 Bo.pleasure=0")


def test_a_skipped_turn_uses_up_lost_actions_and_a_due_climax_waits():
    knocked_out = (
        TRIO.format("")
        + "!set @Bo hp 5\n{}!kick @Bo chance=1 damage=12\n!end\n#= turn=Cy\n!recover @Bo heal=11\n!end\n!end\n"
    )
    play(knocked_out.format("") + "#= turn=Bo Bo.actions=2")
    play(knocked_out.format("!set @Bo pleasure 50\n") + "#= turn=Bo Bo.climaxes=1")


def test_overexertion_can_disable_and_ends_the_turn():
    play(TRIO.format("") + "!set @Ana hp 4\n!damage @yourself damage=4\n#= Ana.hp=0 turn=Bo")


def test_damage_with_no_name_never_overexerts():
    play(START + "!damage damage=4\n#= refused Needs a hold")


def test_all_three_rolls_of_rough_apply_when_one_disables():
    script = "!strip\n!set @Bo hp 2\n!rough damage=5 second=3 own=2\n#= Bo.pleasure=3 Ana.pleasure=2 method=knockout"
    play(START + SECURED + script)


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        ("!throw chance=1 damage=11\n!knockdown", "strike of 10"),
        ("!punch chance=1 damage=9\n!knockdown", "strike of 10"),
        ("!punch chance=1 damage=10\n!strip\n!knockdown", "strike of 10"),
        ("!punch chance=1 damage=10\n!knockdown\n!end\n!grab", "stand up"),
        ("!grab chance=1 damage=2\n!trap", "Already in a hold"),
        ("!grab chance=1 damage=2\n!end\n!end\n!sex", "not exposed"),
        ("!submit", "Not held"),
        ("Bo: !punch", "Ana's turn"),
    ],
)
def test_refusals_give_the_games_reason(script, reason):
    play(RASSLE.format("tko=on") + f"{script}\n#= refused {reason}")


def test_a_grab_ends_a_knockdown():
    play(
        RASSLE.format("tko=on referee=off")
        + "!punch chance=1 damage=10\n!knockdown\n!end\n!end\n!grab chance=1 damage=2\n#= Bo.count=0 Bo.held_by=Ana"
    )


def test_a_result_fixed_by_submission_stands():
    script = "!grab chance=1 damage=2\n!end\n!submit\n!set @Ana hp 0\n#= over=true winners=Ana method=submission"
    play(START + script)


def test_a_target_must_be_named_among_several():
    play(TRIO.format("") + "!punch chance=99\n#= refused @Bo or @Cy")


def test_the_next_fighters_move_and_the_end_of_turn_are_one_undo_step():
    play(
        START + "!quick chance=99\n!quick chance=99\nBo: !quick chance=99\n#= turn=Bo\n!undo\n#= turn=Ana Ana.actions=0"
    )


def test_the_log_shows_all_the_arithmetic():
    match = play(START + "!kick chance=42 damage=6,6")
    assert log_text(match).splitlines()[-1] == (
        "Ana lands a kick. Critical: Bo loses an action. | 42, needing 60 or under · 6 + 6 = 12 · Bo 100 → 88 HP"
    )


def test_a_summary_has_no_pleasure_rows_where_the_terms_have_no_pleasure():
    with_it, without = (summarise(play(RASSLE.format(terms))).fighters[0].statistics for terms in ("", "pleasure=off"))
    assert with_it.keys() - without.keys() == {"Pleasure rolled", "Calming rolled"}
