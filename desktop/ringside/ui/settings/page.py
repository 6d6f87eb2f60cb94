"""The Settings page."""

from functools import partial

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLayout, QMenu, QWidget

from ringside import __version__
from ringside.ui import theme
from ringside.ui.desk import Desk
from ringside.ui.settings.archiving import back_up_everything, restore_everything
from ringside.ui.widgets.basics import Button, MenuButton, add_action, heading, label
from ringside.ui.widgets.editors import Editor, Toggles
from ringside.ui.widgets.layouts import STRETCH, column, row, scrolling_pane, stretching
from ringside.ui.window import Window

SIZES = (80, 90, 100, 110, 125, 150, 175, 200)
_SWITCH = {"off": "Off", "on": "On"}


class SettingsPage(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.editors: dict[str, Editor] = {}
        look = (
            self._setting("theme", "Theme", "System follows your desktop.", {"system": "System", **theme.THEMES}),
            self._setting(
                "text_size",
                "Text size, in per cent",
                "Ringside reopens at the new size, where it was.",
                {str(size): str(size) for size in SIZES},
            ),
            self._setting(
                "odds", "Odds", "Each move's odds and the chance of winning, at the table and at set-up.", _SWITCH
            ),
        )
        privacy = (
            self._setting(
                "discreet",
                "Discreet mode",
                "Neutral words, no portraits and none of your own move names: on screen, in print and in exports.",
                _SWITCH,
            ),
            _line("Hide everything", "F12 blanks every window and its title at once, and brings them back."),
        )
        players = (
            _line(
                "Player screen",
                "A second window for a TV or a screen share. It never shows a secret.",
                MenuButton("Show", self._list_screens),
            ),
            self._setting("odds_for_players", "Win chance for the players", "On the player screen too.", _SWITCH),
        )
        data = (
            _line("Data folder", str(desk.store.folder)),
            _line(
                "Backups",
                "Earlier versions of every file, kept as you work.",
                Button("Open", partial(desk.go, "Backups")),
            ),
            _line(
                "Everything in one file",
                "It holds limits and private notes too: keep it safe.",
                Button("Back up…", partial(back_up_everything, desk, self)),
                Button("Restore…", partial(restore_everything, desk, self)),
            ),
        )
        about = label(f"Ringside {__version__}. It never uses the network.", 12, kind="muted")
        left = column(heading("Look"), *look, 8, heading("Privacy"), *privacy, STRETCH, gap=14, margin=20)
        right = column(heading("Players"), *players, 8, heading("Data"), *data, STRETCH, about, gap=14, margin=20)
        self.setLayout(stretching(row(*(scrolling_pane(side) for side in (left, right)), gap=theme.GAP), 0, 1))

    def refresh(self) -> None:
        for key, editor in self.editors.items():
            value = getattr(self._desk.store.settings, key)
            editor.set_text(("on" if value else "off") if isinstance(value, bool) else str(value))

    def _setting(self, key: str, title: str, help: str, choices: dict[str, str]) -> QLayout:
        self.editors[key] = editor = Toggles(title, choices)
        editor.edited.connect(partial(self._choose, key))
        return column(_line(title, help), editor, gap=4)

    def _choose(self, key: str) -> None:
        text = self.editors[key].text()
        self._desk.choose(key, int(text) if text.isdigit() else text == "on" if text in _SWITCH else text)

    def _list_screens(self, menu: QMenu) -> None:
        window = self.window()
        assert isinstance(window, Window)
        add_action(menu, "In a window", window.show_player_screen)
        for number, screen in enumerate(QGuiApplication.screens(), 1):
            add_action(
                menu,
                f"Full screen on monitor {number} {screen.name()}".strip(),
                partial(window.show_player_screen, screen),
            )


def _line(title: str, help: str, *controls: QWidget) -> QLayout:
    return stretching(
        row(column(label(title, bold=True), label(help, 12, kind="muted", wrap=True), gap=1), *controls), 0
    )
