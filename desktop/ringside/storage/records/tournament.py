"""Knockouts and round robins. Only the entrants and walkovers are stored; all else follows from the matches."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal

from msgspec import Meta, Struct

from ringside.engine.model.state import DRAW
from ringside.storage.matches.match_header import MatchHeader

MOST_ENTRANTS = 32
KINDS = {"knockout": "Knockout", "roundrobin": "Round robin"}


RosterId = Annotated[str, Meta(pattern=r"^[^/\\:.][^/\\:]{0,79}$")]  # it names a file


class Entrant(Struct, frozen=True):
    """A fighter, or a team."""

    name: Annotated[str, Meta(max_length=400)]
    fighters: Annotated[tuple[RosterId, ...], Meta(min_length=1, max_length=3)]


class Tournament(Struct, frozen=True):
    id: str
    kind: Literal["knockout", "roundrobin"]
    game: str
    entrants: Annotated[tuple[Entrant, ...], Meta(min_length=2, max_length=MOST_ENTRANTS)]  # top seed first
    walkovers: dict[str, int] = {}  # by bout, the entrant who goes through


class Bout(Struct, frozen=True):
    key: str
    sides: tuple[Entrant | None, Entrant | None]  # None is a bye, or a winner still to come
    winner: Entrant | None = None
    note: str = ""
    match: MatchHeader | None = None
    settled: bool = False

    @property
    def title(self) -> str:
        return " vs ".join(side.name for side in self.sides if side)

    @property
    def verdict(self) -> str:
        return f"Walkover for {self.winner.name}" if self.winner and self.note == "Walkover" else self.note or "To play"

    @property
    def playable(self) -> bool:
        return all(self.sides) and not self.settled


class Bracket(Struct, frozen=True):
    rounds: dict[str, list[Bout]]
    table: list[tuple[Entrant, int, int, int]]  # of a round robin: won, lost and drawn, best first
    champions: list[Entrant]  # several if a round robin ends level


def bracket(tournament: Tournament, headers: Iterable[MatchHeader]) -> Bracket:
    played: dict[str, list[MatchHeader]] = {}
    for header in sorted(headers, key=lambda each: (each.created, each.updated)):
        played.setdefault(header.billing.bout, []).append(header)
    return (_knockout if tournament.kind == "knockout" else _round_robin)(tournament, played)


def _bout(
    tournament: Tournament, played: dict[str, list[MatchHeader]], place: str, one: Entrant, other: Entrant
) -> Bout:
    key, sides = f"{tournament.id}-{place}", (one, other)
    # A match between others is left over from before an earlier result was changed.
    fitting = [
        each
        for each in played.get(key, ())
        if {one.fighters[0], other.fighters[0]} <= {seat.id for seat in each.fighters}
    ]
    match = fitting[-1] if fitting else None
    for side in sides:
        if tournament.walkovers.get(key) == tournament.entrants.index(side):
            return Bout(key, sides, side, "Walkover", match, True)
    if not match:
        return Bout(key, sides)
    won = {seat.id for seat in match.fighters if seat.outcome == "won"}
    winner = next((side for side in sides if won & set(side.fighters)), None)
    drawn = match.method == DRAW and tournament.kind == "roundrobin"
    return Bout(key, sides, winner, match.worded_result, match, bool(winner) or drawn)


def _knockout(tournament: Tournament, played: dict[str, list[MatchHeader]]) -> Bracket:
    seeds = [0]
    while len(seeds) < len(tournament.entrants):  # the top seeds meet last, and get the byes
        seeds = [each for seed in seeds for each in (seed, 2 * len(seeds) - 1 - seed)]
    left = [tournament.entrants[seed] if seed < len(tournament.entrants) else None for seed in seeds]
    rounds: dict[str, list[Bout]] = {}
    while len(left) > 1:
        bouts = []
        for number, (one, other) in enumerate(zip(left[::2], left[1::2], strict=True), 1):
            if one and other:
                bouts.append(_bout(tournament, played, f"{len(rounds) + 1}-{number}", one, other))
            else:
                bouts.append(Bout("", (one, other)) if rounds else Bout("", (one, other), one, "Bye", settled=True))
        rounds[{2: "Final", 4: "Semi-finals", 8: "Quarter-finals"}.get(len(left), f"Round of {len(left)}")] = bouts
        left = [bout.winner for bout in bouts]
    return Bracket(rounds, [], list(filter(None, left)))


def _pairings(entrants: tuple[Entrant, ...]) -> Iterator[list[tuple[Entrant | None, Entrant | None]]]:
    """The circle method: one stays, and the rest move round."""
    circle: list[Entrant | None] = [*entrants, *[None] * (len(entrants) % 2)]
    for _ in circle[1:]:
        yield list(zip(circle[: len(circle) // 2], reversed(circle), strict=False))
        circle.insert(1, circle.pop())


def _round_robin(tournament: Tournament, played: dict[str, list[MatchHeader]]) -> Bracket:
    rounds = {
        f"Round {number}": [
            _bout(tournament, played, f"{number}-{place}", one, other)
            if one and other
            else Bout("", (one or other, None), note="Bye", settled=True)
            for place, (one, other) in enumerate(pairs, 1)
        ]
        for number, pairs in enumerate(_pairings(tournament.entrants), 1)
    }
    bouts = [bout for each in rounds.values() for bout in each if bout.key]
    table = []
    for entrant in tournament.entrants:
        winners = [bout.winner for bout in bouts if bout.settled and entrant in bout.sides]
        won, drawn = winners.count(entrant), winners.count(None)
        table.append((entrant, won, len(winners) - won - drawn, drawn))
    points = {entrant: 2 * won + drawn for entrant, won, _, drawn in table}

    def rank(entrant: Entrant) -> tuple[int, int]:
        """Those level on points are parted by their wins over each other."""
        level = (bout for bout in bouts if all(side and points[side] == points[entrant] for side in bout.sides))
        return points[entrant], sum(bout.winner == entrant for bout in level)

    ranks = {entrant: rank(entrant) for entrant in tournament.entrants}
    table.sort(key=lambda line: ranks[line[0]], reverse=True)
    best = [entrant for entrant, *_ in table if ranks[entrant] == max(ranks.values())]
    return Bracket(rounds, table, best if all(bout.settled for bout in bouts) else [])
