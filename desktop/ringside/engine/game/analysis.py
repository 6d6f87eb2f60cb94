"""What odds, forecasts, hints and the sparring partner need to know of a game. A game need give none of it."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from ringside.engine.game.rules import Rules
from ringside.engine.model.command import Command
from ringside.engine.model.events import EventKind, Fact
from ringside.engine.model.state import Fighter, State
lazy from ringside.engine.model.odds import Odds

Chances = tuple[float, ...]  # of winning, by seat
Plan = tuple[Command, ...]  # moves that are chosen together, and made one after another
RuledOut = Callable[[Command], bool]
Tactics = Callable[[Any, int], Command | None]  # a seat's move in a state, if the limits leave it one
Told = Sequence[tuple[EventKind, Fighter | None, dict[str, Fact]]]


class Estimate(NamedTuple):
    chances: Chances
    margin: float  # its typical error, as measured; 0 if it is exact, and 1 in a match unlike any that was measured
    floor: float = 0  # the same for endless playouts, whose quick tactics are not quite the strongest


class Player[S: State]:
    """Plays one line-up, under one set of terms and limits. This one has no tactics, and picks at random."""

    def __init__(self, rules: Rules[S, Any], ruled_out: RuledOut) -> None:
        self.rules, self.ruled_out = rules, ruled_out

    def plans(self, state: S, seat: int, /) -> list[Plan]:
        """What is worth considering: the likeliest first, and one of any that come to the same."""
        moves = [move for move in self.rules.legal_moves(state, seat) if not move.pairs and not self.ruled_out(move)]
        telling = [move for move in moves if not self.rules.info.verbs[move.verb].passing]
        return [(move,) for move in telling or moves]

    def tactics(self, source: Random, /) -> Tactics:
        """Its strongest play. It reads no other fighter's secret."""

        def choose(state: S, seat: int) -> Command | None:
            plans = self.plans(state, seat)
            return part_of(source.choice(plans), seat) if plans else None

        return choose

    def quick_tactics(self, source: Random, /) -> Tactics:
        """Nearly the same play, cheap enough for thousands of playouts."""
        return self.tactics(source)

    def estimate(self, state: S, /) -> Estimate | None:
        """At a glance, in a match that has started, has no result and holds no secret. None leaves it to playouts."""
        return None

    def looks_ahead(self, state: S, /) -> bool:
        """Whether the estimate is much the better for trying the next move first, and that takes only a moment."""
        return False

    def can_solve(self, state: S, /) -> bool:
        """Whether a moment's work would make the estimate exact."""
        return False

    def solve(self, state: S, /) -> Iterator[None]:
        """Do that work. It pauses now and then, so that it can be stopped."""
        yield from ()

    def chance_after(self, state: S, seat: int, plan: Plan, /) -> float | None:
        """That a plan leads to a win, if the game has a better way to tell than trying it."""
        return None


def part_of(plan: Plan, seat: int) -> Command:
    """A fighter's next move in a plan."""
    return next(command for command in plan if command.actor == seat)


class Analysis[S: State, F: Fighter]:
    assumed_play = "Every fighter is taken to pick among their moves at random."
    assumed_in_short = "random play"

    def __init__(self, rules: Rules[S, F]) -> None:
        self.info, self.rules = rules.info, rules

    def player(self, start: S, ruled_out: RuledOut, /) -> Player[S]:
        return Player(self.rules, ruled_out)

    def odds(self, state: S, command: Command, on_offer: Sequence[Command], /) -> Odds | None:
        return None

    def stands_in(self, state: S, /) -> bool:
        """Whether House answers stand in for rulings that the GM will make."""
        return False

    def landed(self, told: Told, /) -> bool:
        return True

    def doomed(self, fighter: F, /) -> bool:
        return not fighter.standing

    def ladders(self, sheet: Any, /) -> list[list[dict[str, str]]]:
        """Ways to handicap a sheet, each from weakest to strongest."""
        return []


AnyAnalysis = Analysis[Any, Any]
