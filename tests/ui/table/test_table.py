"""The table: moves, table dice, undo, saving and the GM's forms."""

from pathlib import Path

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from ringside.storage.roster.fighter import RosterFighter
from tests.support import AWKWARD, BONDAGE, HEADSCISSOR, RASSLE, TRIO, expect
from tests.ui.gm import settle

DUEL = RASSLE.format("")


def click_name(gm, seat):
    QTest.mouseClick(gm.table.tracker.cards[seat], Qt.MouseButton.LeftButton, pos=QPoint(30, 30))
    settle()


def test_the_first_launch_says_once_that_the_games_are_for_adults(gm):
    assert "consenting adults" in gm.reads()
    gm.restart()
    assert "consenting adults" not in gm.reads()
    gm.click("Try a sample match")
    assert gm.match.state.running


def test_a_tile_shows_its_odds_or_why_it_is_dimmed(gm):
    gm.sit_down(DUEL)
    assert gm.find("Punch").accessibleDescription() == "60% · 2d6 HP"
    gm.press("D")
    assert gm.table.problem.text() == "Damage: Needs a hold."
    expect(gm.match, "Ana.actions=2")


def test_a_move_with_several_targets_asks_which(gm):
    gm.sit_down(TRIO.format("") + "!dice chance=1 damage=3,4")
    gm.press("P", "Escape", "K", "3")
    expect(gm.match, "Bo.hp=100 Cy.hp=93")
    assert "1, needing 60 or under · 3 + 4 = 7 · Cy 100 → 93 HP" in gm.log()


def test_nothing_is_shown_until_the_dice_land_and_the_next_key_is_not_lost(gm):
    gm.sit_down(DUEL)
    gm.store.settings.dice_speed = 0.01
    gm.press("R")
    assert gm.table.tray.rolling and "recovers" not in gm.log()
    assert "Actions 2 of 2" in gm.table.tracker.cards[0].accessibleDescription()
    gm.press("M")
    assert "recovers" in gm.log() and "calms" not in gm.log()
    expect(gm.match, "Ana.actions=0")


def test_table_dice_take_a_verdict_a_total_or_the_apps_roll(gm):
    gm.sit_down(DUEL)
    gm.click("Table dice")
    gm.press("P")
    gm.click("Hit")
    gm.type("13")
    gm.press("Return")
    assert "not possible" in gm.table.panels.roll_form.problem.text()
    gm.fill("Ana: Damage, 2d6", "9")
    gm.press("Return", "P")
    gm.click("Hit")
    gm.click("Roll it for me")
    assert [(roll.kind, roll.source) for step in gm.match.history.steps[-2:] for roll in step.rolls] == [
        ("verdict", "table"),
        ("total", "table"),
        ("verdict", "table"),
        ("faces", "app"),
    ]


def test_reopening_returns_to_a_half_entered_roll(gm):
    gm.sit_down(DUEL + "!tabledice on")
    gm.press("K")
    gm.type("42")
    gm.press("Return")
    gm.type("5,")
    gm.restart()
    gm.type("6")
    gm.press("Return")
    assert "42, needing 60 or under · 5 + 6 = 11" in gm.log()


def test_undo_and_redo_are_labelled_keep_the_dice_and_survive_a_restart(gm):
    gm.sit_down(DUEL)
    gm.press("K", "R")
    played = gm.log()
    gm.click("Undo Recover")
    gm.press("Ctrl+Z")
    gm.restart()
    assert "kick" not in gm.log()
    gm.click("Redo Kick")
    gm.press("Ctrl+Shift+Z")
    assert gm.log() == played


def test_a_failed_save_is_announced_and_quitting_asks_first(gm, qtbot, monkeypatch):
    gm.sit_down(DUEL)
    gm.store.saver.flush()

    def full(*_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", full)
        gm.press("Shift+Return")
        qtbot.waitUntil(lambda: "No space left" in gm.reads() and "Not saved" in gm.reads())
        assert not gm.window.close()
        gm.click("Stay")
    gm.restart()
    expect(gm.match, "turn=Bo")


def test_a_card_is_corrected_in_place_as_one_undo_step(gm):
    gm.sit_down(DUEL)
    click_name(gm, 1)
    gm.fill("HP", "41")
    gm.click("Has the turn: On")
    gm.fill("Name", AWKWARD)
    gm.press("Return")
    fighter = gm.match.state.fighters[1]
    assert (fighter.name, fighter.hp, gm.match.state.turn) == (AWKWARD, 41, 1)
    assert AWKWARD in gm.log() and gm.find(AWKWARD, QAbstractButton)
    gm.press("Ctrl+Z")
    expect(gm.match, "Bo.hp=100 turn=Ana")


def test_the_gm_improvises_changes_an_option_adds_a_fighter_and_ends_the_match(gm):
    gm.sit_down(DUEL)
    gm.menu("GM", "Improvise an action…")
    gm.type("Chair shot")
    gm.fill("Dice", "10d2")
    gm.press("Return")
    assert "Ana lands Chair shot on Bo" in gm.log() and 80 <= gm.match.state.fighters[1].hp <= 90
    gm.menu("GM", "Change options…")
    gm.click("Pinfall: 3-count")
    gm.click("Apply")
    assert "Sex, Pin." in gm.reads()
    gm.menu("GM", "Add a fighter…")
    gm.type("Cy")
    gm.click("Apply")
    click_name(gm, 1)
    gm.click("Forfeit")
    gm.menu("GM", "Finish the match", "For Cy")
    expect(gm.match, "winners=Cy method=decision")
    gm.click("Rematch")
    gm.press("Return")
    assert gm.match.state.running and len(gm.match.state.fighters) == 3


def test_open_matches_of_different_games_are_switched_between_and_closed(gm):
    for script in (DUEL, HEADSCISSOR.format(""), BONDAGE.format("")):
        gm.sit_down(script)
    gm.press("Ctrl+Tab")
    assert "Headscissor" in gm.reads() and gm.table.game_panel.isVisible()
    for key in ("bondage", "rassle"):
        gm.menu("Open matches", "Close this match")
        assert gm.match.game.info.key == key
    gm.menu("Open matches", "Close this match")
    assert "Welcome" in gm.reads() and len(gm.store.matches()) == 3


def test_a_restraint_is_recorded_in_a_click(gm):
    gm.sit_down(BONDAGE.format("") + "!set @Cy hp 5")
    gm.fill("Note", "red rope")
    gm.click("Bondage")
    assert "Restraint on Cy: bondage, red rope." in gm.log()
    assert not gm.all("Kneeling")


def test_a_fighter_added_from_the_gm_menu_brings_no_custom_move_that_was_not_accepted(gm):
    sheets = {"headscissor": {"custom1": "Hair pull cost=3 hp=4"}}
    gm.store.roster.put("New", RosterFighter(id="b" * 16, name="Bo", sheets=sheets))
    gm.sit_down("!match headscissor\n!fighter Ana")
    gm.menu("GM", "Add a fighter…")
    gm.type("Bo")
    gm.click("Apply")
    assert gm.match.state.fighters[1].id == "b" * 16 and gm.match.state.fighters[1].sheet.custom1 is None


def test_a_correction_is_typed_over_the_old_number(gm):
    gm.sit_down(DUEL)
    click_name(gm, 1)
    gm.type("85")
    gm.press("Return")
    expect(gm.match, "Bo.hp=85")
