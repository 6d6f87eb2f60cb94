"""Set-up, house rules, the rules reference and printing."""

from pypdf import PdfReader
from PySide6.QtPrintSupport import QPrinter

from tests.support import HEADSCISSOR, RASSLE


def name_fighters(gm, *names):
    entrants = gm.window.pages["New"].entrants
    for entrant, name in zip(entrants, names, strict=True):
        gm.fill("Name", name, entrant)
    return entrants


def test_ranks_are_spent_and_teams_and_terms_chosen(gm):
    gm.click("New match")
    gm.click("Add a fighter")
    ana, bo, _ = name_fighters(gm, "Ana", "Bo", "Cy")
    gm.fill("Combat ranks", "3", ana)
    gm.click("More: On Pleasure", ana)
    assert "120 HP · 55 Pleasure" in gm.reads()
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
    assert "Give every fighter a name" in gm.reads() and not gm.window.desk.is_open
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
    text = gm.window.pages["Rules"].text
    assert "Headlock" in text.toPlainText()
    assert {each.cursor.selectedText().lower() for each in text.extraSelections()} == {"choke"}
    gm.press("F1")
    assert gm.table.isVisible()


def test_the_summary_goes_to_a_printer(gm, tmp_path):
    gm.sit_down(RASSLE.format("") + "!forfeit @Bo")
    gm.press("Ctrl+P")
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setOutputFileName(str(tmp_path / "printed.pdf"))
    gm.window.pages["Summary"].print_on(printer)
    assert "wins by forfeit" in " ".join(PdfReader(tmp_path / "printed.pdf").pages[0].extract_text().split())
