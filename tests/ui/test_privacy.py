"""The player screen, the safety cards, the curtain and discreet mode."""

import random
import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from ringside.engine.model.events import Narration
from ringside.games import KEYS, set_discreet
from ringside.storage.session_file import read_session
from ringside.ui.context.navigator import Page
from ringside.ui.shell.rail import ICONS
from tests.support import BONDAGE, HEADSCISSOR, RASSLE, SCRIPTS, SECURED
from tests.ui.gm import settle
from tests.ui.pages.dice.roller import Roller
from tests.ui.pages.fighters.test_fighters import save_dialog
from tests.ui.pages.records.test_records import printed

TURN = "Ana: !strike 1 card=5S\nBo: !strike 1 card=2H\n"
SECRETS = {
    "headscissor": (
        HEADSCISSOR.format("") + TURN,
        "Ana: !groin card=QD\nBo: !draw card=3C",
        "Ana: !sexual 2 card=2C damage=4\nBo: !draw card=AH",
    ),
    "bondage": (BONDAGE.format(""), "Ana: !attack @Cy\nCy: !attack @Bo attack=3", "Ana: !attack @Di\nCy: !attack @Ana"),
}
INDISCREET = re.compile(
    r"\b(sex(ual)?|climax\w*|pleasure|arouse\w*|caress|strips?|teas\w+|bondage|penis|vulva|thorn kick|the coil)\b",
    re.I,
)


def picture(gm, window, script, narration):
    gm.sit_down(RASSLE.format("") + "!xcard\n!resume")
    random.seed(1)  # where the dice lie
    gm.sit_down(script)
    gm.window.context.controller.narrate(gm.match.history.cursor - 3, Narration(narration))
    gm.wait_until_saved()
    return window.grab().toImage()


@pytest.mark.parametrize("game", SECRETS)
def test_no_secret_changes_a_pixel_of_either_window(gm, game):
    start, one, other = SECRETS[game]
    gm.window.show_player_screen()
    players = gm.window.players
    plain = picture(gm, players, start + one, "He will lose.")
    assert plain == picture(gm, players, start + other + "\n!limit tickling, rope" + "\n!note hush" * 15, "Other words")
    assert plain != picture(gm, players, start + "!set @Bo hp 3\n" + one, "He will lose.")
    assert picture(gm, gm.window, start + one, "He will lose.") == picture(gm, gm.window, start + other, "Other words")


def test_the_players_see_the_count_the_action_and_the_winner_once_the_dice_land(gm):
    gm.sit_down(RASSLE.format("pin=10") + SECURED + "!pin\n!end\n!end")
    gm.press("F6")
    players = gm.window.players
    assert "Bo is pinned: 3 of 10" in players.accessibleDescription()
    gm.store.settings.dice_speed = 1
    gm.window.context.controller.send("!damage")
    settle()
    assert "damages" not in players.accessibleDescription()
    players.tray.finish()
    assert "Ana damages Bo" in players.accessibleDescription()
    gm.window.context.controller.send("!forfeit @Bo")
    settle()
    assert "Ana wins by forfeit" in players.accessibleDescription()


def test_the_safety_cards_work_from_the_player_screen_and_name_nobody(gm, qtbot):
    gm.sit_down(RASSLE.format(""))
    gm.press("F6")
    players = gm.window.players
    gm.click("Slow down", players)
    assert "Someone asks to slow down." in gm.reads() and "slow down" in players.accessibleDescription()
    with qtbot.waitActive(players):
        players.activateWindow()
    for key in (Qt.Key.Key_F7, Qt.Key.Key_X):
        QTest.keyClick(players, key)
    assert [(step.verb, step.actor) for step in gm.match.history.played[-3:]] == [
        ("slow", None),
        ("ocard", None),
        ("xcard", None),
    ]
    assert players.accessibleDescription() == "Play is paused." and gm.window.pause.isVisible()


def test_one_key_hides_every_window_and_no_other_key_plays(gm):
    gm.sit_down(RASSLE.format(""))
    gm.window.show_player_screen()
    gm.window.activateWindow()
    settle()
    gm.press("F12", "P", "Tab", "Return", "Ctrl+Z")
    for window in (gm.window, gm.window.players):
        image = window.grab().toImage()
        assert (
            not window.windowTitle().strip()
            and len({image.pixel(x, y) for x in range(0, image.width(), 7) for y in range(0, image.height() - 40, 7)})
            == 1
        )
    assert gm.match.history.cursor == 3
    gm.press("F12", "P")
    assert gm.window.windowTitle() == "Ringside" and gm.match.history.cursor == 4


def test_a_struck_move_is_not_in_the_backups(gm):
    gm.sit_down(RASSLE.format("") + "!caress chance=99")
    gm.store.saver.flush()
    gm.press("X")
    gm.click("Take back the last move")
    gm.store.saver.flush()
    assert not any(b"caress" in path.read_bytes() for path in gm.folder.rglob("*.json") if path.is_file())


@pytest.fixture
def discreet(gm):
    gm.click("Try a sample match")
    gm.press("Ctrl+Shift+D")
    yield
    set_discreet(False)


@pytest.mark.parametrize("key", KEYS)
def test_discreet_mode_leaves_no_sexual_term_on_any_page_or_in_any_copy(gm, discreet, key):
    match = (SCRIPTS / "matches" / f"{key}-1.txt").read_text()
    seen = [gm.reads()]
    for script in (match, match[: match.rindex("\n", 0, len(match) // 2)].rsplit("\n#=", 1)[0]):
        gm.sit_down(script)
        seen += [gm.reads(), gm.log()]
    gm.menu("Chat", "Copy the summary and the log")
    seen.append(QGuiApplication.clipboard().text())
    gm.click("Summary")
    seen.append(printed(gm))
    for page in (*ICONS, Page.KEYS):
        gm.window.go(page)
        seen.append(gm.reads())
    seen.append(gm.window.pages[Page.RULES].text.toPlainText())
    assert not INDISCREET.findall("\n".join(seen))


def test_discreet_exports_have_no_portraits_or_move_names_and_the_match_keeps_its_own(
    gm, discreet, tmp_path, monkeypatch
):
    gm.click("Sessions")
    save_dialog(monkeypatch, path := tmp_path / "night.json")
    gm.menu("Session", "Export…")
    assert "Thorn" not in path.read_text() and not read_session(path).portraits
    gm.press("Ctrl+1", "Ctrl+Shift+D")
    assert gm.table.tracker.cards[0].face.portrait and gm.match.state.fighters[0].sheet.kickname == "Thorn Kick"


def test_discreet_mode_rewrites_nothing_that_a_user_named(gm, discreet):
    dice = Roller(gm)
    dice.open()
    gm.fill("Favourite's name", "Tease")
    gm.click("Save")
    dice.click_row("Favourites", 0)
    assert dice.rows("History")[0].startswith("Tease · 2d6: ")
    gm.sit_down(
        BONDAGE.format("").replace("Ana", '"Red Hood"').replace("Cy", "Climax") + "!forfeit @Di\n!forfeit @Climax"
    )
    seen = [gm.reads(), gm.log()]
    gm.click("Summary")
    seen.append(printed(gm))
    gm.click("Matches")
    seen.append(gm.reads())
    assert all("Red Blind" not in text and "Stumble" not in text for text in seen)
    assert all("Red Hood" in text for text in seen[:3])
