"""What every game knows of a match and its fighters. Each game extends both."""

from collections.abc import Container
from copy import copy
from functools import lru_cache
from typing import Annotated, Self

from msgspec import Struct

from ringside.engine.model.fields import Choice, Colour, Digest, Name, Switch
from ringside.engine.model.rolls import Given
from ringside.engine.model.text import fold

COLOURS = ("#ff9a76", "#7db7ff", "#8bdc9a", "#e6a1f2", "#f5d061", "#6fdde0", "#ff8fab", "#b9aaff")

LEFT = "left"
NO_CONTEST = "no-contest"
DRAW = "draw"


_folded = lru_cache(maxsize=64)(fold)


class Fighter(Struct, kw_only=True):
    seat: int  # the place in joining order, by which all else refers to a fighter
    name: Annotated[str, Name(title="Name")]
    colour: Annotated[str, Colour(title="Colour")]
    team: Annotated[str, Name(title="Team", help="Empty for a team of their own.", optional=True)] = ""
    dice: Annotated[str, Choice(title="Dice", choices={"app": "App dice", "table": "Table dice"})] = "app"
    id: Annotated[str, Name(title="Roster id", optional=True)] = ""
    portrait: Annotated[str, Digest(title="Portrait")] = ""
    sparring: Annotated[bool, Switch(title="Sparring partner", help="Ringside picks this fighter's moves.")] = False
    sheet: Struct
    out: str = ""  # how they left the match, if they have

    @property
    def side(self) -> str | int:
        """Equal for teammates."""
        return _folded(self.team) or self.seat

    @property
    def standing(self) -> bool:
        return not self.out


def free_colour(taken: Container[str]) -> str:
    return next((colour for colour in COLOURS if colour not in taken), COLOURS[0])


def seat_of(fighter: Fighter | None) -> int | None:
    return None if fighter is None else fighter.seat


class State(Struct, kw_only=True):
    """A moment of a match. Rules change a draft; a state in the history is never changed."""

    options: Struct
    fighters: tuple[Fighter, ...] = ()
    round: int = 0  # 0 until the start
    over: bool = False
    winners: tuple[int, ...] = ()
    method: str | None = None
    last_fall: str = ""
    paused: bool = False
    given: tuple[Given, ...] = ()

    @property
    def running(self) -> bool:
        return self.round > 0 and not self.over

    @property
    def present(self) -> list[Fighter]:
        return [fighter for fighter in self.fighters if fighter.out != LEFT]

    def sides_standing(self) -> set[str | int]:
        return {fighter.side for fighter in self.fighters if fighter.standing}

    def teams(self) -> list[list[Fighter]]:
        teams: dict[str | int, list[Fighter]] = {}
        for fighter in self.present:
            teams.setdefault(fighter.side, []).append(fighter)
        return list(teams.values())

    def draft(self) -> Self:
        draft = copy(self)
        draft.fighters = tuple(map(copy, self.fighters))
        return draft


def name_at(state: State, seat: int | None) -> str | None:
    return None if seat is None else state.fighters[seat].name


def seated(seat: int | None) -> int:
    """A seat that must have been given by now."""
    if seat is None:
        raise ValueError("a fighter is called for, and none is named")
    return seat
