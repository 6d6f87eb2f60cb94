"""One bout of a tournament, as its matches and the GM's rulings leave it."""

from collections.abc import Sequence
from enum import Enum, auto

from msgspec import Struct
from msgspec.structs import replace

from ringside.engine.model.state import DRAW, NO_CONTEST
from ringside.storage.matches.match_header import MatchHeader
from ringside.storage.records.tournament import Tournament
from ringside.storage.results.faces import Face, names_of


class Side(Struct, frozen=True):
    seed: int  # counted from 0
    faces: tuple[Face, ...]
    withdrawn: bool = False

    @property
    def name(self) -> str:
        return names_of(self.faces)

    def has(self, fighter_key: str) -> bool:
        return any(face.key == fighter_key for face in self.faces)


class Stage(Enum):
    WAITING = auto()  # for an earlier bout
    OPEN = auto()
    BYE = auto()
    WON = auto()
    WALKOVER = auto()
    DRAWN = auto()
    STRUCK = auto()  # nobody wins it, and it counts for nobody


class Bout(Struct, frozen=True):
    key: str
    name: str  # such as "Semi-final"
    sides: tuple[Side | None, Side | None]  # None is a bye, or a winner still to come
    stage: Stage
    winner: Side | None = None
    matches: tuple[MatchHeader, ...] = ()  # oldest first
    score: tuple[int, int] = (0, 0)
    best_of: int = 1

    @property
    def present(self) -> list[Side]:
        return [side for side in self.sides if side]

    @property
    def title(self) -> str:
        return " vs ".join(side.name for side in self.present)

    @property
    def playable(self) -> bool:
        return self.stage is Stage.OPEN

    @property
    def settled(self) -> bool:
        return self.stage not in (Stage.WAITING, Stage.OPEN)

    @property
    def unfinished(self) -> MatchHeader | None:
        return next((each for each in reversed(self.matches) if not each.over), None)

    @property
    def note(self) -> str:
        """How it was settled or how it stands, in a word or two."""
        if self.stage is Stage.OPEN:
            return self._open_note()
        if self.stage is not Stage.WON:
            return _NOTES[self.stage]
        if self.best_of > 1:
            return f"{max(self.score)}–{min(self.score)}"
        way = self.matches[-1].worded_method
        return way[:1].upper() + way[1:]

    @property
    def verdict(self) -> str:
        """The same, naming the winner."""
        if not self.winner:
            return self.note
        if self.stage is Stage.WALKOVER:
            return f"Walkover for {self.winner.name}"
        if self.stage is Stage.BYE:
            return f"{self.winner.name} has a bye"
        if self.best_of > 1:
            return f"Won {self.note} by {self.winner.name}"
        return f"Won by {self.winner.name}, by {self.matches[-1].worded_method}"

    def _open_note(self) -> str:
        if self.unfinished and self.unfinished.round:
            return "In play"
        if any(self.score):
            return f"{self.score[0]}–{self.score[1]} so far"
        if self.matches and self.matches[-1].method == NO_CONTEST:
            return "Stopped"
        if self.matches and self.matches[-1].method == DRAW:
            return "Drawn: replay"
        return "To play"


_NOTES = {
    Stage.WAITING: "",
    Stage.BYE: "Bye",
    Stage.WALKOVER: "Walkover",
    Stage.DRAWN: "A draw",
    Stage.STRUCK: "Not played",
}


def bout_between(cup: Tournament, key: str, name: str, one: Side, other: Side, billed: Sequence[MatchHeader]) -> Bout:
    # A match between others is left over from before an earlier result was changed.
    matches = [each for each in billed if is_between(each, one, other)]
    bout = _as_played(cup, Bout(key, name, (one, other), Stage.OPEN, best_of=cup.best_of), one, other, matches)
    for side in (one, other):
        if cup.walkovers.get(key) == side.seed:
            return replace(bout, stage=Stage.WALKOVER, winner=side)
    if cup.rulings.get(key) == "struck":
        return replace(bout, stage=Stage.STRUCK, winner=None)
    if cup.rulings.get(key) == "drawn" and cup.kind == "roundrobin":
        return replace(bout, stage=Stage.DRAWN, winner=None)
    if bout.settled or not (one.withdrawn or other.withdrawn):
        return bout
    if one.withdrawn and other.withdrawn:
        return replace(bout, stage=Stage.STRUCK)
    return replace(bout, stage=Stage.WALKOVER, winner=other if one.withdrawn else one)


def _as_played(cup: Tournament, bout: Bout, one: Side, other: Side, matches: list[MatchHeader]) -> Bout:
    wins = {one: 0, other: 0}
    for count, header in enumerate(matches, 1):
        so_far = tuple(matches[:count])
        if winner := _winner(header, one, other):
            wins[winner] += 1
            if wins[winner] * 2 > cup.best_of:
                return replace(bout, stage=Stage.WON, winner=winner, matches=so_far, score=(wins[one], wins[other]))
        elif header.method == DRAW and cup.kind == "roundrobin" and cup.best_of == 1:
            return replace(bout, stage=Stage.DRAWN, matches=so_far)
    return replace(bout, matches=tuple(matches), score=(wins[one], wins[other]))


def is_between(header: MatchHeader, one: Side, other: Side) -> bool:
    teams = [{seat.team for seat in header.fighters if side.has(seat.id)} for side in (one, other)]
    return all(teams) and not teams[0] & teams[1]


def _winner(header: MatchHeader, *sides: Side) -> Side | None:
    won = [seat.id for seat in header.fighters if seat.outcome == "won"]
    return next((side for side in sides if any(map(side.has, won))), None)
