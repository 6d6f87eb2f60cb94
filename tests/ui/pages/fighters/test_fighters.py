"""The Fighters page, and its sheets at set-up, at the table and on paper."""

import json

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QColor, QDropEvent, QGuiApplication, QImage
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QLineEdit

from ringside.cli.main import main
from ringside.games import KEYS, game_named
from ringside.ui.context.navigator import Page
from tests.support import AWKWARD, LONG
from tests.ui.gm import Gm, settle


@pytest.fixture
def page(gm):
    gm.click("Fighters")
    return gm.window.pages[Page.FIGHTERS]


def tab_to(gm, name):
    for _ in range(400):
        focused = QApplication.focusWidget()
        if focused in gm.all(name):
            return
        gm.press("Tab")
    raise AssertionError(f"Tab never reaches {name!r}")


def key_in(gm, entries):
    """By keyboard alone: type in each box, and press each button, which has no text."""
    for name, text in entries:
        tab_to(gm, name)
        gm.press("Space") if text is None else (gm.press("Ctrl+A"), gm.type(text))


def the_fighter(gm):
    (fighter,) = gm.store.roster.fighters.values()
    return fighter


def save_dialog(monkeypatch, path):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path), ""))


def drop(page, *paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
    page.dropEvent(
        QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier)
    )
    settle()


def export(gm, monkeypatch, path, *choices):
    save_dialog(monkeypatch, path)
    gm.menu("More", "Export…")
    for choice in (*choices, "Save the file…"):
        gm.click(choice)
    return path


def set_up(gm, game, *names):
    gm.click("New", gm.window.rail)
    gm.click(game)
    for entrant, name in zip(gm.window.pages[Page.NEW].entrants, names, strict=True):
        gm.fill("Name", name, entrant)
    gm.press("Tab")


def shown(gm):
    """What every tab's editors hold."""
    editor, pairs = gm.window.pages[Page.FIGHTERS].editor, {}
    for tab in ("identity", *KEYS):
        gm.click(editor.tabs.buttons[tab])
        pairs[tab] = editor.forms[tab].pairs()
    return pairs


@pytest.mark.parametrize("name", [AWKWARD, LONG])
def test_a_sheet_is_built_by_keyboard_kept_shared_played_and_printed(gm, page, name, qtbot, tmp_path, monkeypatch):
    gm.press("Ctrl+N")
    gm.type(name)
    identity = [("Pronouns", "they/them"), ("Tags", "heel, tall"), ("Colour: number 3", None)]
    key_in(gm, [*identity, ("Appearance", "Tall."), ("Style", "Sly."), ("Private notes", "owes me")])
    gm.menu("Player", "New player…")
    gm.type("Sam")
    gm.press("Return")
    picture = QImage(60, 90, QImage.Format.Format_RGB32)
    picture.fill(QColor("teal"))
    QGuiApplication.clipboard().setImage(picture)
    key_in(gm, [("Paste", None)])
    gm.press("Down", "Return")
    key_in(gm, [("Tab: Rassle N Roll", None), ("Combat ranks", "-2"), ("On Pleasure", "-1"), ("Kick", name)])
    key_in(
        gm,
        [
            ("Tab: Bondage Battles", None),
            ("Starting HP", "10"),
            ("Handicap: Clumsy", None),
            ("Preferred restraints: Hood", None),
        ],
    )
    key_in(
        gm,
        [
            ("Tab: Headscissor", None),
            *zip(("ATK", "DEF", "SPD", "STA", "RES"), ("11", "12", "99", "14", "5"), strict=True),
        ],
    )
    assert "140: 10 × STA" in gm.reads() and "14 to 112" in gm.reads()
    key_in(gm, [(f"{kind} {power}", f"{kind[0]}{power}") for power in "1357" for kind in ("Strike", "Grapple")])
    key_in(gm, [("Grapple 7: Choke", None), ("Special", name), ("Special: Submission", None)])
    for slot in (*(f"Sexual move {number}" for number in "1234"), "Sexual special"):
        key_in(
            gm,
            [(slot, slot[-7:]), (f"{slot}: 2W", None), (f"{slot} tags", "toys"), (f"{slot} user needs: Vulva", None)],
        )
    key_in(gm, [("Features: Vulva", None), ("Dirty move: Headbutt", None)])
    gm.menu("Custom move", "Build a new one")
    key_in(
        gm, [("Name", name), ("Odd or even roll: On", None), ("Target loses HP", "6"), ("On odd, User loses HP", "2")]
    )
    key_in(gm, [("Tab: Limits", None), ("Limit: biting", None), ("New limit", "Loud noises")])
    gm.press("Return")
    typed, built = shown(gm), the_fighter(gm)
    assert typed["identity"]["name"] == typed["rassle"]["kickname"] == typed["headscissor"]["specialname"] == name
    assert (built.sheet(game_named("rassle")).max_hp, built.sheet(game_named("headscissor")).custom1.failownhp) == (
        90,
        2,
    )

    gm.restart()
    gm.click("Fighters")
    assert shown(gm) == typed and gm.window.context.portrait(the_fighter(gm).portrait).pixelColor(9, 9) == QColor(
        "teal"
    )
    file = export(gm, monkeypatch, tmp_path / "shared.json", "With limits")
    assert "owes me" not in file.read_text(encoding="utf-8")

    other = Gm(qtbot, tmp_path / "elsewhere")
    other.click("Fighters")
    drop(other.window.pages[Page.FIGHTERS], file)
    assert shown(other) == typed | {"identity": typed["identity"] | {"notes": ""}}
    assert the_fighter(other).portrait == built.portrait
    save_dialog(monkeypatch, tmp_path / "window.pdf")
    other.click("Tab: Print")
    other.click("Save PDF…")
    set_up(other, "Headscissor", name, "Bo")
    assert "Limits: biting, loud noises." in other.reads()
    other.click("Yes")
    other.click("These are fine")
    other.click("Start the match")
    other.press("Return")
    assert other.all(name, QAbstractButton, other.table.game_panel.board)
    other.press("4", "1")
    assert f"{name} lands S7" in other.log()
    other.quit()

    assert main(["print", str(file), "-o", str(tmp_path / "all.pdf")]) == 0
    for pdf, pages in (("window.pdf", 1), ("all.pdf", 3)):
        read = PdfReader(tmp_path / pdf).pages
        text = " ".join(" ".join(each.extract_text().split()) for each in read)
        assert len(read) == pages and name[:10] in text and "they/them" in text and read[0].images
        assert "biting" not in text and "owes me" not in text


