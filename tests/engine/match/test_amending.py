from random import Random

import pytest

from ringside.control.titles import undo_title
from ringside.engine.match import amending
from ringside.engine.match.amending import Place
from ringside.errors import Malformed
from ringside.storage.matches.match_file import MatchEncoder, open_match
from tests.support import HEADSCISSOR, RASSLE, SCRIPTS, enter, expect, log_text, play

FIGHT = (
    RASSLE.format("")
    + "!kick chance=1 damage=5\n!kick chance=99\n!end\n!punch chance=1 damage=4\n!punch chance=1 damage=3"
)
KICK = 3


def amended(match, step, label, text, seat=0):
    return amending.amend(match, {Place(step, seat, label, 0): text}, 1)


def test_later_commands_keep_their_dice_and_one_undo_takes_it_all_back(tmp_path):
    match = play(FIGHT)
    before = log_text(match)
    amended(match, KICK, "damage", "9").apply_to(match)
    expect(match, "Bo.hp=91 Ana.hp=93")
    enter(match, "!end")
    enter(match, "!undo")
    (path := tmp_path / "match.json").write_bytes(MatchEncoder(match).snapshot()())
    match = open_match(path)
    assert undo_title(match) == "Amendment"
    enter(match, "!undo")
    assert log_text(match) == before
    enter(match, "!undo")
    for _ in range(3):
        enter(match, "!redo")
    expect(match, "Bo.hp=91 Ana.hp=93 turn=Ana")


def test_the_preview_says_what_no_longer_fits_and_changes_nothing():
    match = play(FIGHT)
    changes = amending.changes(match, amended(match, KICK, "damage", "12"))
    assert ("dropped", "Round 1: “Bo lands a punch.” no longer fits. No actions left.") in changes
    assert ("ends", "Ana is now on 96 HP, not 93.") in changes
    expect(match, "Bo.hp=95")


def test_a_miss_made_a_hit_takes_a_typed_roll_or_the_apps():
    match = play(FIGHT)
    assert amended(match, KICK + 1, "chance", "hit").fresh == [Place(KICK + 1, 0, "damage", 0)]
    both = amending.amend(match, {Place(KICK + 1, 0, "chance", 0): "9", Place(KICK + 1, 0, "damage", 0): "2"}, 1)
    assert not both.fresh and both.amended.state.fighters[1].hp == 93


def test_an_impossible_roll_is_refused():
    with pytest.raises(Malformed, match="not possible"):
        amended(play(FIGHT), KICK, "damage", "13")


def test_a_card_is_amended_from_the_turn_that_revealed_it():
    match = play(HEADSCISSOR.format("") + "Ana: !draw card=2S\nBo: !draw card=9H\nAna: !strike 1\nBo: !strike 1")
    first = amending.steps_behind(match, match.history.cursor - 1)[0]
    amended(match, first, "card", "KS").apply_to(match)
    assert "Ana is faster" in log_text(match)


@pytest.mark.parametrize("path", sorted((SCRIPTS / "matches").glob("*-[1-5].txt")), ids=lambda path: path.stem)
def test_amending_a_roll_to_itself_changes_nothing(path):
    match = play(path.read_text())
    rolls = [pair for index, step in enumerate(match.history.played) for pair in amending.rolls_of(index, step)]
    for place, answer in Random(1).sample(rolls, 2):
        amendment = amending.amend(match, {place: answer.text}, 1)
        assert not amending.changes(match, amendment) and amendment.amended.state == match.state
