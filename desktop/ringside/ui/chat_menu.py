"""Copying the match for a chat, a message at a time."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu

from ringside.engine.match import Match
from ringside.reports import chat
from ringside.reports.summary import summarise
from ringside.ui.desk import Desk
from ringside.ui.widgets.basics import add_action

_PARTS: dict[str, Callable[[Match], chat.Lines]] = {
    "The last action": chat.last_action,
    "The status": chat.status,
    "The summary": lambda match: chat.story(summarise(match)),
    "The summary and the log": lambda match: chat.story(summarise(match), log=True),
}


def fill(menu: QMenu, desk: Desk) -> None:
    for part in _PARTS:
        add_action(menu, f"Copy {part.lower()}", partial(copy, desk, part))
    menu.addSeparator()
    for key, style in chat.STYLES.items():
        add_action(menu, style.title, partial(desk.choose, "chat", key), checked=desk.store.settings.chat == key)


def copy(desk: Desk, part: str) -> None:
    _hand_out(desk, chat.messages(_PARTS[part](desk.match), chat.STYLES[desk.store.settings.chat]), 0)


def _hand_out(desk: Desk, messages: list[str], place: int) -> None:
    QGuiApplication.clipboard().setText(messages[place])
    if len(messages) > 1:
        onward = partial(_hand_out, desk, messages, place + 1)
        desk.tell(
            f"Message {place + 1} of {len(messages)} is on the clipboard.",
            {"Copy the next": onward} if messages[place + 1 :] else None,
        )
