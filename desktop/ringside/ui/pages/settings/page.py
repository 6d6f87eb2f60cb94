"""The Settings page."""

from functools import partial

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLayout, QMenu, QWidget

from ringside import __version__
from ringside.ui import theme
from ringside.ui.context.context import Context
from ringside.ui.context.navigator import Page
from ringside.ui.context.preferences import Setting
from ringside.ui.pages.settings.archiving import back_up_everything, restore_everything
from ringside.ui.widgets.base_page import BasePage
from ringside.ui.widgets.basics import Button, MenuButton, add_action, heading, keys_shown, label
from ringside.ui.widgets.fields.editors import Editor, Toggles
from ringside.ui.widgets.layouts import STRETCH, column, row, scrolling_pane, stretching

SIZES = (80, 90, 100, 110, 125, 150, 175, 200)
_SWITCH = {"off": "Off", "on": "On"}


class SettingsPage(BasePage):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.editors: dict[Setting, Editor] = {}
        look = (
            self._setting(Setting.THEME, "Theme", "System follows your desktop.", {"system": "System", **theme.THEMES}),
            self._setting(
                Setting.TEXT_SIZE,
                "Text size, in per cent",
                "Everything else grows with the text.",
                {str(size): str(size) for size in SIZES},
            ),
            self._setting(
                Setting.ODDS, "Odds", "Each move's odds and the chance of winning, at the table and at set-up.", _SWITCH
            ),
        )
        privacy = (
            self._setting(
                Setting.DISCREET,
                "Discreet mode",
                "Neutral words, no portraits and none of your own move names: on screen, in print and in exports.",
                _SWITCH,
            ),
            _line(
                "Hide everything",
                f"{keys_shown('Ctrl+Shift+H')} or F12 blanks every window and its title, and brings them back.",
            ),
        )
        players = (
            _line(
                "Player screen",
                "A second window for a TV or a screen share. It never shows a secret.",
                MenuButton("Show", self._list_screens),
            ),
            self._setting(Setting.ODDS_FOR_PLAYERS, "Win chance for the players", "On the player screen too.", _SWITCH),
        )
        data = (
            _line("Data folder", str(context.store.folder)),
            _line(
                "Backups",
                "Earlier versions of every file, kept as you work.",
                Button("Open", partial(context.navigator.go, Page.BACKUPS)),
            ),
            _line(
                "Everything in one file",
                "It holds limits and private notes too: keep it safe.",
                Button("Back up…", partial(back_up_everything, context, self)),
                Button("Restore…", partial(restore_everything, context, self)),
            ),
        )
        promise = "It never uses the internet, and uses the local network only while phones are on."
        about = label(f"Ringside {__version__}. {promise}", 12, kind="muted", wrap=True)
        left = column(heading("Look"), *look, 8, heading("Privacy"), *privacy, STRETCH, gap=14, margin=20)
        right = column(heading("Players"), *players, 8, heading("Data"), *data, STRETCH, about, gap=14, margin=20)
        self.setLayout(stretching(row(*(scrolling_pane(side) for side in (left, right)), gap=theme.GAP), 0, 1))

    def refresh(self) -> None:
        for key, editor in self.editors.items():
            value = self._context.preferences.value(key)
            editor.set_text(("on" if value else "off") if isinstance(value, bool) else str(value))

    def _setting(self, key: Setting, title: str, help: str, choices: dict[str, str]) -> QLayout:
        self.editors[key] = editor = Toggles(title, choices)
        editor.edited.connect(partial(self._choose, key))
        return column(_line(title, help), editor, gap=4)

    def _choose(self, key: Setting) -> None:
        text, was = self.editors[key].text(), self._context.preferences.value(key)
        if isinstance(was, bool):
            self._context.preferences.choose(key, text == "on")
        elif isinstance(was, int):
            self._context.preferences.choose(key, int(text))
        else:
            self._context.preferences.choose(key, text)

    def _list_screens(self, menu: QMenu) -> None:
        show = self._context.navigator.player_screen_wanted.emit
        add_action(menu, "In a window", partial(show, None))
        for number, screen in enumerate(QGuiApplication.screens(), 1):
            add_action(
                menu,
                f"Full screen on monitor {number} {screen.name()}".strip(),
                partial(show, screen),
            )


def _line(title: str, help: str, *controls: QWidget) -> QLayout:
    return stretching(
        row(column(label(title, bold=True), label(help, 12, kind="muted", wrap=True), gap=1), *controls), 0
    )
