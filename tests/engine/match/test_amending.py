from random import Random

import pytest

from ringside.control.titles import undo_title
from ringside.engine.match import amendable, amending
from ringside.engine.match.amendable import Place
from ringside.engine.match.amending import Change
from ringside.engine.model.command import Command
from ringside.errors import Illegal, Malformed
from ringside.storage.matches.match_file import MatchEncoder, open_match
from tests.support import BONDAGE, HEADSCISSOR, RASSLE, SCRIPTS, enter, expect, log_text, play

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
    assert (Change.DROPPED, "Round 1: “Bo lands a punch.” no longer fits. No actions left.") in changes
    assert (Change.OUTCOME, "Ana is now on 96 HP, not 93.") in changes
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
    first = amendable.steps_behind(match, match.history.cursor - 1)[0]
    amended(match, first, "card", "KS").apply_to(match)
    assert "Ana is faster" in log_text(match)


@pytest.mark.parametrize("path", sorted((SCRIPTS / "matches").glob("*-[1-5].txt")), ids=lambda path: path.stem)
def test_amending_a_roll_to_itself_changes_nothing(path):
    match = play(path.read_text())
    rolls = [pair for index, step in enumerate(match.history.played) for pair in amendable.rolls_of(index, step)]
    for place, answer in Random(1).sample(rolls, 2):
        amendment = amending.amend(match, {place: answer.text}, 1)
        assert not amending.changes(match, amendment) and amendment.amended.state == match.state


def test_another_move_keeps_the_dice_that_it_could_have_rolled_and_the_app_rolls_the_rest():
    match = play(RASSLE.format("") + "!kick chance=70\n!kick chance=9 damage=5,6")
    both = {KICK: Command("quick", 0, 1), KICK + 1: Command("quick", 0, 1)}
    amendment = amending.amend(match, {}, 1, both)
    assert amendment.fresh == [Place(KICK, 0, "damage", 0), Place(KICK + 1, 0, "damage", 0)]
    assert [step.rolls[0].value for step in amendment.amended.history.steps[KICK:]] == [70, 9]


def test_no_amendment_brings_in_a_move_that_a_limit_stops():
    match = play(FIGHT + "\n!limit sexual")
    assert Command("caress", 0, 1) not in amendable.other_moves(match, KICK)
    with pytest.raises(Illegal, match="limits"):
        amending.amend(match, {}, 1, {KICK: Command("caress", 0, 1)})


def test_a_pick_can_be_amended_only_once_it_is_revealed():
    picks = "Ana: !attack @Cy attack=9\nBo: !attack @Di attack=3\nCy: !attack @Ana attack=3\n"
    match = play(BONDAGE.format("") + picks)
    assert not amendable.moves_behind(match, match.history.cursor - 1)
    enter(match, "Di: !attack @Bo attack=3")
    anas, *_, dis = amendable.moves_behind(match, match.history.cursor - 1)
    amending.amend(match, {}, 1, {anas: Command("plan", 0, 3), dis: Command("plan", 3, 0)}).apply_to(match)
    assert "Ana → Di; Bo → Di; Cy → Ana; Di → Ana." in log_text(match) and match.state.round == 2


def test_a_headscissor_pick_is_amended_with_the_same_cards():
    match = play(HEADSCISSOR.format("") + "Ana: !strike 1 card=KS\nBo: !strike 1 card=2H")
    anas, _ = amendable.moves_behind(match, match.history.cursor - 1)
    amending.amend(match, {}, 1, {anas: Command("strike", 0, words=("7",))}).apply_to(match)
    assert "Ana shows K♠ and Strike 7" in log_text(match)
