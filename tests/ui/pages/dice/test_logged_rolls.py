"""Free rolls beside an open match."""

import pytest

from tests.support import RASSLE

MATCH = RASSLE.format("")


def log_as(gm, who):
    gm.click("In the match log")
    gm.choose("Roll as", f"as {who}")


def test_with_no_match_there_is_no_log_to_choose(gm, dice):
    dice.open()
    assert not gm.all("In the match log")


def test_a_roll_stays_out_of_the_log_unless_asked(gm, dice):
    dice.open(MATCH)
    steps = gm.match.history.played
    dice.roll("d6")
    assert (len(dice.rows("History")), gm.match.history.played) == (1, steps)


@pytest.mark.parametrize(("who", "said"), [("the GM", "The GM"), ("Bo", "Bo")])
def test_the_tray_shows_the_faces_in_the_log(gm, dice, who, said):
    dice.open(MATCH)
    log_as(gm, who)
    dice.roll("-d4+4d6kh3")
    groups, step = dice.tray._throw.groups, gm.match.history.played[-1]
    assert [group.faces for group in groups] == [answer.faces for answer in step.rolls]
    assert (groups[0].colour == gm.match.state.fighters[1].colour) == (who == "Bo")
    total = str(dice.total()).replace("-", "−")
    gm.click("Table")
    assert f"{said} rolls -1d4+4d6kh3: {total}." in gm.log()


def test_the_app_rolls_for_a_fighter_on_table_dice(gm, dice):
    dice.open(MATCH + "!tabledice on")
    log_as(gm, "Ana")
    assert "the app rolls this one" in gm.reads()
    dice.slow_down()
    dice.roll("d6+d8")
    assert (gm.match.wait, dice.tray.rolling) == (None, True)
    assert [(each.seat, each.source) for each in gm.match.history.played[-1].rolls] == [(0, "app")] * 2
    gm.type("d4")
    assert dice.notation == "d4"


def test_a_roll_that_is_due_at_the_table_is_not_disturbed(gm, dice):
    dice.open(MATCH + "!tabledice on\nAna: !punch @Bo")
    due = gm.match.wait
    log_as(gm, "Bo")
    dice.roll("d6")
    assert "A roll is still due" in gm.reads()
    assert (gm.match.wait, dice.rows("History")) == (due, [])
    gm.click("Not logged")
    gm.press("Return")
    assert (gm.match.wait, len(dice.rows("History"))) == (due, 1)


def test_rolls_typed_at_the_table_join_the_history_until_undone(gm, dice):
    dice.open(MATCH)
    dice.roll("d4")
    gm.click("Table")
    gm.command("!coin coin=tails")
    gm.command("Bo: !roll 2d6+1 roll=3,4")
    dice.open()
    assert dice.rows("History")[:2] == ["Bo · 2d6+1: 3 + 4 + 1 = 8", "GM · 1d2: 2"]
    assert dice.spoken_rows("History")[0].endswith(", logged")
    dice.wait_for("Exactly 8: 16.7%")
    gm.click("Table")
    gm.press("Ctrl+Z", "Ctrl+Z")
    dice.open()
    assert ([row.split(":")[0] for row in dice.rows("History")], dice.notation) == (["1d4"], "1d4")


def test_another_match_is_not_logged_to_unasked(gm, dice):
    dice.open(MATCH)
    log_as(gm, "Bo")
    dice.open(MATCH)
    assert gm.find("Not logged").isChecked()


def test_x_is_the_x_card_even_while_typing_notation(gm, dice):
    dice.open(MATCH)
    dice.slow_down()
    dice.roll("d6")
    gm.press("X")
    assert (gm.match.state.paused, dice.tray.rolling) == (True, False)
