"""Odds, the Balance page and the sparring partner, with their real processes."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from ringside.control.titles import redo_title
from ringside.ui.context.navigator import Page
from tests.support import RASSLE

PATIENCE = 30_000


@pytest.fixture(autouse=True)
def _odds_on(gm):
    gm.store.settings.odds = True


def test_tiles_and_the_win_chance_arrive_are_kept_and_open_the_replay(gm, qtbot):
    gm.sit_down(RASSLE.format("") + "!kick chance=1 damage=5\n!set @Bo hp 9")
    qtbot.waitUntil(lambda: "Finishes the target: 16.7%" in gm.find("Punch").accessibleDescription(), timeout=PATIENCE)
    qtbot.waitUntil(lambda: all(step.chances for step in gm.match.history.played[2:]), timeout=PATIENCE)
    qtbot.waitUntil(lambda: bool(gm.store.open_match(gm.match.id).history.steps[-1].chances), timeout=PATIENCE)
    assert gm.store.open_match(gm.match.id).history.steps[-1].chances[0] > 0.9 and "±3, strong play" in gm.reads()
    assert "assumes strong play" in gm.find("Win chance").toolTip()
    QTest.mouseClick(gm.find("Win chance"), Qt.MouseButton.LeftButton, pos=QPoint(2, 60))
    assert gm.window.page_name == Page.REPLAY and "step 1 of 3" in gm.reads()


def test_the_odds_wait_for_the_dice_stay_off_the_player_screen_and_can_be_hidden(gm, qtbot):
    gm.sit_down("!match bondage\n!fighter Ana hp=10\n!fighter Bo\n!start")
    gm.window.show_player_screen()
    qtbot.waitUntil(lambda: "Ana 70%, Bo 30%" in gm.reads() and "Hits 60%" in gm.reads(), timeout=PATIENCE)
    assert not gm.window.players.view.chances
    gm.store.settings.dice_speed = 0.01
    gm.click("Roll")
    assert "Ana 70%, Bo 30%" in gm.reads() and not gm.window.context.live_odds.busy
    gm.menu("GM", "Show the odds")
    assert not gm.all("Win chance")


def test_the_balance_page_charts_a_line_up_and_starts_an_even_one(gm, qtbot):
    gm.click("Balance")
    gm.click("Bondage Battles")
    page = gm.window.pages[Page.BALANCE]
    for place in (3, 1):
        gm.click(page.lineup.entrants[place].remove)
    gm.fill("Starting HP", "4")
    qtbot.waitUntil(lambda: "by capture" in gm.find("Ways of winning").accessibleDescription(), timeout=PATIENCE)
    gm.click("Find set-ups")
    qtbot.waitUntil(lambda: "50% exactly" in gm.reads(), timeout=PATIENCE)
    gm.click("Start")
    assert len({each.hp for each in gm.match.state.fighters}) == 1 and gm.window.page_name == Page.TABLE


def test_a_sparring_partner_takes_an_empty_seat_and_waits_after_an_undo(gm, qtbot):
    gm.click("New match")
    gm.type("Ana")
    gm.click("Sparring partner", gm.window.pages[Page.NEW].entrants[1])
    qtbot.waitUntil(lambda: "Forecast: Ana" in gm.reads(), timeout=PATIENCE)
    gm.click("Roll initiative")
    gm.table.sparring.setInterval(0)
    if gm.match.state.turn == 0:
        gm.command("!end")
    qtbot.waitUntil(lambda: gm.match.state.turn == 0, timeout=PATIENCE)
    assert "Sparring partner " in gm.log() and gm.match.billing.exhibition and len(gm.store.roster.fighters) == 1
    gm.press("Ctrl+Z")
    qtbot.wait(30)
    assert redo_title(gm.match) == "End turn"


def test_the_balance_page_keeps_its_line_up_through_discreet_mode(gm):
    gm.click("Balance")
    gm.click("Bondage Battles")
    gm.fill("Starting HP", "4")
    gm.press("Ctrl+Shift+D")
    assert gm.window.pages[Page.BALANCE].lineup.match(stand_ins=True).state.fighters[0].hp == 4