def test_a_problem_shows_beside_its_field_and_the_unfinished_sheet_is_kept(gm, page):
    gm.click("Random")
    gm.click("Headscissor")
    gm.fill("STA", "0")
    assert "STA must be a whole number from 1 to 99" in gm.reads()
    gm.restart()
    gm.click("Fighters")
    gm.click("Headscissor")
    assert gm.find("STA", QLineEdit).text() == "0"
    gm.click("Tab: Print")
    assert "is unfinished" in gm.reads()
    gm.click("Blank")
    assert "1 page" in gm.reads()


def test_rolled_stats_are_saved_at_once_and_shown_when_the_dice_land(gm, page):
    gm.click("New fighter")
    gm.click("Headscissor")
    gm.store.settings.dice_speed = 0.01
    gm.fill("RES", "50")
    gm.click("Roll the stats")
    rolled = the_fighter(gm).sheet(game_named("headscissor")).res
    assert rolled <= 6 and gm.find("RES", QLineEdit).text() == "50"
    page.editor.forms["headscissor"].tray.finish()
    assert gm.find("RES", QLineEdit).text() == str(rolled)


def test_undo_takes_back_a_field_at_a_time_and_shows_where(gm, page):
    gm.click("New fighter")
    gm.type("Ana")
    gm.click("Rassle N Roll")
    gm.fill("Punch", "Jab")
    gm.press("Ctrl+Z")
    assert gm.find("Punch", QLineEdit).text() == ""
    gm.press("Ctrl+Z")
    assert gm.find("Name", QLineEdit).text() == ""
    gm.press("Ctrl+Shift+Z", "Ctrl+Shift+Z")
    assert (the_fighter(gm).name, the_fighter(gm).sheets) == ("Ana", {"rassle": {"punchname": "Jab"}})


def test_search_duplicate_archive_and_delete_with_undo(gm, page):
    def listed():
        return [each.title for each in page.list.rows]

    gm.click("Add six sample fighters")
    gm.menu("More", "Duplicate")
    gm.fill("Search the roster", "POWER rose")
    assert listed() == ["Iron Rose", "Iron Rose (copy)"]
    gm.menu("More", "Archive")
    gm.menu("More", "Delete")
    assert listed() == []
    gm.click("Undo", page.notice)
    assert listed() == ["Iron Rose"]
    gm.click("Archived")
    assert listed() == ["Iron Rose (copy)"]


