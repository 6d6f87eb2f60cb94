"""Limits that come after a move was allowed or a hold was taken, and limits as people really type them."""

import pytest

from ringside.control.referee import Referee
from ringside.engine.consent.limits import LIMITS, Limits
from ringside.engine.match.rematch import rematch
from ringside.engine.model.tagged import Tagged
from ringside.storage.roster.fighter import RosterFighter
from tests.storage.computers import Computer
from tests.support import BONDAGE, RASSLE, SECURED, enter, expect, limit_filter_of, play, refuse

SLAM = Tagged("Chokeslam")
NAMED = RASSLE.format("pin=3").replace("Ana ", 'Ana grabname="Rear naked choke" ')


@pytest.fixture
def table(tmp_path):
    """Comet's player has the same limit as the table, and is not there."""
    computer = Computer(tmp_path)
    computer.store.roster.put("New", RosterFighter(id="c" * 16, name="Comet"), ["choking"])
    computer.begin(RASSLE.format("") + "!limit choking")
    yield computer
    computer.quit()


def allow_the_slam(table):
    table.controller.set_limits(table.match.limits.allowing(SLAM))
    assert not table.match.limits.stops(SLAM)


@pytest.mark.parametrize(
    "lines",
    [
        ["!join Comet initiative=3"],
        ["!join Commet initiative=3", "!set @Commet name Comet"],
        ["!set @Bo name Comet"],
        ["!xcard", "!limit Choking", "!resume"],
    ],
)
def test_an_allowance_ends_when_its_limit_is_brought_or_stated_again(table, lines):
    allow_the_slam(table)
    table.play(*lines)
    assert table.match.limits.stops(SLAM)


def test_an_allowance_ends_when_an_undo_brings_back_someone_who_was_away(table):
    table.play("!join Comet initiative=3", "!leave @Comet")
    allow_the_slam(table)
    table.play("!undo")
    assert table.match.limits.stops(SLAM)


def test_an_allowance_outlasts_other_limits_and_other_newcomers(table):
    allow_the_slam(table)
    table.play("!limit feet", "!join Di initiative=3", "!punch @Bo chance=1 damage=2", "!undo")
    assert not table.match.limits.stops(SLAM)


def test_an_answer_given_from_older_limits_loses_none_that_came_since():
    match = play(RASSLE.format("") + "!limit feet")
    Referee(match).set_limits(Limits().ruling_out(SLAM))
    assert match.limits.stops(SLAM) and match.limits.stops(Tagged("Foot stomp"))


def test_a_rematch_keeps_a_limit_that_was_added_at_the_table():
    assert rematch(play(RASSLE.format("") + "!limit feet\n!forfeit @Bo")).limits.ruled_out == ("feet",)


@pytest.mark.parametrize("since", ["!limit choking", "!limit holds", "!xcard\n!limit choking\n!resume\n!undo"])
def test_a_hold_that_is_ruled_out_while_it_is_on_is_not_followed_up(since):
    match = play(NAMED + SECURED + since)
    expect(match, "Bo.held_by=Ana")
    at_bo = {move.verb for move in limit_filter_of(match).moves(0) if move.target == 1}
    assert "release" in at_bo and at_bo.isdisjoint(("damage", "arouse", "pin"))
    refuse(match, "!damage damage=4", "Damage is ruled out")
    assert len(match.limits.ruled_out) == 1


def test_another_hold_is_followed_up_as_ever():
    match = play(NAMED + SECURED + "!limit choking\n!release\n!trap chance=1 damage=2\n!end\n!end")
    enter(match, "!damage damage=4")
    expect(match, "Bo.hp=94")


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("“no choking”", "Rear naked choke"),
        ("“face slaps”", "Slap to the face"),
        ("no chokes for 2 weeks", "Choke"),
        ("choking 100%", "Choke 5"),
        ("1. choking 2. biting", "Choke 5"),
        ("no feet 4 me", "Foot stomp"),
        ("strikes 7 8 9", "Strike 8"),
        ("arm binding", "arms pinned with rope"),
    ],
)
def test_quotes_and_numbers_do_not_switch_a_limit_off(typed, name):
    assert Limits(LIMITS.read(typed)).stops(Tagged(name))


@pytest.mark.parametrize("note", ["rope around her wrists", "arms taped together", "elbows tied"])
def test_other_ways_to_bind_arms_early_are_questioned(note):
    refuse(play(BONDAGE.format("") + "!set @Cy hp 1"), f"!restraint @Cy piece {note}", "only at 0 HP")


def test_a_restraint_that_was_put_on_last_is_what_a_take_back_strikes(table):
    picks = "Ana: !attack @Cy\nBo: !attack @Di\nCy: !attack @Ana\nDi: !attack @Bo"
    table.controller.begin(play(BONDAGE.format("") + "!set @Cy hp 5\n" + picks, "by fighter"))
    before = table.match.state.round, [each.hp for each in table.match.state.fighters]
    table.play("!restraint @Cy piece velvet sash")
    table.play("!xcard", "!takeback")
    assert b"velvet" not in table.everything() and not table.match.state.fighters[2].bonds
    assert (table.match.state.round, [each.hp for each in table.match.state.fighters]) == before
