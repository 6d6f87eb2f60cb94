"""A knockout or a round robin as it stands."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from ringside.engine.model.text import listed
from ringside.storage.matches.match_header import MatchHeader
from ringside.storage.records.tournament import Tournament
from ringside.storage.results.bouts import Bout, Side, Stage, bout_between
from ringside.storage.results.faces import Faces
from ringside.storage.results.places import score_text, shared_places

_ROUNDS = {2: ("Final", "Final"), 4: ("Semi-finals", "Semi-final"), 8: ("Quarter-finals", "Quarter-final")}
_Billed = dict[str, list[MatchHeader]]  # by bout


class Placing(Struct, frozen=True):
    place: int
    side: Side
    won: int
    lost: int
    drawn: int

    @property
    def points(self) -> float:
        return self.won + self.drawn / 2

    @property
    def score(self) -> str:
        return score_text(self.won, self.lost, self.drawn)


class Bracket(Struct, frozen=True):
    tournament: Tournament
    sides: list[Side]  # top seed first
    rounds: dict[str, list[Bout]]
    table: list[Placing]  # of a round robin, best first
    champions: list[Side]  # several if a round robin ends level
    has_final: bool = True  # a part of a knockout may not

    @property
    def bouts(self) -> list[Bout]:
        return [bout for bouts in self.rounds.values() for bout in bouts]

    @property
    def finished(self) -> bool:
        return all(bout.settled for bout in self.bouts)

    @property
    def outcome(self) -> str:
        """Empty while it goes on."""
        names = listed(side.name for side in self.champions)
        cup = self.tournament.name if self.tournament.title.strip() else "the tournament"
        if len(self.champions) > 1:
            return f"{names} share first place in {cup}"
        if self.champions and len(self.champions[0].faces) > 1:
            return f"{names} win {cup}"
        if self.champions:
            return f"{names} wins {cup}"
        return f"Nobody wins {cup}" if self.finished else ""

    @property
    def tie_break(self) -> str:
        """A sentence, if it decides a place."""
        staying = [each for each in self.table if not each.side.withdrawn]
        if any(one.points == other.points and one.place != other.place for one, other in pairwise(staying)):
            return "Those level on points are placed by their bouts with each other."
        return ""

    def bout(self, key: str) -> Bout | None:
        return next((bout for bout in self.bouts if bout.key == key), None)

    def around(self, fighter_key: str) -> Bracket:
        """The part that a fighter reached, small enough for a corner of a page: two rounds, or five places."""
        if self.table:
            index = next(n for n, each in enumerate(self.table) if each.side.has(fighter_key))
            first = max(0, min(index - 2, len(self.table) - 5))
            return replace(self, table=self.table[first : first + 5])
        rounds = list(self.rounds.items())
        number, place = max(
            (number, place)
            for number, (_, bouts) in enumerate(rounds)
            for place, bout in enumerate(bouts)
            if any(side.has(fighter_key) for side in bout.present)
        )
        if number == 0 and len(rounds) > 1:
            number, place = 1, place // 2
        title, bouts = rounds[number]
        shown = {title: [bouts[place]]}
        if number:
            title, bouts = rounds[number - 1]
            shown = {title: bouts[2 * place : 2 * place + 2], **shown}
        return replace(self, rounds=shown, has_final=number == len(rounds) - 1)


def bracket(cup: Tournament, matches: Sequence[MatchHeader], faces: Faces) -> Bracket:
    """`matches` are those billed for it, oldest first."""
    billed: _Billed = {}
    for header in matches:
        billed.setdefault(header.billing.bout, []).append(header)
    sides = [
        Side(seed, faces.of_entrant(entrant, matches), seed in cup.withdrawn)
        for seed, entrant in enumerate(cup.entrants)
    ]
    if cup.kind == "knockout":
        return _knockout(cup, sides, billed)
    return _round_robin(cup, sides, billed)


def _knockout(cup: Tournament, sides: list[Side], billed: _Billed) -> Bracket:
    seeds = [0]
    while len(seeds) < len(sides):  # the top seeds meet last, and get the byes
        seeds = [each for seed in seeds for each in (seed, 2 * len(seeds) - 1 - seed)]
    left = [sides[seed] if seed < len(sides) else None for seed in seeds]
    known = [True] * len(left)  # otherwise an empty place waits for a winner
    rounds: dict[str, list[Bout]] = {}
    while len(left) > 1:
        title, name = _ROUNDS.get(len(left), (f"Round of {len(left)}",) * 2)
        bouts = []
        for top in range(0, len(left), 2):
            key, one, other = cup.bout_key(len(rounds) + 1, top // 2 + 1), left[top], left[top + 1]
            if one and other:
                bouts.append(bout_between(cup, key, name, one, other, billed.get(key, ())))
            elif not (known[top] and known[top + 1]):
                bouts.append(Bout(key, name, (one, other), Stage.WAITING))
            elif (alone := one or other) and not alone.withdrawn:
                bouts.append(Bout(key, name, (one, other), Stage.BYE, alone))
            else:
                bouts.append(Bout(key, name, (one, other), Stage.STRUCK))
        rounds[title] = bouts
        left, known = [bout.winner for bout in bouts], [bout.settled for bout in bouts]
    return Bracket(cup, sides, rounds, [], [side for side in left if side])


def _pairings(sides: list[Side]) -> Iterator[list[tuple[Side | None, Side | None]]]:
    """The circle method: one stays, and the rest move round."""
    circle: list[Side | None] = list(sides)
    if len(circle) % 2:
        circle.append(None)
    for _ in circle[1:]:
        yield list(zip(circle[: len(circle) // 2], reversed(circle), strict=False))
        circle.insert(1, circle.pop())


def _round_robin(cup: Tournament, sides: list[Side], billed: _Billed) -> Bracket:
    rounds: dict[str, list[Bout]] = {}
    for number, pairs in enumerate(_pairings(sides), 1):
        title = f"Round {number}"
        rounds[title] = []
        for place, (one, other) in enumerate(pairs, 1):
            if one and other:
                key = cup.bout_key(number, place)
                rounds[title].append(bout_between(cup, key, title, one, other, billed.get(key, ())))
    bouts = [bout for each in rounds.values() for bout in each]
    table = _table(sides, [bout for bout in bouts if bout.winner or bout.stage is Stage.DRAWN])
    champions = []
    if all(bout.settled for bout in bouts):
        champions = [each.side for each in table if each.place == 1 and each.points and not each.side.withdrawn]
    return Bracket(cup, sides, rounds, table, champions)


def _table(sides: list[Side], counted: list[Bout]) -> list[Placing]:
    """By points, and then by the points taken from others who are level. Whoever withdrew comes last."""
    own: dict[int, list[Bout]] = {side.seed: [] for side in sides}
    for bout in counted:
        for side in bout.present:
            own[side.seed].append(bout)
    points = {side.seed: (not side.withdrawn, _placing(0, side, own[side.seed]).points) for side in sides}

    def score(side: Side) -> tuple[bool, float, float]:
        level = [bout for bout in own[side.seed] if len({points[each.seed] for each in bout.present}) == 1]
        return *points[side.seed], _placing(0, side, level).points

    ranked = sorted(sides, key=score, reverse=True)
    places = shared_places([score(side) for side in ranked])
    return [_placing(place, side, own[side.seed]) for place, side in zip(places, ranked, strict=True)]


def _placing(place: int, side: Side, bouts: list[Bout]) -> Placing:
    won, drawn = sum(bout.winner is side for bout in bouts), sum(bout.winner is None for bout in bouts)
    return Placing(place, side, won, len(bouts) - won - drawn, drawn)
