"""A season through the window, and every page that it prints."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible, QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPlainTextEdit, QTableView

from ringside.cli.main import main
from ringside.ui.context.navigator import Page
from ringside.ui.context.preferences import Setting
from tests.support import RASSLE, SECURED
from tests.ui.gm import Gm, settle
from tests.ui.pages.fighters.test_fighters import save_dialog
from tests.ui.pages.records.season import night, run_season, short_match, start, title_match
from tests.ui.pages.records.test_records import printed


def cells(gm, name):
    """A table as a screen reader has it, headers first."""
    table = QAccessible.queryAccessibleInterface(view := gm.find(name, QTableView))
    texts = [table.child(place).text(QAccessible.Text.Name) for place in range(table.childCount())]
    across = len(texts) // (view.model().rowCount() + 1)
    return [texts[first : first + across][-view.model().columnCount() :] for first in range(0, len(texts), across)]


def click_header(gm, name, section):
    header = gm.find(name, QTableView).horizontalHeader()
    place = QPoint(header.sectionViewportPosition(section) + 20, 10)
    QTest.mouseClick(header.viewport(), Qt.MouseButton.LeftButton, pos=place)
    settle()


def career(gm, name):
    gm.window.go(Page.FIGHTERS, gm.store.roster.named(name))
    settle()
    return gm.window.pages[Page.FIGHTERS].editor.forms["career"].hero.accessibleDescription()


def reports(gm):
    """Of each night, oldest first."""
    found = []
    for session in reversed(gm.store.sessions.latest_first()):
        gm.window.go(Page.SESSIONS, session.id)
        gm.click("Report")
        assert len(gm.window.pages[Page.REPORT].booklet.pages) == 1
        found.append(printed(gm))
    return found


@pytest.fixture
def roster(gm):
    gm.click("Fighters")
    gm.click("Add six sample fighters")


@pytest.fixture
def belt(gm, roster):
    gm.click("League")
    gm.click("Titles")
    gm.fill("New title's name", "Gold Belt")
    gm.press("Return")


def test_a_season_of_three_nights_with_a_tournament_and_a_title_change(gm, qtbot, tmp_path, monkeypatch):
    run_season(gm)
    gm.restart()
    played = {each.id: (each.billing, gm.store.open_match(each.id).state.options.pin) for each in gm.store.matches()}
    assert {(bool(billing.bout), pin) for billing, pin in played.values()} == {(True, "3"), (False, "off")}
    said = career(gm, "Iron Rose")
    assert all(part in said for part in ("Gold Belt · 1 defence", "Winter Cup winner", "Record 4–1", "Streak W4"))
    assert cells(gm, "Head to head")[1] == ["Viper", "67%", "2 won, 1 lost"]
    gm.click("Print career…")
    assert all(part in printed(gm) for part in ("Wins Gold Belt", "Beat Viper by", "Semi-final", "Duke Granite"))
    assert "Once held Gold Belt" in career(gm, "Viper")
    gm.click("Print")
    assert "Record. 3 won, 2 lost" in gm.reads()

    first, second, third = reports(gm)
    assert "To play" in first and "CHAMPION" not in first and "New champion. Won it when vacant" in first
    order = ("Finals night", "Iron Rose wins Winter Cup", "Semi-finals", "GOLD BELT", "Results", "Won the Winter Cup")
    assert sorted(order, key=second.index) == list(order) and "Place" not in second
    assert "Iron Rose New champion. Beat Viper" in third and "Winter Cup" not in third

    gm.click("League")
    assert cells(gm, "Standings")[1][:4] == ["1", "Iron Rose, Gold Belt", "1,575", "2"]
    gm.click("Print…")
    assert "Viper 2026-01-10 2026-01-24 1" in printed(gm)

    gm.window.go(Page.SESSIONS, gm.store.sessions.latest_first()[1].id)
    save_dialog(monkeypatch, path := tmp_path / "finals.json")
    gm.menu("Session", "Export…")
    other = Gm(qtbot, tmp_path / "elsewhere")
    other.window.open_files([path])
    settle()
    elsewhere = reports(other)
    other.quit()
    assert len(elsewhere) == 2 and all(part in elsewhere[1] for part in ("3 matches", "wins Winter Cup", "1 defence"))
    assert main(["print", str(path), "-o", str(tmp_path / "finals.pdf")]) == 0


def test_an_amended_result_changes_the_reigns_and_a_new_name_shows_everywhere(gm, belt):
    night(gm, "First", "2026-01-10")
    title_match(gm, short_match, "Viper", "Comet")
    first = gm.match.id
    night(gm, "Second", "2026-01-17")
    title_match(gm, short_match, "Riptide", "Viper")
    assert "Gold Belt" in career(gm, "Riptide")
    gm.window.context.controller.resume(first)
    gm.window.context.controller.type_in(["!undo", "!finish @Comet"])
    assert "Gold Belt" not in career(gm, "Riptide") and "Gold Belt" in career(gm, "Comet")
    gm.click("Identity")
    gm.fill("Name", "Nova")
    gm.click("League")
    assert [row[:3] for row in cells(gm, "Reigns")[1:]] == [["Nova", "2026-01-10", "Now"]]
    gm.click("Matches")
    gm.type("nova")
    assert [row[:2] for row in cells(gm, "Matches")[1:]] == [["Viper vs Nova", "Nova wins by the GM's decision"]]


def test_a_title_is_given_booked_with_its_holder_and_refused_without(gm, belt):
    gm.menu("Title", "Give it to…")
    gm.choose("Holder 1", "Moonfall")
    gm.click("Give it")
    gm.click("Book a title match")
    holder, challenger = gm.window.pages[Page.NEW].entrants
    assert holder.name.text() == "Moonfall"
    gm.fill("Name", "Viper", holder)
    gm.fill("Name", "Comet", challenger)
    gm.click("Roll initiative")
    assert "Gold Belt is held by Moonfall, who must be in the match." in gm.reads()
    gm.fill("Name", "Moonfall", holder)
    start(gm, short_match, "Moonfall")
    gm.menu("More", "Copy the result card")
    assert QGuiApplication.clipboard().image().size().toTuple() == (1200, 676)
    gm.click("Summary")
    assert "Gold Belt stays with Moonfall: defence number 1." in printed(gm)
    gm.click("League")
    gm.menu("Title", "Declare it vacant")
    assert gm.all("Vacant")
    gm.menu("Title", "Delete")
    gm.click("Undo")
    assert len(cells(gm, "Reigns")) == 2


def test_a_round_robin_is_finished_by_a_withdrawal_and_a_ruling(gm, roster):
    gm.click("Sessions")
    gm.click("Tournament…")
    for choice in ("Round robin", "Best of three", "Boxing", "Comet", "Viper", "Riptide", "Moonfall", "Draw it up"):
        gm.click(choice)
    gm.menu("Tournament", "Entrants", "Withdraw Moonfall")
    for winner in ("Comet", "Viper", "Comet"):
        gm.menu("Comet vs Viper", "Played elsewhere", f"Won by {winner}", "Knockout")
    gm.menu("Comet vs Riptide", "Walkover for Comet")
    gm.menu("Viper vs Riptide", "Play")
    gm.click("Roll initiative")
    assert gm.match.state.options.tko
    gm.command("!stop")
    gm.click("Sessions")
    assert "Stopped" in gm.find("Viper vs Riptide").accessibleDescription()
    gm.menu("Viper vs Riptide", "Settle as a draw")
    assert "Comet wins the tournament" in gm.reads()
    places = [row[:2] for row in cells(gm, "Tournament table")[1:]]
    assert places == [["1", "Comet"], ["2", "Viper"], ["2", "Riptide"], ["4", "Moonfall"]]
    gm.click("Report")
    assert "1 Comet 3 0 0 3 2 Viper 1 1 1 1.5 2 Riptide" in printed(gm) and printed(gm).count("Place") == 1


def test_a_tournament_outlives_the_session_that_drew_it_up(gm, roster):
    night(gm, "First", "2026-01-10")
    gm.click("Tournament…")
    for choice in ("Comet", "Viper", "Draw it up"):
        gm.click(choice)
    night(gm, "Second", "2026-01-17")
    gm.menu("Comet vs Viper", "Played elsewhere", "Won by Viper", "Climax")
    gm.window.go(Page.SESSIONS, gm.store.sessions.latest_first()[1].id)
    gm.menu("Session", "Delete")
    assert "Viper wins the tournament" in gm.reads()
    gm.click("Undo")
    assert [len(each.tournaments) for each in gm.store.sessions.latest_first()] == [0, 1]
    gm.window.context.preferences.choose(Setting.DISCREET, True)
    try:
        texts = [gm.reads(), reports(gm)[1], career(gm, "Viper"), str(cells(gm, "Latest matches"))]
        assert "climax" not in "".join(texts).lower() and "stumble" in texts[1]
    finally:
        gm.window.context.preferences.choose(Setting.DISCREET, False)


def test_a_tournament_half_drawn_up_outlasts_a_change_of_wording(gm, roster):
    gm.click("Sessions")
    gm.click("Tournament…")
    gm.type("Frost Trophy")
    for choice in ("Round robin", "Pinfall: 3-count", "Viper", "Comet"):
        gm.click(choice)
    for discreet in (True, False):
        gm.window.context.preferences.choose(Setting.DISCREET, discreet)
    gm.click("Draw it up")
    (cup,) = gm.store.sessions.tonight().tournaments
    assert (cup.name, cup.kind, cup.terms) == ("Frost Trophy", "roundrobin", {"pin": "3"})
    assert [each.name for each in cup.entrants] == ["Viper", "Comet"]


def test_the_league_sorts_by_any_column_with_the_mouse_or_the_keys(gm):
    for winner, loser in ("AB", "AC", "BC", "DA"):
        gm.sit_down(f"!match rassle\n!fighter {winner}\n!fighter {loser}\n!result @{winner}")
    gm.click("League")

    def names():
        return "".join(row[1] for row in cells(gm, "Standings")[1:])

    assert (cells(gm, "Standings")[0][:3], names()) == (["Place", "Fighter", "Rating"], "ADBC")
    click_header(gm, "Standings", 5)
    assert names() == "CABD"
    click_header(gm, "Standings", 5)
    assert names() == "DABC"
    gm.find("Standings", QTableView).setFocus()
    gm.press("Right", "Space")
    assert names() == "ABCD"


def test_a_preview_can_be_read_aloud_and_as_text(gm):
    gm.sit_down("!match rassle\n!fighter Ana\n!fighter Bo\n!start\n!kick chance=1 damage=5\n!finish @Ana")
    gm.click("Summary")
    preview = QAccessible.queryAccessibleInterface(gm.find("Preview"))
    assert "Ana wins by the GM's decision" in preview.text(QAccessible.Text.Description)
    gm.click("As text")
    assert "Match log" in gm.find("The pages as text", QPlainTextEdit).toPlainText()


def test_the_best_moves_join_page_one_when_they_are_found(gm, qtbot):
    gm.sit_down(RASSLE.format("pleasure=off") + SECURED + "!set @Ana hp 3\n!set @Bo hp 12\n" + "!damage damage=6\n" * 2)
    gm.store.settings.odds = True
    gm.window.go(Page.SUMMARY)
    assert "Chance of winning" in gm.reads() and "Finding the best moves" in gm.reads()
    qtbot.waitUntil(lambda: "Best moves" in gm.reads(), timeout=30_000)


def test_next_bout_is_the_bout_even_after_a_change_of_wording(gm, roster):
    gm.click("Sessions")
    gm.click("Tournament…")
    for choice in ("Viper", "Comet", "Iron Rose", "Moonfall"):
        gm.click(choice)
    gm.click("Draw it up")
    gm.click("Next bout")
    start(gm, short_match, "Viper")
    for discreet in (True, False):
        gm.window.context.preferences.choose(Setting.DISCREET, discreet)
    gm.click("Next bout")
    gm.click("Roll initiative")
    assert [each.name for each in gm.match.state.fighters] == ["Comet", "Iron Rose"]


def test_a_session_opens_on_the_tournament_that_is_still_going(gm, roster):
    gm.click("Sessions")
    for name in ("Frost Trophy", "Thaw Trophy"):
        gm.click("Tournament…")
        gm.type(name)
        for choice in ("Viper", "Comet", "Draw it up"):
            gm.click(choice)
        if name == "Frost Trophy":
            gm.click("Next bout")
            start(gm, short_match, "Viper")
    gm.restart()
    gm.click("Sessions")
    assert gm.find("Tournament shown").currentText() == "Thaw Trophy"
