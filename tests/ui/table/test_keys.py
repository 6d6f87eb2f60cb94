"""Fewer keys, and none that loses a match by accident."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.support import BONDAGE, HEADSCISSOR, RASSLE, SECURED, TRIO, expect
from tests.ui.gm import settle

DUEL = RASSLE.format("")
MISS = "!kick chance=miss\n"
PINNED = RASSLE.format("pin=3") + SECURED + "Ana: !pin\nAna: !end\n"
FOUR = TRIO.format("").replace("!start", "!fighter Di initiative=2\n!start")


def prompt(gm):
    return gm.table.game_panel.prompt.accessibleName()


def titles(gm):
    return [tile.offer.title for tile in gm.table.game_panel.board.tiles.values()]


def test_enter_ends_only_a_turn_with_no_actions_left(gm):
    gm.sit_down(DUEL)
    gm.press("Return")
    expect(gm.match, "turn=Ana")
    assert gm.table.problem.text() == "Ana has 2 actions left. For End turn, press Shift+Enter."
    gm.press("Shift+Return", "R", "R")
    gm.command("!set @Bo actions 0")
    gm.press("Return")
    expect(gm.match, "turn=Ana")


def test_a_pass_that_loses_the_match_asks_and_no_double_press_answers(gm):
    gm.sit_down(PINNED)
    assert titles(gm)[:2] == ["Escape", "Reverse"]
    gm.press("Return", "Return", "Shift+Return", "Shift+Return", "Return")
    assert prompt(gm) == "If the turn ends, Bo loses by pinfall. End it?" and not gm.match.state.over
    gm.press("Escape")
    assert prompt(gm) == "Bo has 2 actions left"
    gm.click("End turn")
    gm.press("Y")
    expect(gm.match, "winners=Ana method=pinfall")


def test_the_holders_move_never_ends_a_turn_that_would_lose(gm):
    gm.sit_down(PINNED + "!hpescape chance=miss\n!hpescape chance=miss")
    gm.press("D", "P", "Return")
    assert "loses by pinfall" in prompt(gm) and not gm.match.state.over


def test_a_pass_that_secures_a_hold_asks(gm):
    gm.sit_down(DUEL + "!grab chance=hit damage=2\n!end")
    gm.press("Shift+Return")
    assert prompt(gm) == "If the turn ends, the hold on Bo is secured. End it?"
    gm.window.context.controller.send("!ocard")
    gm.press("Y")
    assert gm.match.state.fighters[1].secured


@pytest.mark.parametrize("script", [DUEL + SECURED + "!end", HEADSCISSOR.format("") + '!set @Ana hold "grapple 3"'])
def test_submitting_asks(gm, script):
    gm.sit_down(script)
    gm.press("0")
    assert gm.match.state.method is None
    gm.press("Y")
    expect(gm.match, "method=submission")


def test_with_no_actions_left_the_next_fighter_moves_at_once_or_the_last_overexerts(gm):
    gm.sit_down(DUEL + MISS * 2)
    assert prompt(gm) == "Bo is next"
    gm.press("Q")
    expect(gm.match, "turn=Bo Bo.actions=1")
    gm.press("Ctrl+Z")
    gm.type("+1")
    expect(gm.match, "turn=Ana Ana.actions=1")


def test_free_moves_stay_in_reach_of_a_fighter_with_no_actions(gm):
    gm.sit_down(RASSLE.format("tko=on") + MISS + "!kick chance=hit damage=10")
    gm.press("B", "Shift+S")
    assert "Ana knocks Bo down" in gm.log() and "Ana strips Bo" in gm.log()
    expect(gm.match, "turn=Ana")


def test_the_next_fighters_moves_heed_the_limits(gm):
    gm.sit_down(DUEL + MISS * 2 + "!limit sexual")
    assert prompt(gm) == "Bo is next" and "Caress" not in titles(gm) and "Sex" not in gm.reads()


def test_a_target_keeps_their_key_whatever_the_move_and_whoever_acts(gm):
    gm.sit_down(FOUR + "!dice chance=hit damage=2")
    gm.press("G", "3", "K", "3", "K", "3", "Ctrl+Z", "G", "3")
    assert [step.line for step in gm.match.history.played[-2:]] == ["Ana: !grab @Cy", "Ana: !kick @Cy"]
    assert gm.table.problem.text() == "Cy is in a hold."
    assert gm.find("Turn order").accessibleDescription() == "Bo, then Cy, then Di, then Ana"


def test_a_click_on_a_card_chooses_it_as_the_target(gm):
    gm.sit_down(TRIO.format(""))
    gm.press("K")
    gm.click(gm.table.tracker.cards[0])
    assert not gm.table.panels.form
    gm.click(gm.table.tracker.cards[2])
    assert gm.match.history.played[-1].line == "Ana: !kick @Cy"


def test_a_duel_has_no_turn_order_and_like_strikes_share_a_tile(gm):
    gm.sit_down(DUEL)
    assert not gm.all("Turn order")
    assert len({gm.find(title).y() for title in ("Punch", "Kick", "Knee", "Attack", "Throw")}) == 1
    assert gm.find("Punch").height() < gm.find("Quick").height()


def click_gauge(gm, seat, key):
    card = gm.table.tracker.cards[seat]
    QTest.mouseClick(card, Qt.MouseButton.LeftButton, pos=card.gauge_rect(key).center())
    settle()


@pytest.mark.parametrize(
    ("key", "typed", "claim"),
    [
        ("hp", "-7", "Bo.hp=43"),
        ("hp", "−7", "Bo.hp=43"),
        ("hp", "+7", "Bo.hp=57"),
        ("hp", "+70", "Bo.hp=100"),
        ("hp", "=7", "Bo.hp=7"),
        ("hp", "7", "Bo.hp=7"),
        ("hp", "=-7", "Bo.hp=-7 winners=Ana"),
        ("hp", "=120/120", "Bo.hp=120"),
        ("pleasure", "-7", "Bo.pleasure=0"),
    ],
)
def test_a_gauge_is_corrected_in_place(gm, key, typed, claim):
    gm.sit_down(DUEL + "!set @Bo hp 50\n!set @Bo pleasure 3")
    click_gauge(gm, 1, key)
    gm.type(typed)
    gm.press("Return")
    expect(gm.match, claim)
    assert not gm.all("HP of Bo")


def test_a_gauge_that_is_mistyped_or_left_changes_nothing(gm):
    gm.sit_down(DUEL)
    click_gauge(gm, 1, "hp")
    gm.type("7k")
    gm.press("Return")
    assert "HP takes a whole number" in gm.reads()
    gm.press("Escape", "R")
    expect(gm.match, "Bo.hp=100 Ana.actions=1")


def test_the_correction_form_reads_a_change_too_and_outlasts_a_command_from_elsewhere(gm):
    gm.sit_down(DUEL)
    gm.table.correct(1)
    gm.type("-7")
    gm.window.context.controller.send("!kick chance=hit damage=5")
    gm.press("Return")
    expect(gm.match, "Bo.hp=88")


def test_a_past_move_and_its_target_are_amended(gm):
    gm.sit_down(TRIO.format("") + "!kick @Bo chance=42 damage=3,4\n!end\n!recover heal=2")
    gm.table.revisit(4)
    gm.choose("Ana: move", "Caress · Cy")
    gm.click("Apply")
    expect(gm.match, "Bo.hp=100 Cy.pleasure=7 turn=Bo")
    assert not gm.table.panels.form


def test_tab_goes_from_one_card_box_to_the_other_and_an_empty_one_is_dealt(gm):
    gm.sit_down(HEADSCISSOR.format("") + "!tabledice on")
    assert QApplication.focusWidget() is gm.find("Ana's real card")
    gm.press("Tab")
    assert QApplication.focusWidget() is gm.find("Bo's real card")
    gm.type("QS")
    gm.press("Return")
    ana, bo = gm.match.state.fighters
    assert ana.card and bo.card == "QS" and not gm.match.wait and not ana.pick
    gm.press("4")
    assert gm.match.state.fighters[0].pick == "strike 7"


def test_bondage_keys_stay_put_after_a_capture(gm):
    gm.sit_down(BONDAGE.format("") + "!set @Ana hp 0")
    gm.click("Open picks")
    gm.press("4")
    assert gm.match.history.played[-1].line == "Bo: !plan @Di"


@pytest.mark.parametrize("picks", ["Secret picks", "Open picks"])
def test_bondage_is_played_against_sparring_partners_on_table_dice(gm, picks):
    gm.sit_down(BONDAGE.format("").replace("team=red", "team=red sparring=on") + "!tabledice @Cy on\n!tabledice @Di on")
    gm.click(picks)
    gm.press(*(["1"] if picks == "Secret picks" else ["5", "7"]))
    assert [each.pick for each in gm.match.state.fighters[2:]] == [0, 0]
    while gm.table.sparring.due:
        gm.table.sparring.move()
        gm.qtbot.wait(20)
    while not gm.match.wait:
        gm.press("Return")
    gm.type("8 0")
    gm.press("Return")
    rolls = [(roll.seat, roll.value) for roll in gm.match.history.played[-1].rolls if roll.source == "table"]
    assert rolls == [(2, 8), (3, 10)]


def test_a_teammates_pick_from_a_phone_is_not_asked_for_again(gm):
    gm.sit_down(BONDAGE.format(""))
    gm.window.context.controller.send("Ana: !plan @Di")
    assert prompt(gm) == "Bo picks in secret"
    gm.press("1")
    assert [each.pick for each in gm.match.state.fighters[:2]] == [3, 2]


def test_a_key_that_types_nothing_makes_no_move_that_has_no_key(gm):
    gm.sit_down(DUEL.replace("Ana", 'Ana kickname="Thorn|Briar"'))
    assert gm.find("Briar").offer.key == ""
    for key in (Qt.Key.Key_Shift, Qt.Key.Key_CapsLock, Qt.Key.Key_Left):
        QTest.keyClick(gm.table, key)
    expect(gm.match, "Ana.actions=2")


def test_no_correction_gives_two_fighters_one_colour(gm):
    gm.sit_down(DUEL)
    gm.command(f"!set @Bo colour {gm.match.state.fighters[0].colour}")
    assert gm.table.problem.text() == "Ana already has that colour."
