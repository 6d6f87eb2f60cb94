"""Copying the match for a chat, a message at a time."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu

from ringside.chat import writing as chat
from ringside.engine.match.match import Match
from ringside.reports.summary import summarise
from ringside.ui.context.context import Context
from ringside.ui.context.preferences import Setting
from ringside.ui.widgets.basics import add_action

_PARTS: dict[str, Callable[[Match], chat.Lines]] = {
    "The last action": chat.last_action,
    "The status": chat.status,
    "The summary": lambda match: chat.story(summarise(match)),
    "The summary and the log": lambda match: chat.story(summarise(match), log=True),
}


def fill(menu: QMenu, context: Context) -> None:
    for part in _PARTS:
        add_action(menu, f"Copy {part.lower()}", partial(copy, context, part))
    menu.addSeparator()
    for key, style in chat.STYLES.items():
        add_action(
            menu,
            style.title,
            partial(context.preferences.choose, Setting.CHAT, key),
            checked=context.store.settings.chat == key,
        )


def copy(context: Context, part: str) -> None:
    _hand_out(
        context, chat.messages(_PARTS[part](context.controller.match), chat.STYLES[context.store.settings.chat]), 0
    )


def _hand_out(context: Context, messages: list[str], place: int) -> None:
    QGuiApplication.clipboard().setText(messages[place])
    if len(messages) > 1:
        onward = partial(_hand_out, context, messages, place + 1)
        context.navigator.tell(
            f"Message {place + 1} of {len(messages)} is on the clipboard.",
            {"Copy the next": onward} if messages[place + 1 :] else None,
        )
