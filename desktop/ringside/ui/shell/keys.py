"""The menu bar. It holds every key that works throughout the window, and so is also the list of them."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenuBar

from ringside.control.controller import O_CARD, SLOW_DOWN
from ringside.ui.context.navigator import Page
from ringside.ui.context.preferences import Setting
from ringside.ui.shell.rail import ICONS
from ringside.ui.widgets.base_page import Control

if TYPE_CHECKING:
    from ringside.ui.shell.window import Window

Standard = QKeySequence.StandardKey
HIDE = "F12"


class Item(NamedTuple):
    title: str
    keys: tuple[str | Standard, ...]
    action: Callable[[], object]
    everywhere: bool = False  # from the player screen too, and behind the curtain

    @property
    def sequences(self) -> list[QKeySequence]:
        found = (
            each
            for key in self.keys
            for each in ([QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key))
        )
        return list({each.toString(): each for each in found}.values())


def menus(window: "Window") -> dict[str, list[Item]]:
    context, go, press = window.context, window.go, window.press
    return {
        "&File": [
            Item("New match or fighter", (Standard.New,), partial(press, Control.NEW)),
            Item("Open or import…", (Standard.Open,), window.choose_files),
            Item("Summary, to print", (Standard.Print,), partial(press, Control.SUMMARY)),
            Item("Backups", (), partial(go, Page.BACKUPS)),
            Item("Settings", ("Ctrl+,",), partial(go, Page.SETTINGS)),
            Item("Quit", ("Ctrl+Q",), window.close),
        ],
        "&Edit": [
            Item("Undo", (Standard.Undo,), partial(press, Control.UNDO)),
            Item("Redo", ("Ctrl+Shift+Z", Standard.Redo), partial(press, Control.REDO)),
            Item("Find", (Standard.Find,), partial(press, Control.SEARCH)),
        ],
        "&Match": [
            Item("X-card", ("X", "F9", "Shift+X"), window.x_card, True),
            Item("Slow down", ("F8",), partial(context.controller.signal, SLOW_DOWN), True),
            Item("O-card", ("F7",), partial(context.controller.signal, O_CARD), True),
            Item("GM menu", ("Ctrl+G",), partial(press, Control.GM_MENU)),
            Item("Amend or narrate", ("Ctrl+E",), window.revisit),
            Item("Copy the last action", ("Ctrl+L",), window.top.copy_last_action),
            Item("Switch to the last match", (Standard.NextChild,), window.top.switch),
        ],
        "&View": [
            *(
                Item(page.value, (f"Ctrl+{place % 10}",) * (place <= 10), partial(go, page))
                for place, page in enumerate(ICONS, 1)
            ),
            Item("Player screen", ("F6",), window.toggle_player_screen),
            Item("Full screen", ("F11", Standard.FullScreen), window.toggle_full_screen, True),
            Item(
                "Discreet mode",
                ("Ctrl+Shift+D",),
                lambda: context.preferences.choose(Setting.DISCREET, not context.store.settings.discreet),
            ),
            Item("Hide everything", (HIDE,), window.toggle_curtain, True),
        ],
        "&Help": [
            Item("Rules", ("F1",), partial(window.toggle_page, Page.RULES)),
            Item("Keys", ("?",), partial(window.toggle_page, Page.KEYS)),
        ],
    }


def install(window: "Window", bar: QMenuBar) -> list[QAction]:
    """Give the actions that must not work behind the curtain."""
    private = []
    for title, items in menus(window).items():
        menu = bar.addMenu(title)
        for item in items:
            action = menu.addAction(item.title)
            action.setShortcuts(item.sequences)
            action.setAutoRepeat(item.title in ("Undo", "Redo"))
            action.triggered.connect(partial(_run, item.action))
            window.addAction(action)  # or it would go with the bar, when that is hidden
            action.setShortcutContext(
                Qt.ShortcutContext.ApplicationShortcut if item.everywhere else Qt.ShortcutContext.WindowShortcut
            )
            private += [action] * (not item.everywhere)
    return private


def _run(action: Callable[[], object], checked: bool = False) -> None:
    action()
