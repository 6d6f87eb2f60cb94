"""The bar across the top: where we are, whether all is saved, undo, and the consent cards."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QWidget

from ringside.control.controller import O_CARD, SLOW_DOWN
from ringside.engine.model.text import shortened
from ringside.ui.context.context import Context
from ringside.ui.context.navigator import Page
from ringside.ui.table.match_heading import MatchHeading
from ringside.ui.widgets.base_page import Control
from ringside.ui.widgets.basics import Button, MenuButton, add_action, keys_shown, label, literal
from ringside.ui.widgets.layouts import STRETCH, column, row
from ringside.ui.widgets.paint import elided
lazy from ringside.ui.chat.copying import copy_news
lazy from ringside.ui.chat.menu import fill, paste_chat

TITLES = {Page.NEW: "New match", Page.TABLE: "Ringside", Page.HOUSE: "House rules"}
NARROW, HISTORY_WIDTH = 1100, 144


class TopBar(QWidget):
    def __init__(self, context: Context, x_card: Callable[[], None], gm_menu: Callable[[QMenu], None]) -> None:
        super().__init__()
        self._context, self._page = context, Page.TABLE
        self._heading = MatchHeading(context, self)
        self.title, self.subtitle, self.saved = self._heading.title, self._heading.subtitle, label(kind="muted")
        self._arranged: tuple[bool, ...] = ()  # whether at the table, open and wide
        self.saved.setFixedSize(70, 20)  # so that its changes lay nothing out
        self.saved.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.switcher = MenuButton("", self._list_open, "quiet")
        self.switcher.setAccessibleName("Open matches")
        self.undo = Button("Undo", context.controller.undo, "sized", help=f"Key: {keys_shown('Ctrl+Z')}")
        self.redo = Button(
            "Redo", context.controller.redo, "sized", help=f"The same dice again. Key: {keys_shown('Ctrl+Shift+Z')}"
        )
        self.gm, self.chat = MenuButton("GM", gm_menu), MenuButton("Chat", self._list_copies)
        self.summary = Button(
            "Summary",
            partial(context.navigator.go, Page.SUMMARY),
            help=f"Preview, print or save as PDF. Key: {keys_shown('Ctrl+P')}",
        )
        self.back = Button("Back to the table", partial(context.navigator.go, Page.TABLE))
        self.phones = Button(
            "", partial(context.navigator.go, Page.PHONES), "quiet", "Ringside is listening on the local network."
        )
        self.phones.hide()
        self.slow = Button(
            "Slow",
            partial(context.controller.signal, SLOW_DOWN),
            help=f"Someone asks to slow down. Key: {keys_shown('Ctrl+Shift+S')} or F8",
        )
        self.o_card = Button(
            "O",
            partial(context.controller.signal, O_CARD),
            help=f"O-card: someone is enjoying this. Key: {keys_shown('Ctrl+Shift+O')} or F7",
        )
        self.slow.setAccessibleName("Slow down")
        self.o_card.setAccessibleName("O-card")
        self.x_card = Button(
            "✕ X-card",
            x_card,
            "danger",
            f"Stop play at once, anonymously.\nKey: X, or {keys_shown('Ctrl+Shift+X')} or F9 even while typing",
        )
        self._at_table = (self.undo, self.redo, self.gm, self.chat, self.summary, self.o_card, self.slow)
        self.setLayout(
            row(
                4,
                column(self.title, self.subtitle, gap=0),
                self.switcher,
                STRETCH,
                self.saved,
                self.phones,
                self.back,
                *self._at_table,
                self.x_card,
                gap=6,
            )
        )
        self.setMinimumSize(1, 34)
        context.signals.saving_changed.connect(self._show_saving)
        context.signals.phones_changed.connect(self._show_phones)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._arranged and self._arranged[-1] != (self.width() >= NARROW):
            self.refresh(self._page)

    def refresh(self, page: Page) -> None:
        self._page, is_open, wide = page, self._context.controller.is_open, self.width() >= NARROW
        at_table = is_open and page is Page.TABLE
        if (at_table, is_open, wide) != self._arranged:
            self._arranged = at_table, is_open, wide
            for part in (*self._at_table, self.switcher, self.subtitle):
                part.setVisible(at_table and (wide or part is not self.summary))
            self.x_card.setVisible(is_open)
            self.back.setVisible(is_open and not at_table)
            for button in (self.undo, self.redo):  # of one size, so that neither slips from under repeated clicks
                button.setFixedSize(HISTORY_WIDTH if wide else 60, 30)
        if not at_table:
            self.title.say(TITLES.get(page, page.value))
        else:
            self._heading.show_match(self._context.controller.view)
            for button, word, title in (
                (self.undo, "Undo", self._context.controller.undo_title),
                (self.redo, "Redo", self._context.controller.redo_title),
            ):
                whole = f"{word} {title}" if title else word
                button.setText(literal(elided(whole, 13, True, HISTORY_WIDTH - 10) if wide else word))
                button.setAccessibleName(whole)
                button.setEnabled(title is not None)
        self._show_saving()

    def controls(self) -> dict[Control, QWidget]:
        return {
            Control.UNDO: self.undo,
            Control.REDO: self.redo,
            Control.SUMMARY: self.summary,
            Control.GM_MENU: self.gm,
        }

    def switch(self) -> None:
        for match_id in self._context.store.settings.open_matches[1:2]:
            self._context.controller.resume(match_id)

    def copy_news(self) -> None:
        if self._context.controller.is_open:
            copy_news(self._context)

    def paste_new_match(self) -> None:
        paste_chat(self._context, as_new_match=True)

    def read_story(self) -> None:
        if self._context.controller.is_open:
            self._context.navigator.go(Page.STORY)

    def _list_copies(self, menu: QMenu) -> None:
        fill(menu, self._context)

    def _list_open(self, menu: QMenu) -> None:
        context = self._context
        context.catalogue.refresh()
        headers = {header.id: header for header in context.catalogue.headers}
        for header in filter(None, map(headers.get, context.store.settings.open_matches)):
            add_action(
                menu,
                f"{shortened(header.title)} · {header.worded_result}",
                partial(context.controller.resume, header.id),
                checked=header.id == context.controller.view.id,
            )
        menu.addSeparator()
        add_action(menu, "Close this match", partial(context.controller.close, context.controller.view.id))
        add_action(
            menu, "Its session", partial(context.navigator.go, Page.SESSIONS, context.controller.view.billing.session)
        )

    def _show_phones(self, words: str) -> None:
        self.phones.setText(words)
        self.phones.setVisible(bool(words))

    def _show_saving(self) -> None:
        saver = self._context.store.saver
        self.saved.setText("Not saved" if saver.problem else "Saved" if saver.saved else "Saving")
