"""The Chat menu."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu, QWidget

from ringside.chat.reading.messages import MAX_CHARACTERS
from ringside.chat.writing import answers
from ringside.chat.writing.styles import STYLES, Lines
from ringside.chat.writing.summary import summary_lines
from ringside.control.view import View
from ringside.control.viewers import ROOM
from ringside.errors import BadFile
from ringside.files import read_text
from ringside.reports.summary import summarise
from ringside.ui.chat.copying import copy_lines, copy_news
from ringside.ui.chat.queue import queue_of
from ringside.ui.chat.safewords_box import SafewordsBox
from ringside.ui.context.context import Context
from ringside.ui.context.navigator import Page
from ringside.ui.context.preferences import Setting
from ringside.ui.widgets.basics import add_action
from ringside.ui.widgets.file_dialogs import choose_files


def fill(menu: QMenu, context: Context) -> None:
    add_action(menu, "Copy what is new", partial(copy_news, context))
    add_action(menu, "Copy the last action", partial(_copy, context, answers.last_action))
    add_action(menu, "Copy the status", partial(_copy, context, answers.status))
    add_action(
        menu,
        "Copy the terms",
        partial(_copy, context, partial(answers.terms, safewords=context.store.settings.safewords)),
    )
    add_action(menu, "Copy the !set lines", partial(_copy_set_lines, context))
    add_action(menu, "Copy the summary", partial(_copy_summary, context, log=False))
    add_action(menu, "Copy the summary and the log", partial(_copy_summary, context, log=True))
    menu.addSeparator()
    add_action(menu, "Paste the chat", partial(paste_chat, context))
    add_action(menu, "Open a chat log…", partial(_open_log, context, menu))
    add_action(menu, "Paste it as a new match", partial(paste_chat, context, as_new_match=True))
    add_action(menu, "Read the story", partial(context.navigator.go, Page.STORY))
    menu.addSeparator()
    for key, style in STYLES.items():
        choose = partial(context.preferences.choose, Setting.CHAT, key)
        add_action(menu, style.title, choose, checked=context.store.settings.chat == key)
    menu.addSeparator()
    menu.addAction(SafewordsBox(context.store, menu))


def paste_chat(context: Context, as_new_match: bool = False) -> None:
    if text := QGuiApplication.clipboard().text():
        queue_of(context).take(text, as_new_match)
    else:
        context.navigator.tell("There is no text on the clipboard. Copy some of the chat first.")


def _open_log(context: Context, parent: QWidget) -> None:
    for path in choose_files(parent.window(), "Open a chat log", "Chat logs (*.txt *.log *.chat);;All files (*)")[:1]:
        try:
            queue_of(context).take(read_text(path, MAX_CHARACTERS))
        except BadFile as error:
            context.navigator.tell(str(error))


def _copy(context: Context, part: Callable[[View], Lines]) -> None:
    copy_lines(context, part(context.controller.view_for(ROOM)))


def _copy_set_lines(context: Context) -> None:
    copy_lines(context, [], answers.set_lines(context.controller.view_for(ROOM)))


def _copy_summary(context: Context, log: bool) -> None:
    copy_lines(context, summary_lines(summarise(context.controller.match), log))
