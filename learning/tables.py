"""Many matches at once, played by the real rules, with every decision of a moment put to the networks together."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Any, NamedTuple

import numpy as np

from learning.network import Array
from learning.surprises import WatchedPlayout
from ringside.analysis.learnt.encoding import Encoding, Seats
from ringside.analysis.learnt.network import INPUT_SCALE
from ringside.analysis.playouts import Playout
from ringside.engine.game.analysis import Plan, RuledOut
from ringside.engine.game.game import AnyGame
from ringside.engine.model.state import State

MOST_DECISIONS = 3000


@dataclass(frozen=True)
class Course:
    """What one player is taught."""

    game: AnyGame
    encoding: type[Encoding[Any]]
    lineup: Callable[[Random], tuple[State, RuledOut]]  # before the start
    vary: Callable[[Any, Random], None]  # moves a started match to somewhere that play might have reached
    decisions: int
    settling: float  # the last share of them, in which only the judge learns
    moments: int  # for which a table is played in one lesson; longer matches need more
    lineups: int  # in play at a time
    matches_per_lineup: int  # a new line-up costs as much as several matches
    leaves: int  # of the tree that stands in for the chooser in playouts, if one does


class Lineup:
    def __init__(self, course: Course, source: Random) -> None:
        self.state, ruled_out = course.lineup(source)
        self.ruled_out, self.encoding = ruled_out, course.encoding(self.state, ruled_out)
        names = list(dict.fromkeys(each.side for each in self.state.fighters))
        self.sides = [names.index(each.side) for each in self.state.fighters]  # each seat's, as a number
        self.sides_of = cache(self._sides_of)

    def _sides_of(self, seats: Seats) -> bytes:
        """A row of `Positions.teams` and one of `Positions.sides`. A place that is empty has a number past the last."""
        nobody = len(seats)
        sides = list(dict.fromkeys(self.sides[seat] for seat in seats if seat is not None))
        teams = [nobody if seat is None else sides.index(self.sides[seat]) for seat in seats]
        return bytes(teams + sides + [nobody] * (nobody - len(sides)))


class Promoter:
    """Makes the matches of a course. Line-ups are shared, as each remembers its legal moves."""

    def __init__(self, course: Course, source: Random, lineups: int = 0) -> None:
        self.course, self.source, self._count = course, source, lineups or course.lineups
        self.runs = {name: verb.run for name, verb in course.game.info.verbs.items()}
        self._lineups: dict[int, Lineup] = {}

    def match(self) -> tuple[Lineup, State]:
        place = self.source.randrange(self._count)
        if place not in self._lineups or self.source.random() < 1 / self.course.matches_per_lineup:
            self._lineups[place] = Lineup(self.course, self.source)
        opening = Playout(self._lineups[place].state, self.source)
        self.course.game.rules.start(opening)
        self.course.vary(opening.state, self.source)
        return self._lineups[place], opening.state


class Table:
    def __init__(self, promoter: Promoter) -> None:
        self._promoter, self._runs, self._rules = promoter, promoter.runs, promoter.course.game.rules
        self.begin()

    def begin(self) -> None:
        self.lineup, state = self._promoter.match()
        self.challenger = self._promoter.source.choice(self.lineup.sides)
        self.resume(state)

    def resume(self, state: State) -> None:
        self._play = WatchedPlayout(state, self._promoter.source)
        self.state, self._decisions = self._play.state, 0
        self._look()

    def do(self, plan: Plan) -> bool:
        """Say whether the match goes on."""
        self._play.next_move()
        for command in plan:
            self._runs[command.verb](self._play, command)
        self.surprises = self._play.surprises
        self._decisions += 1
        if self.state.method is not None or self._decisions > MOST_DECISIONS:
            return False
        self._look()
        return True

    @property
    def holds_a_secret(self) -> bool:
        return bool(self._rules.picks(self.state))

    def result(self) -> list[float]:
        """By side. Those who were left in a drawn or stalled match share it."""
        seats = self.state.winners or [seat for seat in self.seats if seat is not None]
        sides = {self.lineup.sides[seat] for seat in seats}
        return [(side in sides) / len(sides) for side in range(len(self.seats) + 1)]

    def _look(self) -> None:
        self.seat = self._rules.to_act(self.state)[0]
        self.side = self.lineup.sides[self.seat]
        self.features, self.plans, self.seats = self.lineup.encoding.look(self.state, self.seat)


class Positions(NamedTuple):
    """A row for each table."""

    features: Array
    allowed: Array  # which plans are
    mixes: Array  # whether the finished player mixes its choices
    teams: Array  # for each fighter, which of the judge's outputs is their side's
    sides: Array  # for each of those, which of the line-up's sides it stands for


def positions(tables: Sequence[Table]) -> Positions:
    def rows(each: list[bytes], kind: type) -> Array:
        return np.frombuffer(b"".join(each), kind).reshape(len(tables), -1)

    features = rows([table.features for table in tables], np.int16) * np.float32(1 / INPUT_SCALE)
    allowed = rows([bytes(map(bool, table.plans)) for table in tables], np.bool_)
    sides = rows([table.lineup.sides_of(table.seats) for table in tables], np.uint8)
    mixes = np.array([table.lineup.encoding.mixes for table in tables])
    return Positions(features, allowed, mixes, *np.hsplit(sides, 2))
