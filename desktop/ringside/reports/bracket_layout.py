"""Where the parts of a bracket go, for a screen or for paper."""

from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

from ringside.storage.results.bouts import Bout, Side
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
    """Wider than the room, if it has to be."""
    if not drawn.has_final:
        measures = measures._replace(champion=0)
    columns = len(drawn.rounds)
    gaps = columns if measures.champion else columns - 1
    width = (room - measures.champion - gaps * measures.across) / columns
    width = max(measures.narrowest, min(measures.widest, width))
    height = len(next(iter(drawn.rounds.values()))) * (measures.height + measures.down) - measures.down
    if measures.champion:
        height = max(height, measures.champion * 1.5)  # for the portrait, and the name under it
    headings, rounds = [], []
    for number, (title, bouts) in enumerate(drawn.rounds.items()):
        x, span = number * (width + measures.across), (height + measures.down) / len(bouts)
        top = measures.heading + (span - measures.down - measures.height) / 2
        headings.append((title, Area(x, 0, width, measures.heading)))
        rounds.append([(bout, Area(x, top + span * place, width, measures.height)) for place, bout in enumerate(bouts)])
    links = []
    for earlier, later in pairwise(rounds):
        for place, (bout, start) in enumerate(earlier):
            end = later[place // 2][1]
            bend = end.x - measures.across / 2
            points = [(start.x + width, start.middle), (bend, start.middle), (bend, end.middle), (end.x, end.middle)]
            links.append(Link(points, bout.winner))
    final, last = rounds[-1][0]
    right, champion = last.x + width, None
    if measures.champion:
        side = measures.champion * 0.72
        champion = Area(right + measures.across + (measures.champion - side) / 2, last.middle - side / 2, side, side)
        links.append(Link([(right, last.middle), (champion.x - 4, last.middle)], final.winner))
        right += measures.across + measures.champion
    return Layout(right, measures.heading + height, headings, [each for one in rounds for each in one], links, champion)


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
