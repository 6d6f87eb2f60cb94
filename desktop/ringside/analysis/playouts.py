"""Playing a match out, with each game's own tactics."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from random import Random

from msgspec import Struct, field

from ringside.analysis.unrecorded import Unrecorded
from ringside.dice.pool import Pool
from ringside.engine.game.analysis import Tactics
from ringside.engine.game.game import AnyGame
from ringside.engine.model.command import Command
from ringside.engine.model.play import Each, Together
from ringside.engine.model.rolls import Answer, CardRequest, DiceRequest, Request
from ringside.engine.model.state import Fighter, State

MOST_COMMANDS = 3000  # after which a playout has stalled
_MOST_LISTED = 4096


@lru_cache(maxsize=256)
def _totals(pool: Pool) -> list[int]:
    """Each as often as it can come; none for a pool that has too many ways."""
    listable = pool.sides**pool.dice <= _MOST_LISTED
    return [total for total, ways in pool.ways().items() for _ in range(ways)] if listable else []


@lru_cache(maxsize=1024)
def _answers(request: Request) -> list[Answer]:
    if isinstance(request, DiceRequest) and not _totals(request.pool):
        return []
    return [answer for answer, ways in request.outcomes() for _ in range(ways)]


_CARDS = _answers(CardRequest(None, "card"))


class Playout[S: State](Unrecorded[S]):
    def __init__(self, state: S, source: Random) -> None:
        super().__init__(state)
        self._source, self._random = source, source.random

    def roll(self, fighter: Fighter, label: str, pool: Pool) -> int:
        totals = _totals(pool)
        return totals[int(self._random() * len(totals))] if totals else sum(pool.throw(self._source))

    def chance(self, fighter: Fighter, percent: int) -> bool:
        return self._random() * 100 < percent

    def ask(self, *requests: Request) -> list[Answer]:
        return self.ask_about(requests, tuple)

    def ask_about(self, requests: Sequence[Request], together: Together, each: Each | None = None) -> list[Answer]:
        found, random = [], self._random
        for request in requests:
            if type(request) is CardRequest:
                while (answer := _CARDS[int(random() * len(_CARDS))]).word in request.spent:
                    pass
            elif answers := _answers(request):
                answer = answers[int(random() * len(answers))]
            else:
                answer = request.read(request.throw(self._source), "app")
            found.append(answer)
        return found


class Tally(Struct):
    """How some playouts ended."""

    wins: Counter[int] = field(default_factory=Counter)  # by seat
    ways: Counter[tuple[int | None, str]] = field(default_factory=Counter)  # by the first winner's seat, and method
    lengths: Counter[int] = field(default_factory=Counter)  # in rounds
    stalled: int = 0

    @property
    def matches(self) -> int:
        return self.lengths.total() + self.stalled

    def __add__(self, other: Tally) -> Tally:
        return Tally(
            self.wins + other.wins, self.ways + other.ways, self.lengths + other.lengths, self.stalled + other.stalled
        )


def next_command(game: AnyGame, state: State, tactics: Sequence[Tactics]) -> Command | None:
    """`tactics` has each seat's. There is no command once the result is fixed, or if the limits leave none."""
    if state.method is not None:
        return None
    if due := game.rules.to_act(state):
        return tactics[due[0]](state, due[0])
    return game.rules.way_on(state)


def play_out(game: AnyGame, start: State, tactics: Sequence[Tactics], source: Random, matches: int) -> Tally:
    tally, verbs = Tally(), game.info.verbs
    for _ in range(matches):
        play = Playout(start, source)
        state = play.state
        if not state.round and state.method is None:
            game.rules.start(play)
        for _ in range(MOST_COMMANDS):
            if not (command := next_command(game, state, tactics)):
                break
            verbs[command.verb].run(play, command)
        if state.method is None:
            tally.stalled += 1
        else:
            tally.wins.update(state.winners)
            tally.ways[next(iter(state.winners), None), state.method] += 1
            tally.lengths[state.round] += 1
    return tally
