"""Picks that are withdrawn leave no trace, and what has been seen is never hidden again."""

import pytest

from ringside.control.scripts import play_script
from ringside.control.striking import recent_moves
from ringside.control.view import exported, view_for
from ringside.control.viewers import EXPORT, GM, ROOM, seat_viewer
from ringside.engine.match.script import report, write_script
from ringside.engine.model.prose import Passage
from ringside.games import discreetly, game_named
from ringside.storage.matches.match_file import MatchEncoder
from ringside.storage.store import Store
from tests.support import BONDAGE, HEADSCISSOR, enter, log_text, play, refuse

TURN = "Ana: !strike 7 card=KS\nBo: !grapple 1 card=2H\n"
DRAWN = "Ana: !draw card=KS\nBo: !draw card=2H\n"
PLAN = "Ana: !plan @Cy\nBo: !plan @Cy\nCy: !plan @Ana\nDi: !plan @Bo\n"


def everything_exported(match):
    return write_script(view_for(match, EXPORT)) + MatchEncoder(exported(match)).snapshot()().decode()


def hands(match, viewer=ROOM):
    return [(each.card, each.pick) for each in view_for(match, viewer).state.fighters]


@pytest.mark.parametrize("withdrawal", ["!xcard\n!resume", "!reset", "!repick", "!limit groin", ""])
def test_a_withdrawn_pick_is_in_no_export(withdrawal):
    match = play(HEADSCISSOR.format("") + f"Ana: !groin card=KS\n{withdrawal}\nAna: !strike 7\nBo: !grapple 1 card=2H")
    assert "!groin" not in everything_exported(match) and '.pick":"groin' not in everything_exported(match)
    *_, (_, replayed) = play_script(game_named, write_script(view_for(match, EXPORT)), policy="never roll")
    assert report(replayed) == report(match)


def test_a_card_that_is_never_revealed_is_in_no_export_even_after_the_result():
    match = play(HEADSCISSOR.format("") + DRAWN + '!set @Ana hold "grapple 3"\n!release\nAna: !draw card=QD\n!stop')
    assert not any(card in everything_exported(match) for card in ("KS", "2H", "QD"))
    assert exported(match).state.over


def test_a_seat_sees_its_own_secrets_and_only_that_the_other_has_some():
    match = play(HEADSCISSOR.format("") + DRAWN + "Ana: !strike 7")
    assert hands(match, seat_viewer(0)) == [("KS", "strike 7"), ("?", "")]
    assert hands(match, seat_viewer(1)) == [("?", "?"), ("2H", "")]
    assert hands(match, GM) == [("KS", "strike 7"), ("2H", "")]


def test_an_undo_past_a_reveal_takes_both_picks_back_and_leaves_the_cards_face_up():
    match = play(HEADSCISSOR.format("") + DRAWN + "Ana: !strike 7\nBo: !grapple 1")
    after = match.state
    enter(match, "!undo")
    assert hands(match) == [("KS", ""), ("2H", "")] and view_for(match, ROOM).seen == {0, 1}
    enter(match, "!redo")
    assert match.state == after


def test_cards_that_were_seen_are_still_known_after_a_restart(tmp_path):
    match = play(HEADSCISSOR.format("") + DRAWN + "Ana: !strike 7\nBo: !grapple 1\n!undo")
    store = Store(tmp_path)
    store.save_match(match)
    store.saver.flush()
    store.saver.close()
    assert hands(Store(tmp_path).open_match(match.id)) == [("KS", ""), ("2H", "")]


def test_what_the_gm_did_between_the_picks_stays():
    match = play(
        HEADSCISSOR.format("") + DRAWN + "Ana: !strike 7\n!set @Ana name Anne\n!note hm\nBo: !grapple 1\n!undo"
    )
    assert hands(match, GM) == [("KS", ""), ("2H", "")]
    assert match.state.fighters[0].name == "Anne" and "Note: hm" in log_text(match)
    enter(match, "!redo")
    assert play(write_script(match)).state == match.state


def test_cancelling_the_rolls_of_a_revealed_turn_takes_the_other_pick_back_too():
    match = play(HEADSCISSOR.format("") + DRAWN + "!tabledice on\nAna: !sexual 1\nBo: !strike 7", "by fighter")
    assert match.wait
    match.history.annotate(-1, prose=(Passage("She circles.", 0),))
    enter(match, "!undo")
    assert hands(match) == [("KS", ""), ("2H", "")]
    assert [passage.text for step in match.history.played for passage in step.prose] == ["She circles."]


def test_a_revealed_plan_cannot_be_changed_by_one_side():
    match = play(BONDAGE.format("") + PLAN, "by fighter")
    assert [each.pick for each in view_for(match, ROOM).state.fighters] == [-1] * 4
    enter(match, "!reveal")
    assert [each.pick for each in view_for(match, ROOM).state.fighters] == [2, 2, 0, 1]
    refuse(match, "Cy: !plan @Bo", "has been revealed")
    refuse(match, "Cy: !attack @Bo", "has been revealed")
    enter(match, "!resolve")
    assert match.state.round == 2 and log_text(match).count("Ana → Cy") == 1
    enter(match, "!undo")
    assert (match.state.round, match.game.rules.picks(match.state)) == (1, [])


def test_a_plan_waits_for_every_pick_that_is_a_choice():
    match = play(BONDAGE.format("") + "Ana: !plan @Cy", "by fighter")
    refuse(match, "!reveal", "still due from Bo, Cy and Di")
    enter(match, "!forfeit @Di")
    refuse(match, "!resolve", "still due from Cy")
    enter(match, "Cy: !plan @Bo", "!resolve")
    assert "Ana → Cy; Bo → Cy; Cy → Bo." in log_text(match)


def test_the_x_cards_list_of_moves_names_no_pick_that_stayed_secret():
    match = play(
        HEADSCISSOR.format("")
        + "Ana: !groin card=KS\n!repick\nAna: !strike 7\nBo: !grapple 1 card=2H\nAna: !gouge card=3C\n!xcard"
    )
    assert {move.name for move in recent_moves(match)} == {"Strike 7", "Grapple 1"}


def test_a_discreet_export_has_no_note_on_a_restraint_and_no_improvised_name():
    script = (
        '!set @Di hp 5\n!restraint @Di piece with a silk scarf\nAna: !improvise "Velvet trip" @Cy dice=1d4 damage=1'
    )
    match = play(BONDAGE.format("") + script)
    assert "silk scarf" in everything_exported(match) and "Velvet trip" in everything_exported(match)
    with discreetly(True):
        assert "silk" not in everything_exported(match) and "Velvet" not in everything_exported(match)
