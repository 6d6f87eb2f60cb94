"""Set-up, house rules, the rules reference and printing."""

import pytest
from pypdf import PdfReader
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QFileDialog

from ringside.storage.roster.fighter import RosterFighter
from ringside.storage.store import Store
from ringside.ui.context.navigator import Page
from ringside.ui.shell.window import Window
from tests.support import HEADSCISSOR, RASSLE


def name_fighters(gm, *names):
    entrants = gm.window.pages[Page.NEW].entrants
    for entrant, name in zip(entrants, names, strict=True):
        gm.fill("Name", name, entrant)
    return entrants


def test_ranks_are_spent_and_teams_and_terms_chosen(gm):
    gm.click("New match")
    gm.click("Add a fighter")
    ana, bo, _ = name_fighters(gm, "Ana", "Bo", "Cy")
    gm.fill("Combat ranks", "3", ana)
    gm.click("More: On Pleasure", ana)
    assert "+20 HP · +5 Pleasure" in gm.reads()
    for entrant in (ana, bo):
        gm.choose("Team", "Team A", entrant)
    gm.click("Pinfall: 10-count")
    gm.click("Roll initiative")
    state = gm.match.state
    assert (state.fighters[0].hp, state.fighters[0].max_pleasure, state.options.pin) == (120, 55, "10")
    assert "Ana & Bo vs Cy" in gm.reads()


def test_a_line_up_that_cannot_play_says_why_and_keeps_what_was_typed(gm):
    gm.click("New match")
    name_fighters(gm, "Ana", "")
    gm.click("Roll initiative")
    assert "Give every fighter a name" in gm.reads() and not gm.window.context.controller.is_open
    gm.type("Ana")
    gm.click("Roll initiative")
    assert [each.name for each in gm.match.state.fighters] == ["Ana", "Ana 2"]


def test_a_preset_is_saved_chosen_and_copied_into_the_match(gm):
    gm.click("House")
    gm.fill("Rough: target's HP", "3d8")
    gm.fill("Preset's name", "Heavy")
    gm.click("Save preset")
    gm.restart()
    gm.click("New")
    name_fighters(gm, "Ana", "Bo")
    gm.choose("House rules preset", "Heavy")
    gm.click("Roll initiative")
    gm.click("House")
    gm.choose("House rules preset", "Heavy")
    gm.click("Delete")
    gm.restart()
    assert gm.match.state.options.roughdamage == "3d8"


def test_f1_opens_the_current_games_rules_and_searches_them(gm):
    gm.sit_down(HEADSCISSOR.format(""))
    gm.press("F1")
    gm.type("choke")
    text = gm.window.pages[Page.RULES].text
    assert "Headlock" in text.toPlainText()
    assert {each.cursor.selectedText().lower() for each in text.extraSelections()} == {"choke"}
    gm.press("F1")
    assert gm.table.isVisible()


def test_the_summary_goes_to_a_printer(gm, tmp_path):
    gm.sit_down(RASSLE.format("") + "!forfeit @Bo")
    gm.press("Ctrl+P")
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setOutputFileName(str(tmp_path / "printed.pdf"))
    gm.window.pages[Page.SUMMARY].print_on(printer)
    assert "wins by forfeit" in " ".join(PdfReader(tmp_path / "printed.pdf").pages[0].extract_text().split())


@pytest.mark.parametrize("typed", ["vesp", "Kane", "Vespre Kane"])
def test_half_a_name_or_a_slip_offers_the_fighter_and_so_their_limits(gm, typed):
    gm.store.roster.put("New", RosterFighter(id="a1", name="Vesper Kane"), ["teasing"])
    gm.click("New match")
    gm.click("Headscissor")
    name_fighters(gm, typed, "Bo")
    gm.click("Rassle N Roll")
    first, second = gm.window.pages[Page.NEW].entrants
    assert "Vesper Kane?" in gm.reads() and "Not on the roster" in gm.reads()
    first.setFocus()
    gm.press("Down")
    assert "Vesper Kane?" not in gm.reads() and second.name.text() == "Bo"
    gm.click("Roll initiative")
    assert (gm.match.state.fighters[0].id, gm.match.limits.ruled_out) == ("a1", ("teasing",))


def test_a_file_gets_its_extension_but_never_replaces_one_unasked(gm, monkeypatch, tmp_path):
    (tmp_path / "old.pdf").write_text("keep me")
    offered, answers = [], iter([str(tmp_path / "old"), str(tmp_path / "Ana v. Bo")])
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *given: (offered.append(given[2]) or next(answers), ""))
    gm.sit_down(RASSLE.format(""))
    gm.click("Summary")
    gm.click("Save PDF…")
    assert offered[1] == str(tmp_path / "old.pdf") and (tmp_path / "old.pdf").read_text() == "keep me"
    assert "Ana" in PdfReader(tmp_path / "Ana v. Bo.pdf").pages[0].extract_text()


def test_on_a_small_screen_the_first_window_is_maximised(tmp_path):
    window = Window(store := Store(tmp_path))
    assert window.screen().availableSize().width() < 1366 and window.isMaximized()
    window.close()
    store.saver.close()
    window.deleteLater()
