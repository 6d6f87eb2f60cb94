"""Where the parts of a bracket go, for a screen or for paper."""

from collections.abc import Mapping
from itertools import count
from typing import NamedTuple

from ringside.storage.results.bouts import Bout, Side, Stage
from ringside.storage.results.bracket import Bracket


class Measures(NamedTuple):
    height: float  # of a bout
    narrowest: float
    widest: float
    across: float  # between rounds
    down: float  # between bouts
    heading: float
    champion: float  # the width of their column; 0 for none


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def middle(self) -> float:
        return self.y + self.height / 2


class Link(NamedTuple):
    points: list[tuple[float, float]]
    carries: Side | None  # the winner who goes along it


class Layout(NamedTuple):
    width: float
    height: float
    headings: list[tuple[str, Area]]
    bouts: list[tuple[Bout, Area]]
    links: list[Link]
    champion: Area | None  # a square for their portrait


def knockout_layout(drawn: Bracket, room: float, measures: Measures) -> Layout:
    """Wider than the room, if it has to be. Whoever has a bye at the start first appears in their second round."""
    if not drawn.has_final:
        measures = measures._replace(champion=0)
    titles, rounds = list(drawn.rounds), list(drawn.rounds.values())
    rows = _rows(rounds)
    first = min(number for number, _ in rows)
    columns = len(rounds) - first
    gaps = columns if measures.champion else columns - 1
    width = (room - measures.champion - gaps * measures.across) / columns
    width = max(measures.narrowest, min(measures.widest, width))
    pitch = measures.height + measures.down
    tree = (max(rows.values()) + 1) * pitch - measures.down
    height = max(tree, measures.champion * 1.45)  # for the portrait, and the name under it
    top = measures.heading + (height - tree) / 2
    lefts = {number: (number - first) * (width + measures.across) for number in range(first, len(rounds))}
    areas = {key: Area(lefts[key[0]], top + row * pitch, width, measures.height) for key, row in sorted(rows.items())}
    links = []
    for (number, place), start in areas.items():
        if end := areas.get((number + 1, place // 2)):
            bend = end.x - measures.across / 2
            points = [(start.x + width, start.middle), (bend, start.middle), (bend, end.middle), (end.x, end.middle)]
            links.append(Link(points, rounds[number][place].winner))
    last = areas[len(rounds) - 1, 0]
    right, champion = last.x + width, None
    if measures.champion:
        side = measures.champion * 0.72
        champion = Area(right + measures.across + (measures.champion - side) / 2, last.middle - side / 2, side, side)
        links.append(Link([(right, last.middle), (champion.x - 4, last.middle)], rounds[-1][0].winner))
        right += measures.across + measures.champion
    headings = [(titles[number], Area(x, 0, width, measures.heading)) for number, x in lefts.items()]
    bouts = [(rounds[number][place], area) for (number, place), area in areas.items()]
    return Layout(right, measures.heading + height, headings, bouts, links, champion)


def _rows(rounds: list[list[Bout]]) -> dict[tuple[int, int], float]:
    """By round and place, how far down each bout is: midway between those that lead to it, or in a row of its own."""
    rows: dict[tuple[int, int], float] = {}
    free = count()

    def put(number: int, place: int) -> float:
        feeding = []
        if number:
            earlier = (2 * place, 2 * place + 1)
            feeding = [
                put(number - 1, each) for each in earlier if number > 1 or rounds[0][each].stage is not Stage.BYE
            ]
        rows[number, place] = sum(feeding) / len(feeding) if feeding else next(free)
        return rows[number, place]

    put(len(rounds) - 1, 0)
    return rows


def rounds_layout(rounds: Mapping[str, list[Bout]], room: float, measures: Measures) -> Layout:
    """A round robin's rounds side by side, wrapping. A single round has its bouts side by side instead."""
    gap = measures.down
    across = max(1, int((room + gap) // (measures.narrowest + gap)))
    groups = list(rounds.items())
    if len(groups) == 1:
        title, bouts = groups[0]
        groups = [("" if first else title, bouts[first::across]) for first in range(min(across, len(bouts)))]
    across = min(across, len(groups))
    width = min(measures.widest, (room + gap) / across - gap)
    pitch = measures.heading + max(len(bouts) for _, bouts in groups) * (measures.height + gap)
    headings, placed = [], []
    for number, (title, bouts) in enumerate(groups):
        x, y = number % across * (width + gap), number // across * pitch
        headings.append((title, Area(x, y, width, measures.heading)))
        for place, bout in enumerate(bouts):
            placed.append(
                (bout, Area(x, y + measures.heading + place * (measures.height + gap), width, measures.height))
            )
    height = max(area.y + area.height for _, area in placed)
    return Layout(across * (width + gap) - gap, height, headings, placed, [], None)


def remark(bout: Bout, place: int) -> str:
    """What stands beside a bout's first or second side."""
    side = bout.sides[place]
    if side and bout.best_of > 1 and any(bout.score) and (bout.playable or max(bout.score) * 2 > bout.best_of):
        return str(bout.score[place])
    if bout.winner:
        if side is bout.winner:
            return bout.note
        return "Withdrew" if side and side.withdrawn and not any(bout.score) else ""
    return bout.note if place == 0 else ""
