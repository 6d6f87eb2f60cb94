"""From beside a chat to a large monitor, no text overlaps, and none is cut while there is room."""

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QScrollArea, QWidget

from ringside.games import KEYS
from ringside.ui.context.navigator import Page
from ringside.ui.context.preferences import Setting
from ringside.ui.shell.rail import ICONS
from ringside.ui.widgets.paint import write
from tests.ui.gm import settle
from tests.ui.legibility import faults

SIZES = [(960, 1030), (1366, 768), (1920, 1080), (2560, 1440)]
NAMES = ("Scarlet Raven", "Juno Park", "Iron Rose", "Viper")
RAVEN, JUNO, ROSE, VIPER = (f'"{name}"' for name in NAMES)
RASSLE = f"!match rassle pin=3 tko=on\n!fighter {RAVEN} initiative=9\n!fighter {JUNO} initiative=4\n"
FOUR = f"!fighter {RAVEN} team=Red\n!fighter {JUNO} team=Red\n!fighter {ROSE} team=Blue\n!fighter {VIPER} team=Blue\n"
HEADSCISSOR = f"!match headscissor referee=on\n!fighter {RAVEN} twoway=2 chokes=5 dirty=groin,gouge\n!fighter {JUNO}\n"
HOLD = "!grab chance=34 damage=5,4\n!strip\n!end\n!end\n"
ROUND = "".join(
    f"{who}: !attack @{whom} attack={die}\n"
    for who, whom, die in ((RAVEN, ROSE, 10), (JUNO, ROSE, 7), (ROSE, JUNO, 9), (VIPER, JUNO, 8))
)
# Each scene is a script, and then keys.
SCENES = {
    "before the bell": (RASSLE, []),
    "a secured hold": (f"{RASSLE}!start\n{HOLD}", []),
    "a pin, with no actions left": (f"{RASSLE}!start\n{HOLD}!pin\n!damage damage=6,6", []),
    "table dice": (f"{RASSLE}!start\n!tabledice on", ["K", "3", "Space", "9", "Space", "9", "9", "Return"]),
    "choosing a target": (f"!match rassle\n{FOUR}!start", ["K"]),
    "six fighters": (f"!match rassle\n{FOUR}!fighter Moonfall\n!fighter Kit\n!start\n!recover\n!recover", []),
    "an amendment": (f"{RASSLE}!start\n!kick chance=34 damage=5,4", ["Ctrl+E"]),
    "a result": (f"{RASSLE}!start\n{HOLD}!damage\n!damage\n!finish @{RAVEN}", []),
    "a secret card": (f"{HEADSCISSOR}!start", ["Return", "Space"]),
    "a two-way hold": (f'{HEADSCISSOR}!start\n!set @{RAVEN} hold "sexual 2"\n!tabledice on', ["K"]),
    "a ruling": (HEADSCISSOR.replace("referee=on", "base=table") + "!start", ["Return", "4", "1"]),
    "secret plans": (f"!match bondage\n{FOUR}!start\n{ROUND}!restraint @{ROSE} piece red rope", []),
    "a plan laid open": (f"!match bondage\n{FOUR}!start\n!set @{ROSE} hp 3", ["1", "4", "Return"]),
    "a team's result": (f"!match bondage\n{FOUR}!start\n{ROUND}!finish @{RAVEN}", []),
}


def at_every_size(gm, windows):
    found = []
    for size in SIZES:
        for window in windows:
            window.resize(*size)
            found += [f"{size[0]}×{size[1]}: {fault}" for fault in faults(window, NAMES)]
    return found


@pytest.mark.parametrize("scene", SCENES)
def test_the_table_and_the_player_screen(gm, scene):
    script, keys = SCENES[scene]
    gm.sit_down(script)
    gm.press(*keys)
    gm.window.show_player_screen()
    assert at_every_size(gm, [gm.window, gm.window.players]) == []


@pytest.mark.parametrize(
    "path",
    [
        ("Correct a fighter", NAMES[0]),
        ("Improvise an action…",),
        ("Change options…",),
        ("Add a fighter…",),
        ("Limits…",),
    ],
    ids=lambda path: path[0],
)
def test_the_gms_forms(gm, path):
    gm.sit_down(f"!match rassle pin=3\n{FOUR}!start")
    gm.menu("GM", *path)
    assert at_every_size(gm, [gm.window]) == []


@pytest.mark.parametrize("page", [*list(ICONS)[1:], Page.KEYS, Page.BACKUPS, Page.SUMMARY], ids=lambda page: page.name)
def test_every_other_page(gm, page):
    gm.click("Fighters")
    gm.click("Add six sample fighters")
    gm.sit_down(SCENES["a result"][0])
    gm.window.go(page)
    found = at_every_size(gm, [gm.window])
    if page in (Page.NEW, Page.HOUSE):
        for key in KEYS[1:]:
            gm.click(gm.window.pages[page].games.buttons[key])
            found += [f"{key}, {fault}" for fault in at_every_size(gm, [gm.window])]
    assert found == []


@pytest.mark.parametrize("scene", ["a pin, with no actions left", "a secret card", "secret plans"])
def test_every_move_is_in_view_and_spare_room_goes_to_the_stage(gm, scene):
    script, keys = SCENES[scene]
    gm.sit_down(script)
    gm.press(*keys)
    stages = []
    for size in SIZES:
        gm.window.resize(*size)
        for _ in range(4):
            settle()
        assert not gm.table.panels.findChild(QScrollArea).verticalScrollBar().maximum(), size
        stages.append(gm.table.tracker.height() / gm.table.height())
    assert stages[1] < stages[2] and min(stages[2:]) > 0.45


def test_a_change_of_theme_leaves_the_panel_as_a_fresh_start_would(gm):
    gm.sit_down(SCENES["a pin, with no actions left"][0])
    gm.window.context.preferences.choose(Setting.THEME, "light")
    settle()
    changed = gm.table.panels.grab().toImage()
    gm.restart()
    try:
        assert gm.table.panels.grab().toImage() == changed
    finally:
        gm.window.context.preferences.choose(Setting.THEME, "dark")


def test_the_sweep_finds_overprinted_and_cut_text(qtbot):
    class Crowded(QWidget):
        def paintEvent(self, event):
            with QPainter(self) as painter:
                write(painter, QRectF(0, 0, 100, 20), "Actions", 13, "#000000")
                write(painter, QRectF(20, 0, 100, 20), "Climax", 13, "#000000")
                write(painter, QRectF(0, 40, 50, 20), NAMES[0], 13, "#000000")

    qtbot.addWidget(widget := Crowded())
    widget.resize(200, 80)
    widget.show()
    cut, overprinted = faults(widget, NAMES)
    assert cut.startswith("Crowded cuts “Sc") and overprinted == "Crowded paints “Climax” over “Actions”"
