import multiprocessing
import sys

import pytest
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QColor, QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from ringside.dice.pool import random_source
from ringside.storage import dice_box
from ringside.ui import theme
from ringside.ui.pages.dice.wording import percent
from tests.support import AWKWARD


@pytest.fixture(autouse=True)
def _opened(dice):
    dice.open()
    dice.page.rolling.roller.source = random_source(1)


def test_dice_are_clicked_into_a_pool_and_rolled(gm, dice):
    for button in ("d6", "d8", "d6", "Coin", "−1", "−1", "+1"):
        gm.click(button)
    assert dice.notation == "2d6+1d8+1d2-1"
    assert gm.find("d6").accessibleDescription() == "2 in the pool"
    gm.click("Roll")
    (listed,) = dice.rows("History")
    assert listed.startswith("2d6+1d8+1d2-1: ") and listed.endswith(f"− 1 = {dice.total()}")


def test_every_die_has_its_button(gm, dice):
    for sides in (3, 4, 6, 8, 10, 12, 20, 100):
        gm.click(f"d{sides}")
    assert dice.notation == "1d3+1d4+1d6+1d8+1d10+1d12+1d20+1d100"


def test_a_die_is_taken_back_and_the_pool_cleared(gm, dice):
    gm.fill("Dice notation", "3d6+d8")
    QApplication.sendEvent(gm.find("d6"), QContextMenuEvent(QContextMenuEvent.Reason.Mouse, QPoint(), QPoint()))
    assert dice.notation == "2d6+1d8"
    gm.press("Ctrl+Z")
    assert dice.notation == "3d6+d8"
    gm.click("Clear")
    assert (dice.notation, dice.chart()) == ("", "Pick some dice to see their chances.")


def test_after_a_roll_enter_repeats_it_and_a_die_starts_afresh(gm, dice):
    dice.roll(" 4 D6 kh3")
    gm.press("Return")
    assert [row.split(":")[0] for row in dice.rows("History")] == ["4d6kh3"] * 2
    gm.click("d20")
    assert dice.notation == "1d20"


def test_typing_starts_afresh_after_a_look_elsewhere(gm, dice):
    dice.roll("d8")
    for place in ("Fairness", "Free rolls", "Table", "Dice"):
        gm.click(place)
    gm.type("3d4")
    assert dice.notation == "3d4"


@pytest.mark.parametrize(
    ("notation", "reason"),
    [
        ("101d6", "at most 100 dice"),
        ("d1001", "1,000 sides"),
        ("<b>2d", "Cannot read “<b>2d”"),
        ("", "Name some dice"),
        ("d6" + "+1" * 150, "200 characters"),
    ],
    ids=lambda value: value[:8],
)
def test_bad_notation_is_refused_with_the_reason(gm, dice, notation, reason):
    dice.roll(notation)
    assert reason in gm.reads()
    assert dice.rows("History") == []
    dice.roll("d6")
    assert reason not in gm.reads()


def test_the_pool_stops_at_a_hundred_dice(gm, dice):
    gm.fill("Dice notation", "100d6")
    gm.click("d4")
    assert dice.notation == "100d6"
    assert "at most 100 dice" in gm.reads()


def test_the_chart_marks_the_result_among_the_exact_chances(gm, dice):
    dice.wait_for("Lowest: 2, Average: 7, Highest: 12")
    gm.press("Return")
    total = dice.total()
    assert f"Exactly {total}: {(6 - abs(total - 7)) / 36:.1%}" in dice.chart()
    picture = gm.find("Chances").grab().toImage()
    middle = round(picture.width() * (total - 1.5) / 11)
    assert picture.pixelColor(middle, picture.height() - 66) == QColor(theme.legible(theme.TEXT))


def test_the_chart_follows_the_latest_dice_only(gm, dice):
    gm.fill("Dice notation", "10d100kh9")
    gm.fill("Dice notation", "3d6-20")
    dice.wait_for("Lowest: −17, Average: −9.5, Highest: −2")
    assert not any(timer.isActive() for timer in dice.page.findChildren(QTimer))


def test_dice_beyond_the_chart_still_roll(dice):
    dice.roll("100d100")
    assert 100 <= dice.total() <= 10_000
    assert "stops at 1,000 faces" in dice.chart()


def test_the_charts_process_ends_with_the_window(gm, dice):
    dice.wait_for("Average: 7")
    processes = multiprocessing.active_children()
    gm.restart()
    for process in processes:
        process.join(30)
    assert {process.exitcode for process in processes} == {0}


def test_the_chart_outlives_its_process(gm, dice):
    dice.wait_for("Average: 7")
    gm.find("Chances")._worker.ask(sys.exit)
    dice.wait_for("could not be worked out")
    gm.click("d20")
    dice.wait_for("Average: 10.5")


@pytest.mark.parametrize(
    ("part", "whole", "said"),
    [(1, 6, "16.7%"), (1, 1296, "0.08%"), (1, 6**100, "<0.01%"), (6**100 - 1, 6**100, ">99.9%"), (6, 6, "100%")],
    ids=range(5),
)
def test_a_chance_is_never_rounded_to_none_or_all(part, whole, said):
    assert percent(part, whole) == said


