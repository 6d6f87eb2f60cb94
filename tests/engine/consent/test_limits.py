import pytest

from ringside.control.striking import recent_moves
from ringside.engine.match.script import write_script
from ringside.engine.presentation.completion import suggest
from ringside.storage.matches.match_file import MatchEncoder, open_match
from tests.support import BONDAGE, HEADSCISSOR, RASSLE, SECURED, enter, expect, limit_filter_of, log_text, play, refuse

DUEL, MAT = RASSLE.format(""), HEADSCISSOR.format("")


def offered(match, seat=0):
    return {offer.title for offer in limit_filter_of(match).menu(seat).offers}


def test_a_ruled_out_move_is_not_offered_completed_or_taken():
    match = play(DUEL + SECURED + "!limit Sexual")
    assert offered(match) & {"Caress", "Tease", "Trap", "Arouse", "Rough", "Sex", "Strip"} == set()
    assert [each.text for each in suggest(match.game, match.state, "!ca", match.limits)] == ["!calm "]
    for line in ("!caress", "!strip", "!arouse @Ana", "!improvise Kiss gauge=pleasure"):
        refuse(match, line, "ruled out by the table's limits")
    enter(match, "!end")
    refuse(match, "!hpreverse pleasure", "ruled out")
    assert {"Reverse", "Escape"} <= offered(match, 1)


def test_the_ways_out_can_never_be_ruled_out():
    match = play(DUEL + SECURED + "!limit holds, release, end, end turn, escape, submit")
    assert {"Release", "End turn"} <= offered(match)
    enter(match, "!end")
    assert {"Escape", "Submit"} <= offered(match, 1)


def test_a_signature_name_meets_limits_too():
    play(
        DUEL.replace("Ana ", 'Ana punchname="Face slap" ') + "!limit slap\n!punch\n#= refused “Face slap” is ruled out"
    )


def test_no_undo_removes_a_limit_and_redo_obeys_it(tmp_path):
    match = play(DUEL + "!strip\n!limit stripping\n!undo\n!redo\n#= refused ruled out\n!undo")
    (tmp_path / "match.json").write_bytes(MatchEncoder(match).snapshot()())
    assert open_match(tmp_path / "match.json").limits.ruled_out == ("stripping",)


def test_a_limit_is_in_no_log_or_script():
    match = play(DUEL + "!limit feet\n!end")
    assert "feet" not in log_text(match) + write_script(match)


def test_a_limit_drops_a_move_in_mid_roll_and_leaves_another():
    match = play(DUEL + "!tabledice on\n!caress\n!limit strikes", "by fighter")
    assert match.wait
    enter(match, "!limit caress")
    assert not match.wait
    expect(match, "Ana.actions=2")


def test_a_waiting_pick_is_taken_back_and_no_undo_restores_it():
    match = play(MAT + "Ana: !grapple 5 card=KS\n!limit choking")
    assert not match.state.fighters[0].pick and match.state.fighters[0].card == "KS"
    enter(match, "!undo")
    assert not match.state.fighters[0].pick
    enter(match, "!redo")
    assert not match.game.rules.picks(match.state)


def test_a_ruled_out_hold_can_only_be_released():
    match = play(MAT + "Ana: !grapple 5 card=KS\nBo: !strike 7 card=2S\n!limit choking")
    assert offered(match) == {"Release", "Submit"}


def test_restraints_are_ruled_out_by_kind_or_by_their_note():
    match = play(BONDAGE.format("") + "!set @Cy hp 1\n!limit stripping, rope\n!restraint @Cy piece cuffs")
    refuse(match, "!restraint @Cy garment", "Garment is ruled out")
    refuse(match, "!restraint @Cy piece red ropes", "ruled out")
    assert limit_filter_of(match).ruled_out() == ["Garment"]


def test_the_moves_before_an_x_card_include_one_in_mid_roll_and_no_secret_pick():
    match = play(DUEL + "!kick chance=99\n!tabledice on\n!caress\n!xcard", "by fighter")
    assert [move.name for move in recent_moves(match)] == ["Caress", "Kick"]
    match = play(MAT + "Ana: !strike 1 card=KS\nBo: !strike 7 card=2S\nAna: !groin card=3S\n!xcard")
    assert [move.name for move in recent_moves(match)] == ["Strike 7", "Strike 1"]


def test_a_refusal_names_the_note_and_not_its_kind():
    match = play(BONDAGE.format("") + "!set @Cy hp 1\n!limit gag")
    refuse(match, "!restraint @Cy piece ball gag", "“ball gag” is ruled out")
    refuse(match, "!restraint @Cy piece gagged with a scarf", "“gagged with a scarf” is ruled out")


@pytest.mark.parametrize("note", ["armbinder", "arms tied behind her", "wrists cuffed", "leather hood", "Hooded"])
def test_a_note_that_puts_on_arm_binding_or_a_hood_early_is_questioned(note):
    match = play(BONDAGE.format("") + "!set @Cy hp 1\n!restraint @Cy piece ankle cuffs")
    refuse(match, f"!restraint @Cy piece {note}", "only at 0 HP")
    enter(match, f"!restraint @Cy piece {note} anyway=yes")
    enter(match, "!set @Cy hp 0")
    enter(match, f"!restraint @Cy piece {note}")
    assert len(match.state.fighters[2].bonds) == 3
