"""The menu bar. It holds every key that works throughout the window, and so is also the list of them."""

import re
import sys
from collections.abc import Callable
from functools import partial
from typing import NamedTuple, Protocol

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QMenuBar

from ringside.control.controller import O_CARD, SLOW_DOWN
from ringside.ui.context.context import Context
from ringside.ui.context.navigator import Page
from ringside.ui.context.preferences import Setting
from ringside.ui.shell.rail import ICONS
from ringside.ui.shell.top_bar import TopBar
from ringside.ui.widgets.base_page import Control

Standard = QKeySequence.StandardKey


class WindowActions(Protocol):
    """What the menus ask of the window."""

    def go(self, name: Page, *subject: object) -> None: ...
    def toggle_page(self, name: Page) -> None: ...
    def press(self, name: Control) -> None: ...
    def x_card(self) -> None: ...
    def revisit(self) -> None: ...
    def choose_files(self) -> None: ...
    def toggle_player_screen(self) -> None: ...
    def toggle_full_screen(self) -> None: ...
    def toggle_curtain(self) -> None: ...
    def close(self) -> bool: ...


class Item(NamedTuple):
    title: str
    keys: tuple[str | Standard, ...]
    action: Callable[[], object]
    everywhere: bool = False  # from the player screen too, and behind the curtain
    repeats: bool = False  # while its key is held
    keys_listed: int = 1  # on the Keys page

    @property
    def sequences(self) -> list[QKeySequence]:
        found = (
            each
            for key in self.keys
            for each in ([QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key))
        )
        distinct = list({each.toString(): each for each in found}.values())
        if sys.platform == "darwin":  # the function keys there are media keys, so a chord is named first
            distinct.sort(key=_is_function_key)
        return distinct


def _is_function_key(sequence: QKeySequence) -> bool:
    return re.fullmatch(r"F\d+", sequence.toString()) is not None


def menus(window: WindowActions, context: Context, top: TopBar) -> dict[str, list[Item]]:
    go, press = window.go, window.press
    # On a Mac, Qt's Ctrl is ⌘, whose Tab is the system's. Qt's standard key would take Settings' chord under KDE.
    switch = "Meta+Tab" if sys.platform == "darwin" else "Ctrl+Tab"
    return {
        "&File": [
            Item("New match or fighter", (Standard.New,), partial(press, Control.NEW)),
            Item("Open or import…", (Standard.Open,), window.choose_files),
            Item("New match from a copied chat", (), top.paste_new_match),
            Item("Summary, to print", (Standard.Print,), partial(press, Control.SUMMARY)),
            Item("Backups", (), partial(go, Page.BACKUPS)),
            Item("Settings", ("Ctrl+,",), partial(go, Page.SETTINGS)),
            Item("Quit", ("Ctrl+Q",), window.close),
        ],
        "&Edit": [
            Item("Undo", (Standard.Undo,), partial(press, Control.UNDO), repeats=True),
            Item("Redo", ("Ctrl+Shift+Z", Standard.Redo), partial(press, Control.REDO), repeats=True),
            Item("Cut", (Standard.Cut,), partial(_edit_text, Standard.Cut), keys_listed=0),
            Item("Copy", (Standard.Copy,), partial(_edit_text, Standard.Copy), keys_listed=0),
            Item("Paste", (Standard.Paste,), partial(_edit_text, Standard.Paste), keys_listed=0),
            Item("Find", (Standard.Find,), partial(press, Control.SEARCH)),
        ],
        "&Match": [
            Item("X-card", ("X", "Ctrl+Shift+X", "F9", "Shift+X"), window.x_card, True, keys_listed=3),
            Item(
                "Slow down", ("Ctrl+Shift+S", "F8"), partial(context.controller.signal, SLOW_DOWN), True, keys_listed=2
            ),
            Item("O-card", ("Ctrl+Shift+O", "F7"), partial(context.controller.signal, O_CARD), True, keys_listed=2),
            Item("GM menu", ("Ctrl+G",), partial(press, Control.GM_MENU)),
            Item("Amend or narrate", ("Ctrl+E",), window.revisit),
            Item("Hint", ("F2", "Ctrl+I"), partial(press, Control.HINT), keys_listed=2),
            Item("Write in the story", ("Ctrl+T",), partial(press, Control.WRITE)),
            Item("Read the story", ("Ctrl+Shift+T",), top.read_story),
            Item("Copy what is new, for the chat", ("Ctrl+L",), top.copy_news),
            Item("Switch to the last match", (switch,), top.switch),
        ],
        "&Players": [
            Item("Player screen", ("F6", "Ctrl+Shift+P"), window.toggle_player_screen, keys_listed=2),
            Item("Invite phones", (), partial(go, Page.PHONES, True)),
        ],
        "&View": [
            *(
                Item(page.value, (f"Ctrl+{place % 10}",) if place <= 10 else (), partial(go, page))
                for place, page in enumerate(ICONS, 1)
            ),
            Item("Full screen", ("F11", Standard.FullScreen), window.toggle_full_screen, True),
            Item(
                "Discreet mode",
                ("Ctrl+Shift+D",),
                lambda: context.preferences.choose(Setting.DISCREET, not context.store.settings.discreet),
            ),
            Item("Hide everything", ("Ctrl+Shift+H", "F12"), window.toggle_curtain, True, keys_listed=2),
        ],
        "&Help": [
            Item("Your first match", (), context.navigator.guide_wanted.emit),
            Item("Rules", ("F1", "Ctrl+R"), partial(window.toggle_page, Page.RULES), keys_listed=2),
            Item("Keys", ("?",), partial(window.toggle_page, Page.KEYS)),
        ],
    }


def install(window: WindowActions, context: Context, top: TopBar, bar: QMenuBar) -> list[QAction]:
    """Give the actions that must not work behind the curtain."""
    private = []
    for title, items in menus(window, context, top).items():
        menu = bar.addMenu(title)
        for item in items:
            action = menu.addAction(item.title)
            if item.keys_listed or bar.isNativeMenuBar():  # a Mac's file dialogs paste through an item of that name
                action.setShortcuts(item.sequences)
            else:  # the key stays with whatever has the focus, and the menu only names it
                action.setText(f"{item.title}\t{item.sequences[0].toString(QKeySequence.SequenceFormat.NativeText)}")
            action.setAutoRepeat(item.repeats)
            action.triggered.connect(partial(_run, item.action))
            bar.window().addAction(action)  # or it would go with the bar, when that is hidden
            action.setShortcutContext(
                Qt.ShortcutContext.ApplicationShortcut if item.everywhere else Qt.ShortcutContext.WindowShortcut
            )
            action.setData(item.keys_listed)
            if not item.everywhere:
                private.append(action)
    return private


def _run(action: Callable[[], object], checked: bool = False) -> None:
    action()


def _edit_text(key: Standard) -> None:
    """Hand the key to whatever has the focus: a text box, or a page that pastes commands or a portrait."""
    if focused := QApplication.focusWidget():
        chord = QKeySequence(key)[0]  # type: ignore[index]
        QApplication.sendEvent(focused, QKeyEvent(QEvent.Type.KeyPress, chord.key(), chord.keyboardModifiers()))
