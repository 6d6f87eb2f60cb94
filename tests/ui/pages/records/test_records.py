"""Sessions, tournaments, the Matches page, replays, the league, amending and chat, by clicks."""

from io import BytesIO

import pytest
from pypdf import PdfReader
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from ringside.cli.main import main
from ringside.games import game_named
from ringside.ui.context.navigator import Page
from ringside.ui.workers import catalogue
from tests.support import BONDAGE, RASSLE, expect, play
from tests.ui.gm import Gm, settle
from tests.ui.pages.fighters.test_fighters import save_dialog

FIGHT = RASSLE.format("") + "!kick chance=1 damage=5\n!quick chance=1 damage=4\n!end\n!punch chance=1 damage=7\n"


def printed(gm):
    pdf = gm.window.pages[gm.window.page_name].booklet.pdf()
    return " ".join(" ".join(page.extract_text().replace("ﬁ", "fi").split()) for page in PdfReader(BytesIO(pdf)).pages)


def click_entry(gm, words):
    log = gm.table.log
    QTest.mouseClick(log.viewport(), Qt.MouseButton.LeftButton, pos=log.cursorRect(log.document().find(words)).center())
    settle()


@pytest.fixture
def cup(gm):
    gm.click("Fighters")
    gm.click("Add six sample fighters")
    gm.click("Sessions")
    gm.fill("Title", "Winter Cup")
    gm.fill("Private notes", "hush")
    gm.click("Tournament…")
    gm.type("Frost Trophy")
    for name in ("Comet", "Viper", "Riptide", "Moonfall", "Iron Rose"):
        gm.click(name)
    gm.click("Draw it up")


def test_a_knockout_is_played_entered_and_walked_over_to_its_printed_bracket(gm, cup):
    gm.menu("Moonfall vs Iron Rose", "Play")
    gm.click("Roll initiative")
    gm.command("!forfeit @Moonfall")
    gm.click("Session")
    gm.menu("Viper vs Riptide", "Played elsewhere", "Won by Riptide", "Pinfall")
    gm.menu("Comet vs Iron Rose", "Walkover for Iron Rose")
    gm.menu("Iron Rose vs Riptide", "Played elsewhere", "Won by Iron Rose", "Climax")
    gm.restart()
    gm.click("Sessions")
    assert "Iron Rose wins Frost Trophy" in gm.reads()
    gm.click("Report")
    text = printed(gm)
    assert (
        all(part in text for part in ("Winter Cup", "Riptide wins by pinfall", "Semi-finals", "Walkover"))
        and "hush" not in text
    )


def test_a_session_is_exported_and_carried_on_elsewhere(gm, cup, qtbot, tmp_path, monkeypatch):
    gm.menu("Viper vs Riptide", "Played elsewhere", "Won by Viper", "Knockout")
    save_dialog(monkeypatch, path := tmp_path / "night.json")
    gm.menu("Session", "Export…")
    other = Gm(qtbot, tmp_path / "elsewhere")
    other.window.open_files([path])
    settle()
    assert "Imported Winter Cup, with 1 match" in other.reads()
    other.menu("Moonfall vs Iron Rose", "Play")
    other.click("Roll initiative")
    assert other.match.billing.bout and other.match.state.running
    other.quit()
    assert main(["print", str(path), "-o", str(tmp_path / "report.pdf")]) == 0


def test_a_match_is_planned_and_later_agreed_and_started(gm):
    gm.click("New match")
    for entrant, name in zip(gm.window.pages[Page.NEW].entrants, ("Ana", "Bo"), strict=True):
        gm.fill("Name", name, entrant)
    gm.click("Add to the card")
    assert not gm.window.context.controller.is_open and gm.window.page_name == Page.SESSIONS
    gm.click("Play")
    assert "Is everyone happy with these terms?" in gm.reads()
    gm.fill("New limit", "kick")
    gm.click("Roll initiative")
    assert gm.match.state.running and not gm.all("Kick")


