"""The design of a match summary: its parts, top to bottom."""

from collections.abc import Iterator
from functools import partial

from ringside.engine.model.display import Span
from ringside.engine.model.text import figure, shortened
from ringside.engine.presentation.log import Entry
from ringside.reports.moments import Moment
from ringside.reports.parts.charts import chance_chart, gauge_charts, numbered_dot, stroke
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
    banner,
    box,
    heading,
    leading_on,
    masthead,
    paragraph,
    portrait,
    print_colour,
)

GAP, PAD = 10.0, 10.0
LINES_UNCUT = 20  # only a note this long may run over a page break


def printables(summary: Summary, log: bool = True) -> list[Printable]:
    """Page one stands alone."""
    front = Printable(partial(_front, summary), summary.credit, one_page=True)
    if log and summary.rounds:
        return [front, Printable(partial(_log, summary), summary.credit)]
    return [front]


def _front(summary: Summary, width: float) -> Iterator[Block]:
    yield from masthead(summary.subtitle, summary.title, width)
    yield banner(summary.result, width, " ".join(summary.news))
    yield Block(GAP)
    across = 3 if len(summary.fighters) in (3, 5, 6) else 2
    for first in range(0, len(summary.fighters), across):
        yield _cards(summary.fighters[first : first + across], first, (width + GAP) / across - GAP)
    yield paragraph(Text([Span("Terms. ", strong=True), Span(" · ".join(summary.terms))], width, 8.5), 2)
    if summary.changed_rules:
        yield paragraph(Text("Changed from the defaults. " + "; ".join(summary.changed_rules) + ".", width, 8, GREY))
    if summary.chances:
        yield Block(6, spreads=True)
        yield chance_chart(summary, summary.chances, width, 62)
    if summary.courses:
        yield Block(4, spreads=True)
        yield gauge_charts(summary, width, 46 if summary.chances else 84)
    if summary.moments:
        yield heading("Key moments", width, above=4)
    for number, moment in enumerate(summary.moments, 1):
        yield _moment(number, f"{summary.round_name} {moment.round}", moment, width)
    if summary.best_moves:
        yield heading("Best moves", width, above=6)
    for sentence in summary.best_moves:
        yield paragraph(Text(sentence, width, 8.5), 2)
    if summary.fighters and summary.fighters[0].statistics:
        yield heading("Statistics", width, above=8)
        yield _row(["", *(shortened(fighter.name) for fighter in summary.fighters)], width, head=True)
        for title in summary.fighters[0].statistics:
            yield _row([title, *(fighter.statistics[title] for fighter in summary.fighters)], width)


def _moment(number: int, when: str, moment: Moment, width: float) -> Block:
    said, aside = Text(moment.spans, width * 0.7 - 68, 8.5), Text(moment.aside, width * 0.29, 8, GREY, align=RIGHT)
    marks = [Text(when, 52, 8.5, GREY).at(15, 0), said.at(68, 0), aside.at(width * 0.71, 0.5)]
    return Block(max(said.height, aside.height) + 2, [*numbered_dot(5, 5.5, number), *marks])


def _log(summary: Summary, width: float) -> Iterator[Block]:
    yield heading("Match log", width, above=0)
    for each in summary.rounds:
        yield Block(
            21, [box(0, 4, width, 15, WASH, 2), Text(each.title, width, 8.5, bold=True).at(5, 6)], keep_with_next=True
        )
        blocks: list[Block] = []
        for told in each.told:
            blocks += _narration(told, width) if isinstance(told, str) else _entry(told, width)
        yield from leading_on(blocks) if each.standings else blocks
        if each.standings:
            standings = Text(each.standings, width - 10, 7.5, GREY)
            yield Block(standings.height + 6, [box(5, 1, width - 10, 0.4, RULE), standings.at(5, 3)])


def _narration(text: str, width: float) -> Iterator[Block]:
    for part in filter(str.strip, text.splitlines()):
        said = Text(part, width - 40, 9)
        for number in range(said.lines):  # prose may run over a page break
            yield Block(said.leading, [box(12, 0, 1.5, said.leading, GREY), said.at(20, 0, range(number, number + 1))])
        yield Block(3)


def _cards(fighters: list[FighterSummary], first_seat: int, width: float) -> Block:
    marks: list[Mark] = []
    inner, height, side = width - 2 * PAD, 0.0, 44.0 if width > 200 else 30.0
    for place, fighter in enumerate(fighters):
        x, y, room = place * (width + GAP) + PAD, PAD + 1, inner - side - 8
        marks += portrait(x, y, side, fighter.name, fighter.colour, fighter.picture)
        for text in (
            Text(fighter.name, room, 12 if len(fighter.name) < 30 else 8, bold=True),
            Text(fighter.caption, room, 8, GREY),
        ):
            marks.append(text.at(x + side + 8, y))
            y += text.height
        if fighter.card.bars:  # their key on the charts
            marks.append(stroke([(x + side + 8, y + 4), (x + side + 44, y + 4)], first_seat + place, fighter.colour))
        y = max(y + 5, PAD + 1 + side)
        for bar in fighter.card.bars:
            filled = inner * max(0, bar.value) / max(1, bar.maximum)
            marks += [
                Text(bar.title, inner, 8.5, GREY).at(x, y + 5),
                Text(f"{figure(bar.value)} / {bar.maximum}", inner, 9, bold=True, align=RIGHT).at(x, y + 4.5),
                box(x, y + 18, inner, 4, RULE, 2),
            ]
            if filled:
                marks.append(box(x, y + 18, filled, 4, print_colour(fighter.colour), 2))
            y += 23
        notes = [pips.reading for pips in fighter.card.pips if pips.lasting]
        status = Text(" · ".join(notes + [chip.text for chip in fighter.card.chips]), inner, 8.5, GREY)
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
    size = 8.5 if len(cells) < 6 else 7
    texts = [
        Text(cells[0], first, 8.5, GREY),
        *(Text(cell, each - 5, size, bold=head, align=RIGHT) for cell in cells[1:]),
    ]
    height = max(text.height for text in texts) + 3.5
    marks = [text.at(first + 5 + (place - 1) * each if place else 0, 1.5) for place, text in enumerate(texts)]
    return Block(height, [*marks, box(0, height - 0.4, width, 0.4, INK if head else RULE)])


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
