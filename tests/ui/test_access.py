"""Keyboard, screen readers, contrast and fit."""

import shutil
import subprocess
import sys
from itertools import combinations

import pytest
from PySide6 import QtGui
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QScrollArea, QWidget

from ringside.engine.model.state import COLOURS
from ringside.games import KEYS
from ringside.ui import theme
from ringside.ui.context.navigator import Page
from ringside.ui.shell.rail import ICONS
from ringside.ui.table import page
from ringside.ui.widgets.basics import Elided
from tests.support import BONDAGE, HEADSCISSOR, LONG, RASSLE
from tests.ui.gm import settle
from tests.ui.pages.fighters.test_fighters import key_in

SIX = (
    "!match rassle pin=3 tko=on\n"
    + "".join(f'!fighter "{seat}{LONG[1:]}" team={seat % 2}\n' for seat in range(6))
    + "!start"
)
PAGES = (*ICONS, Page.KEYS, Page.BACKUPS, Page.SUMMARY)


def tour(gm):
    """Stops at every page, each game's table and set-up, and each editor."""
    gm.click("Fighters")
    gm.click("Add six sample fighters")
    gm.click("Identity")
    gm.fill("Name", LONG)
    for tab in gm.window.pages[Page.FIGHTERS].editor.tabs.buttons.values():
        gm.click(tab)
        yield
    for script in (
        HEADSCISSOR.format("").replace("Ana", f'"{LONG}"'),
        BONDAGE.format("").replace("Ana", f'"{LONG}"'),
        SIX,
    ):
        gm.sit_down(script)
        yield
        gm.table.correct(0)
        yield
    gm.press("Escape", "Ctrl+E")
    yield
    gm.window.context.controller.send("!finish")
    for name in PAGES:
        gm.window.go(name)
        yield
        games = getattr(gm.window.pages[name], "games", None)
        for key in KEYS if games else ():
            gm.click(games.buttons[key])
            yield
    gm.window.go(Page.REPLAY, gm.match)
    yield
    gm.press("F9")
    yield


def shown(gm):
    settle()
    settle()
    return [each for each in gm.window.findChildren(QWidget) if each.isVisible()]


def test_every_control_has_a_name_and_can_be_reached(gm):
    for _ in tour(gm):
        for each in shown(gm):
            if each.focusPolicy() & Qt.FocusPolicy.TabFocus and not each.focusProxy() and each is not gm.window.pause:
                assert QAccessible.queryAccessibleInterface(each).text(QAccessible.Text.Name), (
                    gm.window.page_name,
                    each,
                )


@pytest.mark.parametrize("size", [(1280, 690), (1093, 585), (960, 510), (3840, 2100)])
def test_nothing_is_cut_off_or_overlaps(gm, size):
    gm.window.resize(*size)
    for _ in tour(gm):
        widgets = shown(gm)
        assert gm.window.size().toTuple() == size
        for area in (each for each in widgets if type(each) is QScrollArea):
            fits = area.widget().width() <= area.viewport().width()
            assert fits or (size[0] < 1280 and area.horizontalScrollBar().isVisible()), gm.window.page_name
        leaves = [each for each in widgets if isinstance(each, QAbstractButton | QLabel)]
        for each in leaves:
            wraps = isinstance(each, Elided) or (isinstance(each, QLabel) and each.wordWrap())
            squeezed = each.width() < each.minimumSizeHint().width() and each.minimumWidth() <= 1
            assert wraps or not each.text() or not squeezed, (gm.window.page_name, each.text())
        for one, other in combinations(leaves, 2):
            assert one.parent() is not other.parent() or not one.geometry().intersects(other.geometry()), (
                gm.window.page_name,
                one.text(),
                other.text(),
            )


@pytest.mark.parametrize("name", theme.THEMES)
def test_text_meets_wcag_aa(name):
    theme.use(name)
    try:
        grounds = (theme.RAIL, theme.WINDOW, theme.PANEL, theme.DIMMED, theme.RAISED, theme.CHIP, theme.CALM)
        inks = (theme.TEXT, theme.MUTED, theme.FOCUS, theme.GOOD, theme.WARN, theme.BAD, theme.PLEASURE)
        inks += tuple(theme.legible(colour) for colour in (*COLOURS, "#000000", "#ffffff", "#0000ff"))
        pairs = [(ink, ground) for ink in inks for ground in (*grounds, theme.HOVER)]
        pairs += [(theme.FAINT, ground) for ground in grounds[:5]] + [(theme.FELT_TEXT, theme.FELT)]
        pairs += [(theme.INK, ground) for ground in (theme.TEXT, theme.MUTED, theme.FOCUS, theme.BAD, theme.WARN)]
        pairs += [(theme.ink_on(colour), colour) for colour in (*COLOURS, "#777777")]
        assert [pair for pair in pairs if theme.contrast(*pair) < 4.5] == []
    finally:
        theme.use("dark")


