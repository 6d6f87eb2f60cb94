"""The win chance, Hint, the review and the sparring levels, in the window."""

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QAbstractButton, QScrollArea
from pytest import approx

from ringside.ui.context.navigator import Page
from tests.support import BONDAGE, HEADSCISSOR, RASSLE, SECURED, TRIO
from tests.ui.gm import settle

PATIENCE = 60_000


@pytest.fixture(autouse=True)
def _odds_on(gm):
    gm.store.settings.odds = True


def cells(view, column):
    return [view.model().index(row, column).data() for row in range(view.model().rowCount())]


def sit_down(gm, script):
    gm.sit_down(script)
    gm.qtbot.waitUntil(lambda: bool(gm.all("Win chance", QAbstractButton)), timeout=PATIENCE)


def test_a_singles_chance_needs_no_other_process_and_the_graph_is_whole_after_a_paste(gm, qtbot):
    sit_down(gm, RASSLE.format(""))
    live = gm.window.context.live_odds
    gm.window.context.controller.type_in(["!punch chance=hit damage=2", "!end"] * 30)
    live.consult()
    assert live.forecast.learnt and not live.forecast.matches
    qtbot.waitUntil(lambda: not live.busy, timeout=PATIENCE)
    assert all(step.chances for step in gm.match.history.played[2:])


def test_a_headscissor_graph_is_whole_with_picks_waiting(gm, qtbot):
    sit_down(gm, HEADSCISSOR.format("") + "Ana: !strike 7 card=KS\nBo: !calm card=2H\nAna: !strike 1 card=3S")
    qtbot.waitUntil(lambda: all(step.chances for step in gm.match.history.played[2:]), timeout=PATIENCE)
    assert gm.match.history.steps[-1].chances == approx(gm.window.context.live_odds.chances, abs=0.002)


@pytest.mark.parametrize("line", ["!match bondage", "!match rassle", "!join Di", "!leave @Cy", "!stop"])
def test_the_strip_keeps_up_with_a_change_of_match_or_line_up(gm, line):
    sit_down(gm, TRIO.format("") + "!punch @Bo chance=hit damage=9")
    gm.command(line)
    gm.window.context.live_odds.consult()
    gm.window.grab()
    assert len(gm.window.context.live_odds.chances) in (0, len(gm.match.state.fighters))


def test_a_hint_lists_the_best_moves_and_goes_when_one_is_made(gm, qtbot):
    sit_down(gm, RASSLE.format("") + SECURED + "!set @Bo hp 2")
    gm.window.show_player_screen()
    gm.window.activateWindow()
    qtbot.waitUntil(gm.window.isActiveWindow)
    gm.press("F2")
    qtbot.waitUntil(lambda: bool(gm.all("Best moves")), timeout=PATIENCE)
    moves = gm.find("Best moves")
    assert "Damage" in cells(moves, 0) and cells(moves, 1)[0] == "100.0%"
    gm.click("Copy")
    assert QGuiApplication.clipboard().text().startswith("Ana\n")
    assert "best moves" not in gm.window.players.accessibleDescription()
    gm.click("Show the players")
    assert "Damage: 100.0%" in gm.window.players.accessibleDescription()
    gm.command("!recover")
    assert not gm.all("Best moves") and "best moves" not in gm.window.players.accessibleDescription()


def test_the_review_opens_after_the_result_sorts_and_leads_to_the_replay(gm, qtbot):
    sit_down(gm, RASSLE.format("") + "!set @Ana hp 12\n!set @Bo hp 2\nAna: !end\nBo: !punch chance=hit damage=12")
    gm.click("Review")
    qtbot.waitUntil(lambda: "In round 1 Ana chose End turn" in gm.reads(), timeout=PATIENCE)
    swings = gm.find("Swings")
    assert cells(swings, 1) == ["GM", "GM", "Ana", "Bo"]
    swings.sort_by(5)
    swings.sort_by(5)
    assert cells(swings, 2)[0] == "End turn"
    gm.click("Copy")
    assert "Worst slip: In round 1 Ana" in QGuiApplication.clipboard().text()
    swings.setFocus()
    swings.setCurrentIndex(swings.model().index(0, 0))
    gm.press("Return")
    assert gm.window.page_name == Page.REPLAY


def test_a_sparring_team_picks_together_at_the_chosen_level(gm, qtbot):
    gm.sit_down(BONDAGE.format("") + "!set @Cy sparring\n!set @Di sparring")
    gm.menu("GM", "Sparring level", "Easy")
    gm.menu("GM", "Let the sparring partner move")
    assert [each.pick is not None for each in gm.match.state.fighters] == [False, False, True, True]
    gm.restart()
    assert gm.store.settings.sparring_level == "easy"


def test_a_picks_odds_follow_the_card_only_while_it_is_shown(gm, qtbot):
    def said():
        return gm.find("Strike 7").accessibleDescription()

    sit_down(gm, HEADSCISSOR.format("") + "Ana: !draw card=KS\nBo: !draw card=2H")
    qtbot.waitUntil(lambda: "over all cards" in said(), timeout=PATIENCE)
    face_down = said()
    for hiding in ("Space", "1"):
        gm.press("Space")
        qtbot.waitUntil(lambda: "over all the opponent's cards" in said(), timeout=PATIENCE)
        gm.press(hiding)
        assert "over all the opponent's cards" not in said()
        assert hiding == "1" or said() == face_down


def test_a_review_with_all_four_causes_fits_its_pane(gm, qtbot):
    sit_down(gm, RASSLE.format("") + "!set @Ana hp 12\n!set @Bo hp 2\nAna: !end\nBo: !punch chance=hit damage=12")
    gm.click("Review")
    qtbot.waitUntil(lambda: "The GM" in gm.reads(), timeout=PATIENCE)
    settle()
    assert not any(each.horizontalScrollBar().isVisible() for each in gm.window.findChildren(QScrollArea))


def test_the_results_chart_takes_in_the_chances_that_come_after_it(gm, qtbot):
    sit_down(gm, RASSLE.format(""))
    gm.window.context.controller.type_in(["!punch chance=hit damage=11", "!end"] * 18 + ["!punch chance=hit damage=11"])
    gm.press("F6")
    qtbot.waitUntil(lambda: "CHANCE OF WINNING" in gm.reads(), timeout=PATIENCE)
    assert gm.match.state.over
    assert all(step.chances for step in gm.window.players.view.match.history.steps[-5:])
