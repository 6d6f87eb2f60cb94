"""Fighters as lists, brackets and reports show them: by today's name and portrait, where the roster has them."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import zip_longest

from msgspec import Struct

from ringside.engine.model.state import COLOURS
from ringside.engine.model.text import MAX_NAME, shortened
from ringside.storage.matches.match_header import MatchHeader, Seat, name_key
from ringside.storage.records.tournament import Entrant
from ringside.storage.roster.fighter import RosterFighter


class Face(Struct, frozen=True):
    key: str  # a seat's
    name: str
    colour: str = COLOURS[0]
    portrait: str = ""

    @property
    def has_id(self) -> bool:
        return self.key != name_key(self.name)


def names_of(faces: Iterable[Face]) -> str:
    return " & ".join(face.name for face in faces)


def face_of(fighter: RosterFighter) -> Face:
    return Face(fighter.id, fighter.title, fighter.colour, fighter.portrait)


def entrant_of(fighters: Sequence[RosterFighter]) -> Entrant:
    return Entrant(
        " & ".join(shortened(each.title, MAX_NAME) for each in fighters), tuple(each.id for each in fighters)
    )


class Faces:
    def __init__(self, roster: Mapping[str, RosterFighter], aliases: Mapping[str, str]) -> None:
        self._roster, self._aliases = roster, aliases

    def of_seat(self, seat: Seat) -> Face:
        if fighter := self._roster.get(self._aliases.get(seat.id, seat.id)):
            return face_of(fighter)
        return Face(seat.key, seat.name, seat.colour, seat.portrait)

    def of_teams(self, header: MatchHeader) -> list[tuple[Face, ...]]:
        return [tuple(map(self.of_seat, team)) for team in header.teams]

    def of_entrant(self, entrant: Entrant, matches: Iterable[MatchHeader] = ()) -> tuple[Face, ...]:
        """One who is not on the roster looks as in the last of these matches that they were in."""
        seats = {seat.id: seat for header in matches for seat in header.fighters}
        names = entrant.name.split(" & ", len(entrant.fighters) - 1)
        return tuple(
            self.of_seat(seats.get(fighter_id) or Seat(name, COLOURS[0], 0, fighter_id))
            for fighter_id, name in zip_longest(entrant.fighters, names, fillvalue="Partner")
        )
