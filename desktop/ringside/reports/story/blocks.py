"""The design of a story on paper: prose in a book's type, with the rolls set small and grey between."""

from collections.abc import Iterator
from functools import partial

from ringside.engine.model.display import Span
from ringside.reports.story.parts import Rolled, Story, Written
from ringside.reports.typeset import (
    CENTRE,
    GREY,
    INK,
    RULE,
    Block,
    Printable,
    Text,
    box,
    leading_on,
    paragraph,
    print_colour,
)

PROSE, QUIET, INDENT = 11.0, 8.0, 12.0
MEASURE = 410.0  # a longer line of prose is hard to follow


def story_printable(story: Story) -> Printable:
    return Printable(partial(_blocks, story), story.credit)


def _blocks(story: Story, page_width: float) -> Iterator[Block]:
    yield Block(36)
    yield paragraph(
        Text(story.title, page_width, 24 if len(story.title) < 60 else 15, INK, True, CENTRE, serif=True), 6
    )
    yield paragraph(Text(story.byline, page_width, 9, GREY, align=CENTRE), 12)
    yield _rule(page_width)
    if story.result:
        yield from leading_on(_body(story, page_width))
        yield Block(18, keep_with_next=True)
        yield _rule(page_width)
        yield paragraph(Text(story.result, page_width, 13, INK, True, CENTRE, serif=True))
    else:
        yield from _body(story, page_width)


def _body(story: Story, page_width: float) -> Iterator[Block]:
    width = min(page_width, MEASURE)
    left = (page_width - width) / 2
    last: Written | Rolled | None = None
    for part in story.parts:
        if isinstance(part, Rolled):
            yield _rolled(part, left + 2 * INDENT, width - 2 * INDENT, above=5 if isinstance(last, Written) else 0)
        else:
            goes_on = isinstance(last, Written) and last.name == part.name and not part.passage.heading
            yield from _written(part, left, width, goes_on)
        last = part


def _rule(width: float) -> Block:
    return Block(14, [box(width / 2 - 30, 0, 60, 0.7, RULE)], keep_with_next=True)


def _rolled(part: Rolled, left: float, width: float, above: float) -> Block:
    text = Text(part.text, width, QUIET, GREY)
    return Block(above + text.height + 1.5, [text.at(left, above)])


def _written(part: Written, left: float, width: float, goes_on: bool) -> Iterator[Block]:
    if part.passage.heading:
        heading = Text(part.passage.heading, width, 14, bold=True, serif=True)
        yield Block(heading.height + 20, [heading.at(left, 18)], keep_with_next=True)
    yield Block(4 if goes_on else 8, keep_with_next=True)
    indent = INDENT if part.name else 0
    if part.name and not goes_on:
        name = Text([Span(part.name, part.colour, True)], width - indent, QUIET)
        yield Block(name.height + 1, [name.at(left + indent, 0)], keep_with_next=True)
    for place, words in enumerate(filter(str.strip, part.passage.text.splitlines())):
        text = Text(words, width - indent, PROSE, serif=True)
        for number in range(text.lines):
            above = 4 if place and not number else 0
            marks = [text.at(left + indent, above, range(number, number + 1))]
            if part.name:
                marks.append(box(left, 0, 1.5, above + text.leading, print_colour(part.colour)))
            # No page begins or ends with one line of a longer paragraph.
            stays_with_next = text.lines > 1 and number in (0, text.lines - 2)
            yield Block(above + text.leading, marks, stays_with_next)
