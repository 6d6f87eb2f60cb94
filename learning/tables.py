"""Many matches at once, played by the real rules, with every decision of a moment put to the network together."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from random import Random
from typing import Any

import numpy as np

from learning.network import Array
from ringside.analysis.learnt.encoding import Encoding
from ringside.analysis.playouts import Playout
from ringside.engine.game.analysis import Plan, RuledOut
from ringside.engine.game.game import AnyGame
from ringside.engine.model.state import State

MATCHES_PER_LINEUP = 8  # a new line-up costs about as much as a match
MOST_DECISIONS = 1500


@dataclass(frozen=True)
class Course:
    """What one player is taught."""

    game: AnyGame
    encoding: type[Encoding[Any]]
    lineup: Callable[[Random], tuple[State, RuledOut]]  # before the start
    vary: Callable[[Any, Random], None]  # moves a started match to somewhere that play might have reached
    decisions: int
    secrets: bool  # if so the player mixes its choices, and cannot judge one by how the opponent then sees things
    leaves: int  # of the tree that stands in for the network in playouts, if one does


class Table:
    def __init__(self, course: Course, source: Random) -> None:
        self._course, self._source = course, source
        self._runs = {name: verb.run for name, verb in course.game.info.verbs.items()}
        self._to_act = course.game.rules.to_act
        self._matches = 0
        self.begin()

    def begin(self) -> None:
        if self._matches % MATCHES_PER_LINEUP == 0:
            self.lineup, self.ruled_out = self._course.lineup(self._source)
            self._encoding = self._course.encoding(self.lineup, self.ruled_out)
            self.sides: list[Hashable] = [each.side for each in self.lineup.fighters]
            self.two_sided = len(set(self.sides)) == 2
        self._matches += 1
        opening = Playout(self.lineup, self._source)
        self._course.game.rules.start(opening)
        self._course.vary(opening.state, self._source)
        self.challenger = self._source.choice(self.sides)
        self.resume(opening.state)

    def resume(self, state: State) -> None:
        self._play = Playout(state, self._source)
        self.state, self._decisions = self._play.state, 0
        self._look()

    def do(self, place: int) -> bool:
        """Say whether the match goes on."""
        for command in self.plans[place]:
            self._runs[command.verb](self._play, command)
        self._decisions += 1
        if self.state.method is not None or self._decisions > MOST_DECISIONS:
            return False
        self._look()
        return True

    def result(self, side: Hashable) -> float:
        winners = self.state.winners
        return float(self.sides[winners[0]] == side) if winners else 1 / len(set(self.sides))

    def _look(self) -> None:
        seat = self._to_act(self.state)[0]
        self.side = self.sides[seat]
        self.plans: tuple[Plan, ...]
        self.features, self.plans = self._encoding.look(self.state, seat)


def positions(tables: list[Table]) -> tuple[Array, Array]:
    """Each table's features, and which of its plans are allowed."""
    allowed = np.frombuffer(b"".join([bytes(map(bool, table.plans)) for table in tables]), np.bool_)
    return np.array([table.features for table in tables], np.float32), allowed.reshape(len(tables), -1)


def drawn(shares: Array, random: np.random.Generator) -> Array:
    sums = shares.cumsum(1)
    found: Array = (sums > random.random((len(shares), 1)) * sums[:, -1:]).argmax(1)
    return found
