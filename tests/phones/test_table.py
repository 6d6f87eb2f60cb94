"""What a phone is shown, and what its taps do."""

import pytest

from ringside.control import seats
from ringside.control.viewers import seat_viewer
from ringside.engine.model.command import Command
from ringside.engine.model.tagged import Tagged
from tests.phones.client import tap_for, tiles_of
from tests.support import BONDAGE, HEADSCISSOR, RASSLE, TRIO

X_CARD = {"kind": "card", "card": "xcard"}


def prompt(scene):
    return "".join(word["text"] for word in scene["prompt"])


def test_the_fighter_to_act_has_moves_and_the_other_waits(night):
    night.sit_down(RASSLE.format(""))
    assert prompt(night.scene("Ana")) == "Your turn" and "Kick" in night.wire("Ana")
    assert prompt(night.scene("Bo")) == "Waiting for Ana" and not night.titles("Bo")
    assert night.tap("Ana", **tap_for(night.update("Ana"), "Grab")) == "done"
    assert night.match.history.played[-1].line == "Ana: !grab @Bo"
    assert night.scene("Bo")["news"] == night.scene("Ana")["news"] != []


def test_a_move_with_several_targets_offers_each(night):
    night.sit_down(TRIO.format(""))
    tiles = tiles_of(night.scene("Ana"))
    choices = next(tile for tile in tiles if tile["title"] == "Grab")["choices"]
    assert [choice["title"] for choice in choices] == ["Bo", "Cy"]
    night.answer("Ana", kind="move", move=choices[1]["move"])
    assert night.match.history.played[-1].line == "Ana: !grab @Cy"


def test_like_moves_share_a_tile_and_a_costly_one_says_what_is_at_stake(night):
    night.sit_down(RASSLE.format("") + "!grab chance=hit\n!end")
    groups = night.scene("Bo")["hand"]["groups"]
    shared = next(tile for group in groups for tile in group["tiles"] if "members" in tile)
    assert groups[0]["tiles"][0]["title"] == "Escape" and {"Punch", "Kick"} < {
        each["title"] for each in shared["members"]
    }
    assert "is secured" in "".join(word["text"] for word in groups[-1]["tiles"][-1]["question"])


def test_a_repeated_tap_does_nothing_even_if_the_first_changed_nothing(night):
    night.sit_down(RASSLE.format("") + "!strip")
    night.table.full_wording = True
    tap = tap_for(night.update("Ana"), "Strip")
    steps = night.match.history.cursor
    assert [night.tap("Ana", **tap), night.tap("Ana", **tap)] == ["done", "stale"]
    assert night.match.history.cursor == steps + 1


@pytest.mark.parametrize("lines", [["!punch"], ["!punch", "!undo"], ["!xcard"], ["!xcard", "!resume"], ["!limit kick"]])
def test_a_tap_on_an_old_screen_does_nothing(night, lines):
    night.sit_down(RASSLE.format(""))
    tap = tap_for(night.update("Ana"))
    for line in lines:
        assert night.controller.send(line)
        night.update("Ana")
    before = night.match.state
    assert night.tap("Ana", **tap) == "stale" and night.match.state is before


def test_a_tap_from_the_last_match_does_nothing_in_the_next(night):
    night.sit_down(RASSLE.format(""))
    tap = tap_for(night.update("Ana"))
    night.sit_down(RASSLE.format(""))
    assert night.tap("Ana", **tap) == "stale"
    assert night.tap("Ana", **tap_for(night.update("Ana"))) == "done"


def test_anothers_pick_a_note_or_an_o_card_spoils_no_tap(night):
    night.sit_down(HEADSCISSOR.format(""))
    tap = tap_for(night.update("Ana"))
    for line in ("Bo: !strike 3", "!note hush", "!ocard"):
        night.controller.send(line)
        night.update("Ana")
    assert night.tap("Ana", **tap) == "done" and night.match.state.round == 2


def test_a_phone_cannot_act_for_another_seat_or_beyond_its_list(night):
    night.sit_down(RASSLE.format(""))
    tap, before = tap_for(night.update("Ana")), night.match.state
    assert night.tap("Bo", **tap) == "stale"
    for name, move in (("Bo", 0), ("Ana", -1), ("Ana", 999)):
        assert night.answer(name, kind="move", move=move).outcome.value == "stale"
    assert night.answer("Ana", kind="roll", text="6").outcome.value == "stale"
    assert night.answer("Ana", kind="agree").outcome.value == "stale"
    for command in (Command("finish", 0), Command("punch", 1, 0), Command("punch", 0, 1, pairs=(("chance", "1"),))):
        assert not seats.play(night.controller, 0, command)
    assert night.match.state is before


def test_a_player_draws_sees_their_card_and_picks_in_secret(night):
    night.sit_down(HEADSCISSOR.format(""))
    night.answer("Ana", kind="move", move=night.scene("Ana")["hand"]["draw"])
    hand = night.scene("Ana")["hand"]
    assert hand["card"][:-1] == night.match.state.fighters[0].card[:-1] and "draw" not in hand
    night.tap("Ana", **tap_for(night.update("Ana"), "Strike 5"))
    assert night.wire("Ana").count('"picked":true') == 1 and prompt(night.scene("Ana")) == "Waiting for Bo"
    assert night.scene("Bo")["status"] == "Ana has picked." and hand["card"] not in night.wire("Bo")
    assert '"picked":true' not in night.wire("Bo")