def test_a_theme_is_chosen_and_kept(gm):
    gm.click("Settings")
    gm.click("Light")
    assert gm.window.grab().toImage().pixelColor(700, 600).lightness() > 230
    gm.click("System")
    assert gm.store.settings.theme == "system" and gm.window.grab().toImage().pixelColor(700, 600).lightness() < 60


def test_the_text_size_scales_the_whole_window_at_once_and_after_a_restart(gm):
    gm.click("Settings")
    try:
        gm.click("150")
        assert gm.window.isVisible() and gm.window.devicePixelRatioF() == 1.5 and gm.window.page_name is Page.SETTINGS
        gm.store.saver.flush()
        elsewhere = shutil.copytree(gm.folder, gm.folder.parent / "copy")
    finally:
        gm.click("100")
    assert gm.window.devicePixelRatioF() == 1
    probe = (
        "from ringside.ui.shell import app; app.Window.repaint = lambda w: print(w.devicePixelRatioF()); import sys, "
        "pathlib; app.run(pathlib.Path(sys.argv[1]), [], True)"
    )
    assert subprocess.check_output([sys.executable, "-c", probe, elsewhere], text=True).strip() == "1.5"


def test_a_screen_reader_meets_the_rail_as_buttons_and_tooltips_as_plain_text(gm):
    gm.sit_down(RASSLE.format("").replace("Ana", '"<img src=x>"'))
    stops = [QAccessible.queryAccessibleInterface(stop) for stop in gm.window.rail.stops.values()]
    assert {stop.role() for stop in stops} == {QAccessible.Role.Button}
    assert stops[0].text(QAccessible.Text.Description) == "Current page"
    tips = [each.toolTip() for each in gm.window.findChildren(QWidget) if each.toolTip()]
    assert any("img src" in each for each in tips)
    assert not any("<qt>" in each or QtGui.Qt.mightBeRichText(each) for each in tips)


def test_a_window_from_an_unplugged_monitor_comes_back(gm):
    gm.window.move(9000, 7000)
    gm.restart()
    assert gm.window.screen().availableGeometry().contains(gm.window.pos())


def test_results_are_announced(gm, monkeypatch):
    said = []
    monkeypatch.setattr(page, "announce", lambda widget, text: said.append(text))
    gm.sit_down(RASSLE.format(""))
    gm.command("!kick chance=1 damage=5")
    assert said == ["Ana lands a kick."]


def test_the_question_mark_lists_the_keys_but_not_while_typing(gm):
    gm.sit_down(RASSLE.format(""))
    gm.press("/")
    gm.type("?")
    assert gm.window.page_name == Page.TABLE
    gm.press("Escape")
    gm.type("?")
    assert "Hide everything" in gm.reads() and "F12" in gm.reads()


@pytest.mark.parametrize(
    ("game", "keys"),
    [
        ("Rassle N Roll", ["P", "P", "Return"]),
        ("Headscissor", ["Return", "A", "A", "K", "S"]),
        ("Bondage Battles", ["1", "1", "2", "3", "5", "7", "Return"]),
    ],
)
def test_a_whole_match_needs_no_mouse(gm, game, keys):
    gm.press("Ctrl+N")
    key_in(gm, [(f"Game: {game}", None)])
    for seat, entrant in enumerate(gm.window.pages[Page.NEW].entrants):
        while QApplication.focusWidget() is not entrant.name.box:
            gm.press("Tab")
        gm.type(f"F{seat}")
    key_in(gm, [("Agree terms first", None)])
    gm.press("Return")
    for _ in range(400):
        if not gm.match.state.over:
            gm.press(*keys)
    assert gm.match.state.over
    gm.press("Ctrl+P")
    assert gm.window.page_name == Page.SUMMARY


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("Fighters", "Build your roster"),
        ("Table", "Try a sample match"),
        ("Matches", "Start one under New"),
        ("Sessions", "Plan a match"),
        ("League", "Finish a match"),
    ],
)
def test_an_empty_page_says_what_to_do_first(gm, name, advice):
    gm.window.go(Page(name))
    assert advice in gm.reads() + "".join(getattr(each, "when_empty", "") for each in shown(gm))


def test_the_table_settles_at_every_height(gm):
    """At one height, the moves just fit without a scroll bar and just fail to with one."""
    gm.store.settings.odds = True
    gm.sit_down(RASSLE.format(""))
    for width in (1280, 1340, 1366):
        for height in range(660, 830, 3):
            gm.window.resize(width, height)
            settle()
            assert gm.table.game_panel.board.width() > 800
