"""Character sheets and rules cards on paper. Limits and private notes never come here."""

from collections.abc import Iterator
from functools import partial

from msgspec import Struct

from ringside.engine.game.game import AnyGame
from ringside.engine.model.display import Section, Span
from ringside.engine.model.text import shortened
from ringside.reports.parts.figures import figure_boxes
from ringside.reports.parts.pencil import tick_boxes, track_blocks
from ringside.reports.typeset import (
    GREY,
    INK,
    Block,
    Mark,
    Printable,
    Text,
    box,
    heading,
    outline,
    paragraph,
    portrait,
    print_colour,
    table,
)

MOST_PROSE = 600  # characters of appearance, and of style
PORTRAIT, GAP = 80.0, 8.0
_RESULTS = Section("Record", head=("Date", "Against", "Result"), shares=(16, 42, 42), rows=[("", "", "")] * 2)


class Identity(Struct, frozen=True):
    name: str
    pronouns: str
    player: str
    colour: str
    picture: bytes
    appearance: str
    style: str
    record: str = ""


def character_sheet(game: AnyGame, identity: Identity, sheet: Struct) -> Printable:
    return Printable(
        partial(_sheet, game, identity, [each.worded() for each in game.presentation.printed_sheet(sheet)]),
        game.info.credit,
        one_page=True,
    )


def blank_sheet(game: AnyGame) -> Printable:
    return Printable(
        partial(_sheet, game, None, [each.worded() for each in game.presentation.printed_sheet(None)]),
        game.info.credit,
        one_page=True,
    )


def rules_card(game: AnyGame) -> Printable:
    return Printable(partial(_card, game), game.info.credit, one_page=True)


def _sheet(game: AnyGame, identity: Identity | None, sections: list[Section], width: float) -> Iterator[Block]:
    yield _named(game, identity, width) if identity else _unnamed(game, width)
    yield Block(2, [box(0, 0, width, 2, print_colour(identity.colour) if identity else INK)])
    for section in sections:
        yield from _section(section, width)
    yield from _section(_RESULTS, width)


def _card(game: AnyGame, width: float) -> Iterator[Block]:
    yield paragraph(Text("Rules card", width, 9.5, GREY), after=0)
    yield paragraph(Text(game.info.title, width, 22, bold=True))
    yield paragraph(Text("For consenting adults. Anyone can stop play with the X-card, at no cost.", width, 9, GREY), 6)
    yield Block(2, [box(0, 0, width, 2, INK)])
    for section in map(Section.worded, game.presentation.rules_card()):
        yield from _section(section, width)


def _named(game: AnyGame, who: Identity, width: float) -> Block:
    left, room = PORTRAIT + 14, width - PORTRAIT - 14
    about = " · ".join(filter(None, (who.pronouns.strip(), who.player.strip() and f"Played by {who.player}")))
    texts = [Text(f"{game.info.title} character sheet", room, 9.5, GREY)]
    texts.append(Text(shortened(who.name, 80), room, 22 if len(who.name) < 30 else 14, bold=True))
    if about:
        texts.append(Text(shortened(about, 180), room, 9.5, GREY))
    if who.record:
        texts.append(Text([Span("Record. ", strong=True), Span(who.record)], room, 8.5))
    for title, prose in (("Appearance", who.appearance), ("Style", who.style)):
        if words := shortened(" ".join(prose.split()), MOST_PROSE):
            texts.append(Text([Span(f"{title}. ", strong=True), Span(words)], room, 8.5))
    marks, y = portrait(0, 0, PORTRAIT, who.name, who.colour, who.picture), 0.0
    for text in texts:
        marks.append(text.at(left, y))
        y += text.height + 2
    return Block(max(y, PORTRAIT) + 10, marks)


def _unnamed(game: AnyGame, width: float) -> Block:
    left, room = PORTRAIT + 14, width - PORTRAIT - 14
    marks = [
        outline(0, 0, PORTRAIT, PORTRAIT, 11),
        Text(f"{game.info.title} character sheet", room, 11, bold=True).at(left, 0),
    ]
    for line, titles in enumerate((("Name",), ("Pronouns", "Player"), ("Appearance",), ("Style",))):
        each, y = (room + GAP) / len(titles), 18 + 17 * line
        for place, title in enumerate(titles):
            x = left + place * each
            marks += [Text(title, each, 8, GREY).at(x, y), box(x, y + 12, each - GAP, 0.5, GREY)]
    return Block(PORTRAIT + 10, marks)


def _section(section: Section, width: float) -> Iterator[Block]:
    yield heading(section.title, width, above=6)
    if section.figures:
        yield figure_boxes(section.figures, width)
    if section.figures and section.tracks:
        yield Block(4)
    for track in section.tracks:
        yield from track_blocks(track, width)
    if section.boxes:
        yield tick_boxes(section.boxes)
    ticks = list(section.ticks.items())
    for first in range(0, len(ticks), across := 5 if len(ticks) == 5 else 4):
        yield _ticks(ticks[first : first + across], width / across)
    yield from table(section.head, section.shares, section.rows, width)
    if section.note:
        alone = not (section.figures or section.ticks or section.rows or section.tracks)
        note = Text(section.note, width, 9 if alone else 8, INK if alone else GREY)
        yield Block(note.height + 4, [note.at(0, 0 if alone else 4)])


def _ticks(ticks: list[tuple[str, bool]], each: float) -> Block:
    marks: list[Mark] = []
    for place, (title, ticked) in enumerate(ticks):
        x = place * each
        marks += [outline(x, 1.5, 10, 10, 2), Text(title, each - 16, bold=ticked).at(x + 15, 0.5)]
        if ticked:
            marks.append(box(x + 2, 3.5, 6, 6, INK, 1))
    return Block(18, marks)
