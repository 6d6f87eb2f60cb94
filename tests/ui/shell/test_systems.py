"""What a Mac, above all, does differently."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtWidgets import QMenu

from ringside.ui.context.navigator import Page
from tests.support import RASSLE

ROOT = Path(__file__).parents[3]
FUNCTION_KEY = re.compile(r"\bF([1-9]|1[0-2])\b")
# As Qt spells them: Ctrl is ⌘, and Meta is ⌃.
MAC_KEEPS = {"Ctrl+H", "Ctrl+M", "Ctrl+Tab", "Ctrl+Space", "Ctrl+`", "Ctrl+?", "Ctrl+Shift+Q", "Meta+Space", "F11"}
MAC_KEEPS |= {"Ctrl+Shift+3", "Ctrl+Shift+4", "Ctrl+Shift+5"}
FROM_THE_FINDER = """
import sys
from pathlib import Path
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFileOpenEvent
from ringside.ui.shell import app

def sent(window):
    app.QApplication.instance().files_given.connect(lambda files: print(len(files), "files"))
    for name in sys.argv[2:]:
        app.QApplication.sendEvent(app.QApplication.instance(), QFileOpenEvent(name))
    app.QApplication.processEvents()
    print(window.context.controller.view.state.fighters[0].name)

app.Window.repaint = sent
sys.exit(app.run(Path(sys.argv[1]), [], True))
"""


def shortcuts(gm):
    actions = [action for menu in gm.window.menu_bar.findChildren(QMenu) for action in menu.actions()]
    return [(action.text(), [key.toString() for key in action.shortcuts()]) for action in actions if action.shortcuts()]


@pytest.fixture
def mac_shortcuts(gm, monkeypatch):
    with monkeypatch.context() as mac:
        mac.setattr("ringside.ui.shell.keys.sys", type("Mac", (), {"platform": "darwin"}))
        gm.restart()
    return shortcuts(gm)


def test_no_key_does_two_things(gm):
    keys = [key for _, keys in shortcuts(gm) for key in keys]
    assert len(keys) == len(set(keys))


def test_on_a_mac_the_menus_name_no_media_key_and_none_of_the_systems(mac_shortcuts):
    # Qt gives Full screen its chord only on a real Mac.
    named = {keys[0] for title, keys in mac_shortcuts if title != "Full screen"}
    assert len(named) > 25 and not named & MAC_KEEPS
    assert [key for key in named if FUNCTION_KEY.fullmatch(key)] == []


def test_the_rules_and_the_player_screen_open_and_close_by_a_chord(gm, qtbot):
    gm.press("Ctrl+R")
    assert gm.window.page_name is Page.RULES
    gm.press("Ctrl+R", "Ctrl+Shift+P")
    assert gm.window.page_name is Page.TABLE
    with qtbot.waitActive(gm.window.players):
        gm.window.players.activateWindow()
    gm.window.players.setFocus()
    gm.press("Ctrl+Shift+P")
    assert not gm.window.players.isVisible()


def texts_shown(node):
    """Each literal in the code, with an f-string as one, but for docstrings and keys that are handed to Qt."""
    if isinstance(node, ast.Call) and ast.unparse(node.func) in ("keys_shown", "QKeySequence"):
        return
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
        return
    if isinstance(node, ast.JoinedStr):
        yield re.sub(r"\{keys_shown\(.*?\)\}", "⌘", ast.unparse(node))
    elif isinstance(node, ast.Constant):
        yield str(node.value)
    else:
        for child in ast.iter_child_nodes(node):
            yield from texts_shown(child)


def test_no_text_in_the_app_spells_out_ctrl_or_names_only_a_function_key():
    wrong = []
    for path in (ROOT / "desktop").rglob("*.py"):
        source = path.read_text(encoding="utf-8")
        if path.parts[-2:] != ("shell", "keys.py") and ("Ctrl" in source or FUNCTION_KEY.search(source)):
            for text in texts_shown(ast.parse(source)):
                if "Ctrl" in text or (FUNCTION_KEY.search(text) and not re.search("⌘|click", text)):
                    wrong.append((path.name, text))
    assert wrong == []


def test_the_manual_gives_another_way_wherever_it_names_a_function_key():
    pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md"), *(ROOT / "resources").rglob("*.md")]
    passages = [part for page in pages for part in re.split(r"\n\n|\n[|-]", page.read_text(encoding="utf-8"))]
    assert [part for part in passages if FUNCTION_KEY.search(part) and not re.search("Ctrl|⌘|click", part)] == []


def test_files_opened_from_the_finder_arrive_together_and_open(tmp_path):
    scripts = [tmp_path / "one.txt", tmp_path / "twö #2.txt"]
    scripts[0].write_text(RASSLE.format(""), encoding="utf-8")
    scripts[1].write_text(RASSLE.format("").replace("Ana", "Cy"), encoding="utf-8")
    said = subprocess.check_output([sys.executable, "-c", FROM_THE_FINDER, tmp_path / "data", *scripts], text=True)
    assert said.splitlines() == ["2 files", "Cy"]


UNDER_A_MACS_TAB = """
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit
from ringside.ui.shell.application import Application
from ringside.ui.widgets.basics import Button
from ringside.ui.widgets.layouts import column
from ringside.ui.widgets.layouts import frame

start = QApplication.__init__
def start_as_a_mac(app, words):
    start(app, words)
    app.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
QApplication.__init__ = start_as_a_mac

app, box, button = Application(), QLineEdit(), Button("Roll")
window = frame(column(box, button, QLineEdit()))
box.setFocus()
QTest.keyClick(box, Qt.Key.Key_Tab)
assert window.focusWidget() is button
"""


def test_tab_reaches_a_button_though_the_system_would_skip_it():
    assert subprocess.run([sys.executable, "-c", UNDER_A_MACS_TAB]).returncode == 0
