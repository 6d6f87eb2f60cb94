import pytest

from ringside.control.referee import NeedsAgreement, Referee
from ringside.control.titles import redo_title, undo_title
from ringside.engine.match.script import write_script
from ringside.storage.matches.match_file import MatchEncoder
from tests.support import BONDAGE, HEADSCISSOR, RASSLE, SECURED, enter, expect, log_text, play, refuse


@pytest.mark.parametrize("line", ["Bo: !xcard", "Nobody: !XCARD @Ana please", "Bo: !ocard"])
def test_consent_cards_never_record_who(line):
    match = play(RASSLE.format("") + line)
    step = match.history.steps[-1]
    assert step.actor is None and step.line in ("!xcard", "!ocard")
    assert all(event.who is None for event in step.events)


def test_the_x_card_is_taken_before_the_start_and_after_the_result():
    assert play("!match rassle\n!xcard").state.paused
    play(
        RASSLE.format("")
        + "!finish @Ana\n!stop\n#= refused over\n!xcard\n#= winners=Ana\n!stop\n#= winners=- method=no-contest"
    )


def test_the_x_card_drops_a_waiting_command_and_all_given_rolls():
    match = play(RASSLE.format("") + "Bo: !dice chance=1\n!tabledice on\nAna: !punch chance=hit\n!xcard", "by fighter")
    assert not match.wait and not match.state.given
    expect(match, "Ana.actions=2 Bo.hp=100")


def test_the_downed_stand():
    play(
        RASSLE.format("tko=on")
        + "!punch chance=1 damage=10\n!knockdown\n!end\n!end\n#= Bo.count=3\n!xcard\n!end\n!end\n#= Bo.count=0"
    )


def test_picks_are_taken_back_and_cards_stay():
    match = play(HEADSCISSOR.format("") + "Ana: !strike 7 card=KS\n!xcard\nBo: !strike 1 card=2S")
    assert [(each.card, each.pick) for each in match.state.fighters] == [("KS", ""), ("2S", "strike 1")]
    assert [each.pick for each in play(BONDAGE.format("") + "Ana: !attack @Cy\n!xcard").state.fighters] == [None] * 4


def test_taking_back_strikes_the_move_everywhere_and_keeps_what_the_gm_did_since():
    match = play(
        RASSLE.format("")
        + SECURED
        + "Ana: !arouse damage=6,5\nAna: !end\n!note Keep this\n!roll d20 roll=17\n!xcard\n!takeback"
    )
    expect(match, "Bo.pleasure=0 Bo.held_by=- turn=Ana Ana.actions=2")
    assert not match.state.paused and redo_title(match) is None
    assert "Keep this" in log_text(match) and "17" in log_text(match)
    assert "arouse" not in log_text(match) + write_script(match) + MatchEncoder(match).snapshot()().decode()


def test_taking_back_a_turn_strikes_both_picks():
    match = play(
        HEADSCISSOR.format("") + "Ana: !sexual 1 card=KS damage=5 passive=2\nBo: !strike 1 card=2S\n!xcard\n!takeback"
    )
    expect(match, "Bo.tol=120 Bo.held_by=-")
    assert "!sexual" not in write_script(match)


def test_taking_back_needs_the_x_card_and_a_move():
    match = play(RASSLE.format("") + "!takeback\n#= refused only after the X-card\n!xcard")
    refuse(match, "!takeback", "no move")


def test_resuming_is_undone_with_its_x_card():
    match = play(RASSLE.format("") + SECURED + "!xcard\n!resume")
    assert undo_title(match) == "X-card"
    with pytest.raises(NeedsAgreement):
        Referee(match).enter("!undo")
    enter(match, "!undo")
    expect(match, "Bo.held_by=Ana")
