"""A tournament on paper."""

from collections.abc import Iterator

from ringside.reports.parts.figures import GOLD, Pictures, faces_at, faces_table, faces_width, honour_banner
from ringside.reports.records.bracket_layout import Area, Measures, knockout_layout, remark, rounds_layout
from ringside.reports.terms import tournament_terms
from ringside.reports.typeset import (
    GREY,
    INK,
    RIGHT,
    RULE,
    WASH,
    Block,
    Mark,
    Text,
    box,
    heading,
    line,
    one_line,
    outline,
)
from ringside.storage.results.bouts import Bout
from ringside.storage.results.bracket import Bracket

_ROOMY = Measures(height=48, narrowest=60, widest=240, across=20, down=8, heading=15, champion=0)
_TIGHT = _ROOMY._replace(height=26, across=10, down=3)
_ROUND = _ROOMY._replace(height=36, narrowest=150, down=6)


def champion_banner(drawn: Bracket, width: float, pictures: Pictures) -> Block:
    faces = [face for side in drawn.champions for face in side.faces]
    side = 72 if len(faces) < 3 else 48
    return honour_banner(faces, "Champion", drawn.outcome, _way_to_it(drawn), width, pictures, side)


def tournament_blocks(drawn: Bracket, width: float, pictures: Pictures) -> Iterator[Block]:
    cup = drawn.tournament
    yield heading(cup.name, width, above=10)
    yield Block((terms := Text(tournament_terms(cup), width, 8.5, GREY)).height + 2, [terms.at(0, -4)], True)
    if cup.kind == "knockout":
        yield _tree(drawn, width, pictures)
        return
    rows = []
    for each in drawn.table:
        name = f"{each.side.name} (withdrew)" if each.side.withdrawn else each.side.name
        cells = (each.place, name, each.won, each.lost, each.drawn, f"{each.points:g}")
        rows.append((each.side.faces, list(map(str, cells))))
    head = ("Place", "Entrant", "Won", "Lost", "Drawn", "Points")
    yield from faces_table(head, (8, 52, 10, 10, 10, 10), rows, width, pictures, named=1)
    yield Block(14 if drawn.tie_break else 4, [Text(drawn.tie_break, width, 7.5, GREY).at(0, 3)])
    rounds = list(drawn.rounds.items())
    abreast = int((width + _ROUND.down) // (_ROUND.narrowest + _ROUND.down)) if len(drawn.sides) <= 8 else 1
    for first in range(0, len(rounds), abreast):
        shown = dict(rounds[first : first + abreast])
        # A last, short row keeps the width of the others.
        room = width if abreast == 1 else (width + _ROUND.down) * len(shown) / min(abreast, len(rounds)) - _ROUND.down
        layout = rounds_layout(shown, room + 0.01, _ROUND)
        marks = [Text(title, area.width, 8, GREY).at(area.x, area.y + 3) for title, area in layout.headings]
        for bout, area in layout.bouts:
            marks += _bout(bout, area, pictures)
        yield Block(layout.height + 3, marks)


def _way_to_it(drawn: Bracket) -> str:
    if drawn.table:
        return f"{drawn.table[0].score} in a round robin of {len(drawn.sides)}"
    final = drawn.bouts[-1]
    return f"The final: {final.title}. {final.verdict}."


def _tree(drawn: Bracket, width: float, pictures: Pictures) -> Block:
    layout = knockout_layout(drawn, width, _ROOMY if len(drawn.sides) <= 16 else _TIGHT)
    marks: list[Mark] = []
    for link in layout.links:
        won = link.carries in drawn.champions
        marks.append(line(link.points, GOLD if won else GREY, 1.5 if won else 0.5))
    marks += [Text(title, area.width, 8, GREY).at(area.x, 0) for title, area in layout.headings]
    for bout, area in layout.bouts:
        marks += _bout(bout, area, pictures)
    return Block(layout.height + 4, marks)


def _bout(bout: Bout, area: Area, pictures: Pictures) -> list[Mark]:
    """One still to play has room for a pencil."""
    half = area.height / 2
    size, side = (9, 17.0) if half > 20 and area.width > 130 else (7.5, min(13, half - 3))
    if any(len(each.faces) > 1 for each in bout.present):
        size = 7.5
    marks = [box(*area, WASH, 4) if bout.settled else outline(*area, 4)]
    marks.append(box(area.x + 4, area.middle - 0.2, area.width - 8, 0.4, RULE))
    for place, entrant in enumerate(bout.sides):
        middle, won = area.y + half * (place + 0.5), entrant is not None and entrant is bout.winner
        note = remark(bout, place)
        said = one_line(note, area.width * 0.36, size - 2, GREY, align=RIGHT)
        if entrant:
            left = area.x + 7 + faces_width(side, entrant.faces)
            room, ink = area.x + area.width - left - 7, GREY if bout.settled and not won else INK
            names = [entrant.name]
            if len(entrant.faces) == 2 and half > 17:
                names = [face.name for face in entrant.faces]
            if len(note) > 3 and Text(max(names, key=len), room - said.natural_width, size * 0.85, bold=won).lines > 1:
                said = Text("", room)  # the name matters more
            marks += faces_at(area.x + 4, middle - side / 2, side, entrant.faces, pictures)
            for number, name in enumerate(names):
                top = middle - size * 0.66 * len(names) + size * 1.25 * number
                marks.append(one_line(name, room - said.natural_width, size, ink, won).at(left, top))
        marks.append(said.at(area.x + area.width * 0.64 - 5, middle - (size - 2) * 0.66))
    return marks
