"""A match's summary as lines of text."""

from ringside.chat.writing.answers import entry_line
from ringside.chat.writing.styles import MARKDOWN_FILE, TEXT_FILE, Lines, written
from ringside.engine.model.display import Span
from ringside.engine.model.text import figure
from ringside.reports.summary import Round, Summary


def summary_lines(summary: Summary, log: bool = False) -> Lines:
    lines = [
        [Span(summary.title, strong=True)],
        [Span(summary.subtitle)],
        summary.result,
        [Span("Terms: " + " · ".join(summary.terms))],
    ]
    if summary.changed_rules:
        lines.append([Span("Changed from the defaults: " + "; ".join(summary.changed_rules))])
    for fighter in summary.fighters:
        gauges = ", ".join(f"{bar.title} {figure(bar.value)}/{bar.maximum}" for bar in fighter.card.bars)
        lines += [[], [Span(fighter.name, fighter.colour, True), Span(f": {gauges}")]]
        if fighter.statistics:
            lines.append([Span("; ".join(f"{title} {text}" for title, text in fighter.statistics.items()))])
    if summary.moments:
        lines += [[], [Span("Key moments", strong=True)]]
    for moment in summary.moments:
        lines.append([Span(f"{summary.round_name} {moment.round}: "), *moment.spans, Span(f" {moment.aside}".rstrip())])
    if log:
        for each in summary.rounds:
            lines += _round_lines(each)
    return [*lines, [], [Span(f"{summary.credit}.")]]


def document(summary: Summary, suffix: str, log: bool = True) -> bytes:
    if suffix == ".md":
        paragraphs = (written(spans, MARKDOWN_FILE) for spans in summary_lines(summary, log) if spans)
        return "\n\n".join(paragraphs).encode() + b"\n"
    return "\n".join(written(spans, TEXT_FILE) for spans in summary_lines(summary, log)).encode() + b"\n"


def _round_lines(each: Round) -> Lines:
    lines = [[], [Span(each.title, strong=True)]]
    for told in each.told:
        if isinstance(told, str):
            lines += [[Span(part)] for part in told.splitlines()]
        else:
            lines.append(entry_line(told))
    if each.standings:
        lines.append(each.standings)
    return lines