def test_matches_are_filtered_and_one_is_deleted_with_undo(gm):
    for script in (FIGHT + "!forfeit @Bo", FIGHT.replace("Bo", "Zoë") + "!forfeit @Ana", BONDAGE.format("")):
        gm.sit_down(script)
    gm.click("Matches")
    rows = gm.window.pages[Page.MATCHES].list

    def titles():
        return [each.title for each in rows.rows]

    gm.type("ana")
    gm.choose("Result", "Lost by this fighter")
    assert titles() == ["Ana vs Zoë"]
    gm.menu("More", "Delete")
    assert titles() == []
    gm.click("Undo")
    assert titles() == ["Ana vs Zoë"]
    gm.choose("Result", "Any result")
    gm.choose("Game", "Bondage Battles")
    assert titles() == ["Ana & Bo vs Cy & Di"]
    gm.fill("To date", "1999-1-1")
    assert titles() == []


def test_a_deleted_index_is_rebuilt_with_progress(gm, qtbot, monkeypatch):
    for _ in range(30):
        gm.store.save_match(play(FIGHT))
    monkeypatch.setattr(catalogue, "SLICE_SECONDS", -1)
    gm.click("Matches")
    assert "Indexing matches" in gm.reads()
    qtbot.waitUntil(lambda: "30 of 30 matches" in gm.reads() and "Indexing matches" not in gm.reads())


def test_a_replay_is_scrubbed_played_and_branched(gm, qtbot, tmp_path, monkeypatch):
    gm.sit_down(FIGHT + "!forfeit @Ana")
    first = gm.match
    gm.click("Matches")
    save_dialog(monkeypatch, script := tmp_path / "match.txt")
    gm.menu("More", "Export as a script…")
    assert play(script.read_text()).state == first.state
    gm.click("Replay")
    assert gm.find("Bo").accessibleDescription().count("HP 100 of 100")
    gm.press("Right")
    assert "HP 95 of 100" in gm.reads()
    gm.press("Space")
    qtbot.waitUntil(lambda: "HP 91 of 100" in gm.reads(), timeout=20_000)
    gm.click("Branch from here")
    assert gm.match.id != first.id and gm.match.billing.exhibition and first.state.over
    expect(gm.match, "Bo.hp=91 Ana.hp=100 over=false")


def test_a_past_roll_is_amended_after_a_preview_and_undone_in_one_step(gm):
    gm.sit_down(FIGHT)
    click_entry(gm, "lands a kick")
    gm.fill("Ana: damage 2d6", "6 3")
    gm.qtbot.waitUntil(lambda: "Bo is now on 87 HP, not 91." in gm.reads())
    gm.press("Return")
    expect(gm.match, "Bo.hp=87 Ana.hp=93")
    assert "6 + 3 = 9" in gm.log()
    gm.restart()
    gm.click("Undo Amendment")
    expect(gm.match, "Bo.hp=91 Ana.hp=93")


def test_narration_is_the_gms_alone_until_marked_for_print(gm):
    gm.sit_down(FIGHT)
    click_entry(gm, "lands a quick")
    gm.fill("Narration", "The crowd roars.")
    gm.restart()
    assert "GM only  The crowd roars." in gm.log()
    gm.click("Summary")
    assert "crowd" not in printed(gm)
    gm.press("Ctrl+E")
    gm.click("Earlier")
    gm.click("For print")
    gm.click("Summary")
    assert "The crowd roars." in printed(gm)


def test_the_league_follows_the_matches_and_ranks_are_awarded(gm, cup):
    gm.menu("Viper vs Riptide", "Played elsewhere", "Won by Viper", "Knockout")
    gm.click("League")
    gm.fill("Reason", "A fine win")
    gm.press("Return")
    viper = gm.store.roster.named("Viper")
    assert viper.sheet(game_named("rassle")).ranks == 3 and f"+1 on {viper.awards[0].day}: A fine win" in gm.reads()
    gm.click("Print…")
    assert "1 Viper 1,525 3 1 0 0 Won 1 knockout 1" in printed(gm)
    gm.click("League")
    gm.fill("From date", "2999-01-01")
    assert not gm.window.pages[Page.LEAGUE].standings.table.rows


def test_the_match_is_copied_for_a_chat(gm):
    gm.sit_down(FIGHT)
    gm.menu("Chat", "F-Chat")
    gm.menu("Chat", "Copy the last action")
    assert QGuiApplication.clipboard().text().startswith("[b]Bo[/b] lands a punch.")
