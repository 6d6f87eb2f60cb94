"""A change of theme or wording loses nothing that was typed."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from ringside.games import set_discreet
from ringside.ui import theme
from ringside.ui.context.preferences import Setting
from tests.support import RASSLE
from tests.ui.gm import settle


@pytest.fixture(autouse=True)
def back_to_usual(gm):
    yield
    set_discreet(False)
    gm.window.context.preferences.choose(Setting.THEME, "dark")


def test_the_systems_change_of_colour_scheme_leaves_the_same_widgets_in_new_colours(gm, monkeypatch):
    gm.sit_down(RASSLE.format("") + "!kick chance=1 damage=5")
    gm.window.context.preferences.choose(Setting.THEME, "system")
    gm.press("/")
    gm.type("!note half a thou")
    bar, dark_log = gm.table.bar, gm.table.log.toHtml()
    monkeypatch.setattr(theme, "of_system", lambda: "light")
    QGuiApplication.styleHints().colorSchemeChanged.emit(Qt.ColorScheme.Light)
    settle()
    assert gm.table.bar is bar and bar.hasFocus() and bar.toPlainText() == "!note half a thou"
    assert theme.TEXT in gm.table.log.toHtml() and theme.TEXT not in dark_log


def test_discreet_mode_keeps_what_is_in_the_command_bar(gm):
    gm.sit_down(RASSLE.format(""))
    gm.press("/")
    gm.type("!note half a thou")
    gm.press("Ctrl+Shift+D")
    assert "Fatigue" in gm.reads() and gm.table.bar.toPlainText() == "!note half a thou"


@pytest.mark.parametrize(
    ("chord", "verb"), [("Ctrl+Shift+X", "xcard"), ("Ctrl+Shift+S", "slow"), ("Ctrl+Shift+O", "ocard")]
)
def test_each_safety_card_has_a_chord_that_works_while_typing(gm, chord, verb):
    gm.sit_down(RASSLE.format(""))
    gm.press("/")
    gm.type("!note half")
    gm.press(chord)
    assert gm.match.history.played[-1].verb == verb and gm.table.bar.toPlainText() == "!note half"


def test_the_edit_menu_cuts_and_pastes_in_the_box_that_has_the_focus(gm):
    gm.sit_down(RASSLE.format(""))
    gm.press("/")
    gm.type("!note some words")
    gm.press("Ctrl+A")
    actions = {action.text().partition("\t")[0]: action for action in gm.window.actions()}
    actions["Cut"].trigger()
    assert (gm.table.bar.toPlainText(), QGuiApplication.clipboard().text()) == ("", "!note some words")
    actions["Paste"].trigger()
    assert gm.table.bar.toPlainText() == "!note some words"
