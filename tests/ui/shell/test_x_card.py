import pytest

from tests.support import RASSLE, SECURED, expect, match_path

HELD = RASSLE.format("") + SECURED


def test_one_key_stops_play_in_mid_roll_and_ends_the_hold(gm):
    gm.sit_down(HELD + "!tabledice on")
    gm.press("D", "X")
    assert "Play is paused" in gm.reads() and "Ana" not in gm.reads()
    gm.press("Return", "P")
    gm.click("Resume")
    assert not gm.match.wait
    expect(gm.match, "Bo.held_by=- Bo.hp=98 Ana.actions=2")
    assert next(step for step in gm.match.history.steps if step.verb == "xcard").actor is None


def test_it_stops_dice_in_the_air_and_works_while_typing(gm):
    gm.sit_down(HELD)
    gm.store.settings.dice_speed = 0.01
    gm.press("D", "X")
    gm.click("Resume")
    gm.press("/", "F9")
    assert "Play is paused" in gm.reads()


def test_the_last_move_is_struck_from_the_log_the_file_and_redo(gm):
    gm.sit_down(HELD)
    gm.command("!arouse")
    gm.click("✕ X-card")
    gm.click("Take back the last move")
    expect(gm.match, "Bo.pleasure=0")
    gm.store.saver.flush()
    assert "arouse" not in gm.log() + match_path(gm.store, gm.match.id).read_text()
    gm.press("/", "Up")
    assert "arouse" not in gm.table.bar.toPlainText()


def test_it_works_after_the_result_and_can_end_with_none(gm):
    gm.sit_down(HELD + "!forfeit @Bo")
    gm.press("X")
    gm.restart()
    gm.click("End with no result")
    expect(gm.match, "method=no-contest winners=-")


def test_undoing_past_it_asks_first(gm):
    gm.sit_down(HELD)
    gm.press("X")
    gm.click("Resume")
    gm.press("Ctrl+Z")
    gm.click("Keep it")
    expect(gm.match, "Bo.held_by=-")
    gm.press("Ctrl+Z")
    gm.click("Undo the X-card")
    expect(gm.match, "Bo.held_by=Ana")


@pytest.mark.parametrize("way_on", ["Resume", "Take back the last move", "End with no result"])
def test_a_limit_that_is_typed_or_chosen_and_not_added_still_counts(gm, way_on):
    gm.sit_down(HELD)
    gm.press("X")
    gm.fill("New limit", "kicking")
    gm.menu("Suggestions for New limit", "Fighting", "biting")
    gm.click(way_on)
    assert gm.match.limits.ruled_out == ("biting", "kicking")
