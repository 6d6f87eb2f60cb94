"""Copying for the room, a message at a time."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QGuiApplication

from ringside.chat.refereeing.rulings import Ruling
from ringside.chat.writing import answers
from ringside.chat.writing.styles import STYLES, Lines, bot_command, messages
from ringside.control.viewers import ROOM
from ringside.engine.match.match import Match
from ringside.engine.model.display import Span
from ringside.ui.chat.queue import queue_of
from ringside.ui.context.context import Context


def copy_news(context: Context) -> None:
    """All that has happened since the last copy, with the referee's calls, the gauges and who is next."""
    controller, queue = context.controller, queue_of(context)
    calls, queue.calls = queue.calls, []
    first = answers.first_unposted(controller.match)
    lines = answers.news(controller.view_for(ROOM), first, [_call(ruling, controller.match) for ruling in calls])
    answers.note_as_copied(controller.match)
    copy_lines(context, lines, [command for ruling in calls for command in ruling.commands_for_the_room])
    context.signals.annotated.emit()


def copy_calls(context: Context, rulings: Sequence[Ruling], match: Match) -> None:
    lines = [[Span(_call(ruling, match))] for ruling in rulings]
    queue_of(context).note_as_told(rulings)
    copy_lines(context, lines, [command for ruling in rulings for command in ruling.commands_for_the_room], match)


def copy_lines(context: Context, lines: Lines, commands: Sequence[str] = (), match: Match | None = None) -> None:
    """A bot takes one command to a message, so each follows on its own."""
    style, controller = STYLES[context.store.settings.chat], context.controller
    written = messages(lines, style)
    answers.note_as_posted(match or controller.match, written)
    if controller.is_open:
        controller.save()
    hand_out(context, [*written, *(bot_command(command, style) for command in dict.fromkeys(commands))])


def hand_out(context: Context, texts: Sequence[str], place: int = 0) -> None:
    if not texts:
        return
    QGuiApplication.clipboard().setText(texts[place])
    if len(texts) > 1:
        onward = {"Copy the next": partial(hand_out, context, texts, place + 1)} if texts[place + 1 :] else None
        context.navigator.tell(f"Message {place + 1} of {len(texts)} is on the clipboard.", onward)  # type: ignore[arg-type]


def _call(ruling: Ruling, match: Match) -> str:
    """A foul is addressed to its fighter. A call to stop is nobody's."""
    seat = ruling.item.seat
    if ruling.foul is None or ruling.steps or seat is None or seat >= len(match.state.fighters):
        return ruling.for_the_room
    return f"Referee to {match.state.fighters[seat].name} · {ruling.for_the_room}"
