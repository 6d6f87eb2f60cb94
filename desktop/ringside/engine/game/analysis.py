"""What odds, forecasts and the sparring partner need to know of a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from random import Random
from typing import Any, Generic

from ringside.engine.game.rules import Rules
from ringside.engine.model.command import Command
from ringside.engine.model.events import Fact, S
from ringside.engine.model.odds import Odds
from ringside.engine.model.state import F, Fighter

Tactics = Callable[[Any, int], Command | None]  # a seat's move in a state, if the limits leave it one
Told = Sequence[tuple[str, Fighter | None, dict[str, Fact]]]


class Analysis(ABC, Generic[S, F]):
    def __init__(self, rules: Rules[S, F]) -> None:
        self.info, self.rules = rules.info, rules

    @abstractmethod
    def tactics(self, state: S, ruled_out: Callable[[Command], bool], source: Random, /) -> Tactics: ...

    def odds(self, state: S, command: Command, on_offer: Sequence[Command], /) -> Odds | None:
        return None

    def landed(self, told: Told, /) -> bool:
        return True

    def doomed(self, fighter: F, /) -> bool:
        return not fighter.standing

    def state_key(self, state: S, /) -> Hashable | None:
        """All that differs between states at the start of a round, if they are few enough to solve. It must sort."""
        return None

    @abstractmethod
    def ladders(self, sheet: Any, /) -> list[list[dict[str, str]]]:
        """Ways to handicap a sheet, each from weakest to strongest."""


AnyAnalysis = Analysis[Any, Any]
