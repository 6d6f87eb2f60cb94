"""A match as text, for a chat or a file. Nothing that a user typed can become markup or a mention."""

import re
import textwrap
from collections.abc import Callable, Iterator
from itertools import groupby
from typing import NamedTuple

from ringside.control.view import view_for
from ringside.control.viewers import ROOM
from ringside.engine.match.match import Match
from ringside.engine.model.display import Span
from ringside.engine.model.text import figure
from ringside.engine.presentation.log import Entry, entries_at, plain, result_text, standing_of
from ringside.reports.summary import Summary

Lines = list[list[Span]]
_BREAK = "\u200b"  # a space of no width


def _unmentioned(text: str) -> str:
    return re.sub(r"@|(?<=<)(?=[#:a-z/])|(?<=:)(?=//)", lambda found: found[0] + _BREAK, text)


def _markdown(text: str) -> str:
    return re.sub(r"[\\`*_~|<>\[\]#&]|^\s*[-+]|(?<=^\d)\.|:(?=\w)", lambda found: "\\" + found[0].lstrip(), text)


def _bbcode(text: str) -> str:
    return _unmentioned(text).replace("[", "［").replace("]", "］")


class Style(NamedTuple):
    title: str
    literal: Callable[[str], str]
    strong: str
    most: int = 2000  # in a message
    size: Callable[[str], int] = lambda text: len(text.encode("utf-16-le")) // 2


STYLES = {
    "plain": Style("Plain text", _unmentioned, "{}"),
    "discord": Style("Discord", lambda text: _markdown(_unmentioned(text)), "**{}**"),
    "fchat": Style("F-Chat", _bbcode, "[b]{}[/b]", 4096, lambda text: len(text.encode())),
}
FILES = {".txt": Style("Text", str, "{}"), ".md": Style("Markdown", _markdown, "**{}**")}


def last_action(match: Match) -> Lines:
    history, end = match.history, match.history.cursor
    while end:
        group = range(history.group_start(end - 1), end)
        if entries := [each for index in group for each in entries_at(match, index) if each.public]:
            return list(map(_entry, entries))
        end = group.start
    return status(match)


def status(match: Match) -> Lines:
    game, state = match.game, view_for(match, ROOM).state
    lines = [[Span(result_text(game, state), strong=True)]]
    for fighter in state.present:
        chips = (chip.text for chip in game.presentation.card(state, fighter).chips)
        about = " · ".join(
            (standing_of(game, state, fighter), *chips, *["To act"] * (fighter.seat in game.rules.to_act(state)))
        )
        lines.append([Span(fighter.name, fighter.colour, True), Span(f": {about}")])
    return lines


def story(summary: Summary, log: bool = False) -> Lines:
    lines = [
        [Span(summary.title, strong=True)],
        [Span(summary.subtitle)],
        summary.result,
        [Span("Terms: " + " · ".join(summary.terms))],
    ]
    lines += [[Span("Changed from the defaults: " + "; ".join(summary.changed_rules))]] * bool(summary.changed_rules)
    for fighter in summary.fighters:
        gauges = ", ".join(f"{bar.title} {figure(bar.value)}/{bar.maximum}" for bar in fighter.card.bars)
        lines += [[], [Span(fighter.name, fighter.colour, True), Span(f": {gauges}")]]
        lines += [[Span("; ".join(f"{title} {text}" for title, text in fighter.statistics.items()))]] * bool(
            fighter.statistics
        )
    lines += [[], [Span("Key moments", strong=True)]] * bool(summary.moments)
    lines += [
        [Span(f"{summary.round_name} {each.round}: "), *each.spans, Span(f" {each.aside}".rstrip())]
        for each in summary.moments
    ]
    for each in summary.rounds if log else ():
        lines += [[], [Span(each.title, strong=True)]]
        for told in each.told:
            lines += [[Span(part)] for part in told.splitlines()] if isinstance(told, str) else [_entry(told)]
        lines += [each.standings] * bool(each.standings)
    return [*lines, [], [Span(f"{summary.credit}.")]]


def document(summary: Summary, suffix: str, log: bool = True) -> bytes:
    lines = [_written(spans, FILES[suffix]) for spans in story(summary, log)]
    return ("\n\n".join(filter(None, lines)) if suffix == ".md" else "\n".join(lines)).encode() + b"\n"


def messages(lines: Lines, style: Style) -> list[str]:
    """As few as will fit, cut between lines where that can be done."""
    found: list[str] = []
    for spans in lines:
        for piece in _pieces(spans, style):
            if found and style.size(joined := f"{found[-1]}\n{piece}") <= style.most:
                found[-1] = joined
            elif piece:
                found.append(_BREAK * piece.startswith("/") + piece)  # or a chat would take it for a command
    return [each.rstrip() for each in found]


def _entry(entry: Entry) -> list[Span]:
    return [*entry.spans, *[Span(f" ({entry.working})")] * bool(entry.working)]


def _written(spans: list[Span], style: Style) -> str:
    text = ""
    for strong, run in groupby(spans, key=lambda span: span.strong):
        said = "".join(span.text for span in run)
        if not strong:
            said = style.literal(said)
        elif words := said.strip():  # the marks must touch the words
            said = said.replace(words, style.strong.format(style.literal(words)), 1)
        text += said
    return text


def _pieces(spans: list[Span], style: Style) -> Iterator[str]:
    whole = _written(spans, style)
    if style.size(whole) < style.most - 3:
        yield whole
    else:
        for part in textwrap.wrap(plain(spans), style.most // 8):  # short enough, whatever each letter becomes
            yield _written([Span(part)], style)