def test_the_samples_are_playable_and_a_played_match_outlives_its_fighter(gm, page):
    gm.click("Add six sample fighters")
    assert all(each.portrait and each.sheet(game_named(key)) for each in page.list.rows for key in KEYS)
    set_up(gm, "Rassle N Roll", "Iron Rose", "Viper")
    gm.fill("Combat ranks", "9")
    gm.click("Roll initiative")
    gm.command("!forfeit @Viper")
    played = gm.match.state
    gm.click("Fighters")
    rose = page.editor.fighter
    assert rose.sheets["rassle"]["hpranks"] == "1"
    gm.qtbot.waitUntil(lambda: page.list.records.get(rose.id) == "1 won")
    gm.menu("More", "Delete")
    gm.restart()
    assert gm.match.state == played and gm.table.tracker.cards[0].face.portrait


def test_importing_several_asks_about_each_one_already_there(gm, page, tmp_path, monkeypatch):
    gm.click("New fighter")
    gm.type("Ana")
    gm.fill("Private notes", "mine")
    gm.click("Limits")
    gm.click("Limit: gag")
    file = export(gm, monkeypatch, tmp_path / "ana.json")
    assert "gag" not in file.read_text()
    file.write_text(json.dumps(json.loads(file.read_text()) | {"style": "Bold."}))
    (tmp_path / "cut.json").write_text("{")
    monkeypatch.setattr(
        QFileDialog, "getOpenFileNames", lambda *_: ([str(file)] * 3 + [str(tmp_path / "cut.json")], "")
    )
    gm.click("Import…")
    for answer in ("Replace", "Skip", "Keep both"):
        gm.click(answer)
    roster = gm.store.roster
    assert [(each.style, each.notes, roster.limits_of(each)) for each in roster.fighters.values()] == [
        ("Bold.", "mine", ("gag",)),
        ("Bold.", "", ()),
    ]
    assert "No limits came with Ana" in gm.reads() and "cut.json is damaged" in gm.reads()


def test_a_custom_move_goes_in_the_library_and_is_left_out_unless_accepted(gm, page):
    gm.click("New fighter")
    gm.click("Headscissor")
    gm.menu("Custom move", "Build a new one")
    gm.fill("Name", "Bite")
    gm.fill("Target loses HP", "4")
    assert "It has no drawback" in gm.reads()
    gm.click("Keep in the library")
    gm.click("New", page)
    gm.type("Ana")
    gm.click("Headscissor")
    gm.menu("Custom move", "Bite")
    gm.click("Sexual move 1 target needs: Penis")
    for accepted in (False, True):
        set_up(gm, "Headscissor", "Ana", "Bo")
        gm.fill("New wording", "Embrace")
        for _ in ("the custom move", "the new wording"):
            gm.click("Yes" if accepted else "No")
        gm.click("Start the match")
        assert bool(gm.all("Bite")) == bool(gm.all("Embrace")) == accepted and not gm.all("Sexual move 1")


def test_limits_show_unattributed_and_reach_a_match_in_play(gm, page):
    gm.click("Add six sample fighters")
    gm.click("Limits")
    gm.click("Limit: stripping")
    set_up(gm, "Rassle N Roll", "Iron Rose", "")
    assert "stripping" not in gm.reads()
    set_up(gm, "Rassle N Roll", "Iron Rose", "Viper")
    assert gm.window.pages[Page.NEW].consent.summary.text() == "Limits: stripping. Ruled out: Strip."
    gm.fill("New limit", "rough")
    gm.click("Roll initiative")
    gm.click("These are fine")
    gm.click("Roll initiative")
    assert "In a secured hold: Damage, Arouse, Sex." in gm.reads() and not gm.all("Strip")
    gm.click("Fighters")
    gm.click("Limit: intercourse")
    gm.click("Table")
    assert "In a secured hold: Damage" in gm.reads() and "Sex" not in gm.find("Punch").parent().accessibleDescription()
    gm.menu("GM", "Limits…")
    gm.type("tease")
    gm.press("Return")
    assert gm.all("Caress") and not gm.all("Tease")


def test_a_move_is_ruled_out_from_the_pause_screen_for_good(gm):
    gm.click("Try a sample match")
    gm.press("C", "X")
    gm.click("Rule out Caress")
    gm.click("Take back the last move")
    gm.press("Ctrl+Z")
    gm.restart()
    assert gm.match.limits.ruled_out == ("“caress”",) and not gm.all("Caress")
