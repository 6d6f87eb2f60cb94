"""The design of a match summary: its parts, top to bottom."""

from collections.abc import Iterator
from functools import partial

from ringside.engine.log import Entry
from ringside.engine.text import figure, shortened
from ringside.reports.summary import FighterSummary, Summary
from ringside.reports.typeset import (
    GREY,
    INK,
    RIGHT,
    RULE,
    WASH,
    Block,
    Mark,
    Printable,
    Text,
    box,
    heading,
    paragraph,
    print_colour,
)

GAP, PAD = 10.0, 10.0
LINES_UNCUT = 20  # only a note this long may run over a page break


def printable(summary: Summary) -> Printable:
    return Printable(partial(_blocks, summary), summary.credit)


def _blocks(summary: Summary, width: float) -> Iterator[Block]:
    yield paragraph(Text(summary.subtitle, width, 9.5, GREY), after=2)
    yield paragraph(Text(summary.title, width, 22 if len(summary.title) < 70 else 13, bold=True), after=8)
    result = Text(summary.result, width - 2 * PAD - 4, 14, bold=True)
    banner = result.height + 2 * PAD
    yield Block(banner, [box(0, 0, width, banner, WASH, 4), box(0, 0, 3, banner, INK), result.at(PAD + 4, PAD)])

    across = 3 if len(summary.fighters) in (3, 5, 6) else 2
    if summary.fighters:
        yield heading("Fighters", width)
    for first in range(0, len(summary.fighters), across):
        yield _cards(summary.fighters[first : first + across], (width + GAP) / across - GAP)

    yield heading("Terms", width)
    yield paragraph(Text(" · ".join(summary.terms), width))
    if summary.changed_rules:
        yield paragraph(Text("Changed from the defaults. " + "; ".join(summary.changed_rules) + ".", width, 8.5, GREY))

    if summary.fighters:
        yield heading("Statistics", width)
        yield _row(["", *(shortened(fighter.name) for fighter in summary.fighters)], width, head=True)
        for title in summary.fighters[0].statistics:
            yield _row([title, *(fighter.statistics[title] for fighter in summary.fighters)], width)
        yield Block(0)  # the table ends here, and stays on one page

    if summary.rounds:
        yield heading("Match log", width)
    for title, entries in summary.rounds.items():
        label = Text(title, width, 8.5, bold=True)
        yield Block(21, [box(0, 4, width, 15, WASH, 2), label.at(5, 6)], keep_with_next=True)
        for entry in entries:
            yield from _entry(entry, width)


def _cards(fighters: list[FighterSummary], width: float) -> Block:
    marks: list[Mark] = []
    inner, height = width - 2 * PAD, 0.0
    for place, fighter in enumerate(fighters):
        x, y = place * (width + GAP) + PAD, PAD + 2
        for text in (
            Text(fighter.name, inner, 12 if len(fighter.name) < 40 else 8.5, bold=True),
            Text(fighter.caption, inner, 8.5, GREY),
        ):
            marks.append(text.at(x, y))
            y += text.height
        for bar in fighter.card.bars:
            filled = inner * max(0, bar.value) / max(1, bar.maximum)
            marks += [
                Text(bar.title, inner, 8.5, GREY).at(x, y + 5),
                Text(f"{figure(bar.value)} / {bar.maximum}", inner, 9, bold=True, align=RIGHT).at(x, y + 4.5),
                box(x, y + 18, inner, 4, RULE, 2),
            ]
            marks += [box(x, y + 18, filled, 4, print_colour(fighter.colour), 2)] * bool(filled)
            y += 23
        notes = [pips.reading for pips in fighter.card.pips if pips.lasting]
        status = Text(
            " · ".join(notes + [chip.text for chip in fighter.card.chips if not chip.secret]), inner, 8.5, GREY
        )
        marks.append(status.at(x, y + 6))
        height = max(height, y + 6 + status.height + PAD - 2)
    frames = []
    for place, fighter in enumerate(fighters):
        left = place * (width + GAP)
        frames += [box(left, 0, width, height, WASH, 4), box(left, 0, width, 3, fighter.colour, 1.5)]
    return Block(height + GAP, frames + marks)


def _row(cells: list[str], width: float, head: bool = False) -> Block:
    first = 120.0
    each = (width - first) / (len(cells) - 1)
    size = 9 if len(cells) < 6 else 7.5
    texts = [
        Text(cells[0], first, 9, GREY),
        *(Text(cell, each - 5, size, bold=head, align=RIGHT) for cell in cells[1:]),
    ]
    height = max(text.height for text in texts) + 5
    marks = [text.at(first + 5 + (place - 1) * each if place else 0, 2.5) for place, text in enumerate(texts)]
    return Block(height, [*marks, box(0, height - 0.4, width, 0.4, INK if head else RULE)], keep_with_next=True)


def _entry(entry: Entry, width: float) -> Iterator[Block]:
    split = width * 0.5 if entry.working else width - 5
    said = Text(entry.spans, split - 15, 8.5)
    if said.lines > LINES_UNCUT and not entry.working:
        yield from (Block(said.leading, [said.at(5, 0, range(line, line + 1))]) for line in range(said.lines))
        return
    marks, height = [said.at(5, 2)], said.height
    if entry.working:
        working = Text(entry.working, width - split - 5, 8, GREY)
        marks.append(working.at(split, 2.5))
        height = max(height, working.height)
    yield Block(height + 4, marks)