def test_nothing_tells_the_result_until_the_dice_land(gm, dice):
    dice.wait_for("Average: 7")
    gm.press("Return")
    dice.slow_down()
    gm.press("Return")
    assert dice.tray.rolling
    assert dice.rows("History")[0] == "2d6: rolling…"
    assert (dice.tray.accessibleDescription(), dice.chart()) == ("", "Lowest: 2, Average: 7, Highest: 12")
    gm.press("Shift+Left")
    assert dice.rows("History")[0].endswith(f"= {dice.total()}")
    assert f"Exactly {dice.total()}" in dice.chart()


def test_a_key_or_click_during_a_roll_does_its_own_work_too(gm, dice):
    dice.slow_down()
    gm.press("Return", "Return")
    assert ["rolling" in row for row in dice.rows("History")] == [True, False]
    gm.type("d12")
    assert (dice.tray.rolling, dice.notation) == (False, "d12")
    gm.press("Return")
    gm.click("d4")
    assert (dice.tray.rolling, dice.notation) == (False, "1d4")


def test_a_past_roll_is_shown_again_even_while_dice_are_in_the_air(gm, dice):
    dice.roll("3d1000")
    total = dice.total()
    dice.slow_down()
    dice.roll("d4")
    dice.click_row("History", 1)
    assert (dice.notation, dice.total(), len(dice.rows("History"))) == ("3d1000", total, 2)


def test_favourites_and_history_survive_a_restart(gm, dice):
    gm.fill("Dice notation", "4d6 k3")
    gm.fill("Favourite's name", AWKWARD)
    gm.press("Return")
    dice.roll("d20")
    gm.click("Save")
    gm.click("Save")
    rolls, total = dice.rows("History"), dice.total()
    gm.restart()
    dice.open()
    assert dice.rows("Favourites") == [f"{AWKWARD} 4d6kh3", "1d20"]
    assert (dice.rows("History"), dice.total()) == (rolls, total)
    dice.click_row("Favourites", 0)
    assert dice.rows("History")[0].startswith(f"{AWKWARD} · 4d6kh3: ")


def test_a_removed_favourite_can_be_saved_again(gm, dice):
    gm.fill("Favourite's name", "Kick")
    gm.click("Save")
    gm.click("d20")
    dice.click_row("Favourites", 0, from_right=12)
    assert dice.rows("Favourites") == dice.rows("History") == []
    gm.click("Save")
    assert dice.rows("Favourites") == ["Kick 2d6"]


@pytest.mark.parametrize("delete", ["Delete", "Backspace"])
def test_favourites_work_from_the_keyboard(gm, dice, delete):
    gm.click("Save")
    gm.find("Favourites").setFocus(Qt.FocusReason.TabFocusReason)
    dice.slow_down()
    gm.press("Return")
    assert dice.rows("History") == ["2d6: rolling…"]
    gm.press(delete)
    assert dice.rows("Favourites") == []


def test_the_lists_have_their_limits(gm, dice, monkeypatch):
    monkeypatch.setattr(dice_box, "MOST_ROLLS", 2)
    monkeypatch.setattr(dice_box, "MOST_FAVOURITES", 2)
    for notation in ("1d4", "1d6", "1d8"):
        dice.roll(notation)
        gm.click("Save")
    assert [row.split(":")[0] for row in dice.rows("History")] == ["1d8", "1d6"]
    assert dice.rows("Favourites") == ["1d4", "1d6"]
    assert "room for 2 favourites" in gm.reads()


def test_a_cleared_history_stays_cleared(gm, dice):
    gm.press("Return")
    gm.click("Clear the history")
    assert dice.tray.accessibleDescription() == ""
    gm.restart()
    dice.open()
    assert dice.rows("History") == []


def test_a_roll_made_after_the_clock_was_put_back_is_the_one_shown(dice, monkeypatch):
    dice.roll("d4")
    monkeypatch.setattr("time.time", lambda: 1_000_000)
    dice.roll("d6+100")
    assert dice.total() > 100
    assert dice.rows("History")[0].startswith("1d6+100")


@pytest.mark.parametrize(
    "damage",
    [
        '"favourites": [{"notation": "d"}]',
        '"rolls": [{"notation": "2d6", "faces": [[1, 7]], "at": 0}]',
        '"rolls": [{"notation": "2d6", "faces": [], "at": 0}]',
    ],
)
def test_a_damaged_file_is_named_and_set_aside(gm, dice, damage):
    path, text = gm.folder / "dice.json", f'{{"format": "ringside-dice", "version": 1, {damage}}}'
    path.write_text(text)
    gm.restart()
    dice.open()
    assert "dice.json is damaged" in gm.reads()
    dice.roll("d6")
    assert len(dice.rows("History")) == 1
    gm.store.saver.flush()
    assert [each.read_text() for each in (gm.folder / "set-aside").iterdir()] == [text]


def test_the_speed_is_saved(gm, dice):
    assert gm.find("No motion", QAbstractButton).isChecked()
    gm.click("Fast")
    gm.store.saver.flush()
    assert gm.store.read_one("settings.json", type(gm.store.settings)).dice_speed == 2
    QTest.keyClick(gm.find("Dice notation"), Qt.Key.Key_Return)
    assert (dice.tray.speed, dice.tray.rolling) == (2, True)
