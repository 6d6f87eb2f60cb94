from random import Random

import pytest

from ringside.control.referee import Referee
from ringside.control.table.roll_line import answer_line, read_line
from ringside.engine.match.script import write_script
from tests.support import BONDAGE, HEADSCISSOR, RASSLE, enter, expect, play

TABLE = "!tabledice on\n"
KICK = RASSLE.format("") + TABLE + "!kick"
ROUND = BONDAGE.format("") + TABLE + "Ana: !attack @Cy\nBo: !attack @Di\nCy: !attack @Ana\nDi: !attack @Bo"
TWO_WAY = HEADSCISSOR.format("") + '!set @Ana hold "sexual 2"\n!tabledice {} on\nAna: !keep'
INITIATIVE = "!match rassle\n!fighter Ana dice=table\n!fighter Bo dice=table\n!start"
TOL = "!match headscissor\n!fighter Ana dice=table\n!fighter Bo dice=table\n!start"


def typed(script, text):
    match = play(script, "by fighter")
    line = read_line(match, text)
    assert not line.left_over and not any(roll.wrong for roll in line.rolls)
    answer_line(Referee(match), line)
    assert not match.wait
    return match


@pytest.mark.parametrize(
    ("script", "text", "claims"),
    [
        (KICK, "34 5 6", "Bo.hp=89"),
        (KICK, "34, 5 + 6", "Bo.hp=89"),
        (KICK, "hit 11", "Bo.hp=89"),
        (KICK, "34 5", "Bo.hp=95"),
        (KICK, "00", "Bo.hp=100 Ana.actions=1"),
        (KICK, "88 5 6", "Bo.hp=100 Ana.actions=1"),
        (ROUND, "8 8 9 9", "Ana.hp=6 Bo.hp=6 Cy.hp=6 Di.hp=6"),
        (ROUND, "0,2,2,2", "Cy.hp=5"),
        (TWO_WAY.format(""), "9 4 3 5 2 6 1", "Bo.tol=112 Ana.tol=51"),
        (TWO_WAY.format(""), "9 4 8 2 7", "Bo.tol=112 Ana.tol=51"),
        (TWO_WAY.format(""), "4 9", "Bo.held_by=-"),
        (INITIATIVE, "1 2 6 6", "turn=Bo"),
        (INITIATIVE, "5 4", "turn=Ana"),
        (TOL, "7 k 3 5 2", "Ana.tol=56 Bo.tol=40"),
        (TOL, "2 6 keep 8 K", "Ana.tol=48 Bo.tol=64"),
    ],
)
def test_one_line_gives_all_the_rolls(script, text, claims):
    expect(typed(script, text), claims)


@pytest.mark.parametrize("text", ["0", "101", "34 5 9", "34 1", "34 13", "34 5 6 2", "34 x", "34 00", "34 0 3"])
def test_a_line_that_cannot_be_these_rolls_does_not_fit(text):
    assert not read_line(play(KICK, "by fighter"), text).fits


def test_faces_that_are_joined_are_one_fighters():
    ana, bo = read_line(play(INITIATIVE, "by fighter"), "5+4").rolls
    assert ana.answer.faces == (5, 4) and bo.answer is None


def test_reading_a_line_throws_no_die_and_changes_nothing():
    match = play(TWO_WAY.format("@Ana"), "by fighter")
    before = match.source.getstate(), match.state, match.pending, match.thrown
    labels = [roll.request.label for roll in read_line(match, "9").rolls]
    assert labels == ["breakout", "damage", "passive", "own"]
    assert (match.source.getstate(), match.state, match.pending, match.thrown) == before


def test_the_rolls_to_come_give_no_pick_away():
    seen = set()
    for pick in ("sexual 2", "strike 1"):
        match = play(HEADSCISSOR.format("") + f"{TABLE}Ana: !{pick} card=KS\nBo: !strike 7", "by fighter")
        seen.add(tuple(roll.request.label for roll in read_line(match, "2H").rolls))
    assert seen == {("card",)}


def test_a_kept_tol_roll_is_played_again_from_its_script():
    expect(play(write_script(typed(TOL, "3 k 2 k"))), "Ana.tol=24 Bo.tol=16")


def test_a_line_of_faces_gives_what_the_same_rolls_give_one_by_one():
    for seed in range(60):
        rng = Random(seed)
        script = rng.choice([KICK, ROUND, TWO_WAY.format(""), INITIATIVE, TOL])
        one_by_one, texts = play(script, "by fighter"), []
        while one_by_one.wait:
            replies = [(request, request.throw(rng)) for request in one_by_one.wait.due]
            texts += [text.replace(",", " ") for _, text in replies]
            Referee(one_by_one).answer(replies)
        assert typed(script, " ".join(texts)).state == one_by_one.state, (seed, texts)


def test_a_d10s_zero_is_ten_in_a_command_too():
    match = play(ROUND, "by fighter")
    enter(match, "Ana: !dice attack=0")
    assert match.wait.rolls[0].value == 10
