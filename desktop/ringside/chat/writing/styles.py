"""Each chat's markup, and cutting text into messages that it will take."""

import re
import textwrap
from collections.abc import Callable, Iterator
from itertools import groupby
from typing import NamedTuple

from ringside.engine.model.display import Span
from ringside.engine.presentation.log import plain

Lines = list[list[Span]]
_BREAK = "\u200b"  # a space of no width
_MARKS = re.compile(r"[\\`*_~|<>\[\]#&]|:(?=\w)")
_LIST_MARK = re.compile(r"^ *(?P<number>\d+(?=[.)])|(?=[-+=]))")


def _unmentioned(text: str) -> str:
    return re.sub(r"@|(?<=<)(?=[#:a-z/])|(?<=:)(?=//)", lambda found: found[0] + _BREAK, text)


def markdown(text: str) -> str:
    return _LIST_MARK.sub(r"\g<number>\\", _MARKS.sub(r"\\\g<0>", text))


def bbcode(text: str) -> str:
    return text.replace("[", "［").replace("]", "］")


class Style(NamedTuple):
    title: str
    literal: Callable[[str], str]
    strong: str
    most: int = 2000  # in a message
    size: Callable[[str], int] = lambda text: len(text.encode("utf-16-le")) // 2


PLAIN = Style("Plain text", _unmentioned, "{}")
STYLES = {
    "plain": PLAIN,
    "discord": Style("Discord", lambda text: markdown(_unmentioned(text)), "**{}**"),
    "fchat": Style(
        "F-Chat", lambda text: bbcode(_unmentioned(text)), "[b]{}[/b]", 4096, lambda text: len(text.encode())
    ),
}
TEXT_FILE = Style("Text", str, "{}")
MARKDOWN_FILE = Style("Markdown", markdown, "**{}**")


def messages(lines: Lines, style: Style) -> list[str]:
    """As few as will fit, cut between lines where that can be done."""
    found: list[str] = []
    for spans in lines:
        for piece in _pieces(spans, style):
            if found and style.size(joined := f"{found[-1]}\n{piece}") <= style.most:
                found[-1] = joined
            elif piece.startswith(("/", "!")):  # a chat would take it for a command
                found.append(_BREAK + piece)
            elif piece:
                found.append(piece)
    return [each.rstrip() for each in found]


def bot_command(command: str, style: Style) -> str:
    """A bot must find the name as it is spelt, but no name may call the whole room."""
    if style is PLAIN:
        return re.sub(r"@(?=everyone|here)", "@" + _BREAK, command)
    return style.literal(command)


def written(spans: list[Span], style: Style) -> str:
    text = ""
    for strong, run in groupby(spans, key=lambda span: span.strong):
        said = plain(run)
        if not strong:
            said = style.literal(said)
        elif words := said.strip():  # the marks must touch the words
            said = said.replace(words, style.strong.format(style.literal(words)), 1)
        text += said
    return text


def _pieces(spans: list[Span], style: Style) -> Iterator[str]:
    whole = written(spans, style)
    if style.size(whole) < style.most - 3:
        yield whole
    else:
        for part in textwrap.wrap(plain(spans), style.most // 8):  # short enough, whatever each letter becomes
            yield written([Span(part)], style)