def test_a_player_answers_an_offer_and_the_held_fighter_may_submit(night):
    night.sit_down(HEADSCISSOR.format("") + "!set @Bo hp 10\nAna: !grapple 3 card=KS\nBo: !strike 7 card=2H")
    assert "Pass" in night.titles("Ana") and not night.titles("Bo")
    night.tap("Ana", **tap_for(night.update("Ana"), "Pass"))
    assert night.titles("Bo") == ["Submit"] and "Submit" not in night.titles("Ana")


def test_the_last_plan_leaves_the_reveal_to_the_gm(night):
    night.sit_down(BONDAGE.format(""))
    for name in ("Ana", "Bo", "Cy", "Di"):
        assert night.tap(name, **tap_for(night.update(name))) == "done"
    assert night.match.state.round == 1 and prompt(night.scene("Ana")) == "Waiting for the GM"
    night.controller.send("!reveal")
    assert not night.titles("Ana") and night.scene("Ana")["news"]


def test_each_player_types_only_their_own_table_dice(night):
    night.sit_down("!match bondage\n!fighter Ana dice=table\n!fighter Bo dice=table\n!start\n!resolve")
    bo = night.scene("Bo")["hand"]["ticket"]
    wrong = night.answer("Ana", kind="roll", text="11")
    assert wrong.outcome.value == "refused" and "not possible" in wrong.reason and not night.told
    night.answer("Ana", kind="roll", text="9")
    assert "roll" not in night.scene("Ana")["hand"] and prompt(night.scene("Ana")) == "Waiting for Bo"
    assert night.answer("Ana", kind="roll", text="1").outcome.value == "stale"
    assert night.tap("Bo", kind="roll", seat=1, ticket=bo, text="3") == "done"
    assert [(roll.seat, roll.value) for roll in night.match.history.played[-1].rolls] == [(0, 9), (1, 3)]


def test_a_ruling_is_never_a_phones_to_answer(night):
    night.sit_down(HEADSCISSOR.format("base=table") + "Ana: !strike 1 card=KS\nBo: !strike 1 card=2S")
    assert night.match.wait
    for seat, name in enumerate(("Ana", "Bo")):
        assert prompt(night.scene(name)) == "Waiting for the GM"
        assert not seats.due_rolls(night.controller.view_for(seat_viewer(seat)))


def test_agreement_is_counted_and_lapses_when_the_terms_change(night):
    night.sit_down("!match rassle\n!fighter Ana\n!fighter Bo")
    night.phone("Bo")
    assert "Knockout" in night.scene("Ana")["terms"]
    night.answer("Ana", kind="agree")
    assert night.table.agreement() == (1, 2) and night.scene("Bo")["status"] == "Agreed: Ana."
    assert "may_agree" not in night.scene("Ana")["hand"]
    night.controller.send("!option pin=3")
    assert night.table.agreement() == (0, 2) and night.scene("Ana")["hand"]["may_agree"]


def test_the_x_card_pauses_every_phone_alike_and_no_phone_can_resume(night):
    night.sit_down(RASSLE.format("") + "!kick")
    assert [night.tap("Bo", **X_CARD), night.tap("Ana", **X_CARD)] == ["done", "done"]
    assert [(step.line, step.actor) for step in night.match.history.played if step.verb == "xcard"] == [
        ("!xcard", None)
    ]
    assert night.wire("Ana") == night.wire("Bo") and "scenes" not in night.update("Ana")
    assert not seats.play(night.controller, 0, Command("punch", 0, 1)) and night.match.state.paused


def test_the_x_card_stops_a_move_in_mid_roll(night):
    night.sit_down(RASSLE.format("") + "!tabledice on\n!kick")
    night.tap("Bo", **X_CARD)
    assert night.match.state.paused and not night.match.wait
    assert night.update("Ana")["pause"]["recent"][0]["title"] == "Kick"


def test_a_move_is_ruled_out_from_the_pause_and_two_can_do_so_at_once(night):
    night.sit_down(RASSLE.format("") + "!kick\n!xcard")
    pause = night.update("Bo")["pause"]
    knee = next(each for each in pause["others"] if each["title"] == "Knee")
    for name, listed in (("Bo", pause["recent"][0]), ("Ana", knee)):
        assert night.tap(name, kind="rule-out", move=listed["move"]) == "done"
        night.update(name)
    assert night.tap("Ana", kind="rule-out", move=-1) == night.tap("Ana", kind="rule-out", move=999) == "stale"
    limits = night.match.limits
    assert limits.stops(Tagged("Kick")) and limits.stops(Tagged("Knee")) and not limits.stops(Tagged("Punch"))
    night.controller.send("!resume")
    assert "Kick" not in night.wire("Ana") and "Knee" not in night.wire("Ana")
    assert night.tap("Ana", kind="rule-out", move=pause["others"][0]["move"]) == "stale"


def test_signals_show_on_every_phone_and_cannot_fill_the_log(night):
    night.sit_down(RASSLE.format(""))
    for card in ("ocard", "ocard", "slow", "slow"):
        assert night.tap("Bo", kind="card", card=card) == "done"
    assert [step.verb for step in night.match.history.played[3:]] == ["ocard", "slow"]
    assert night.update("Ana")["signal"] == night.update("Bo")["signal"]
    assert "slow down" in night.update("Ana")["signal"]["text"] and night.told == ["Someone asks to slow down."]


def test_an_x_card_between_matches_reaches_the_gm(night):
    assert "told" in night.send("", **X_CARD).reason
    assert night.told == ["Someone has used the X-card on their phone. No match is open."]
