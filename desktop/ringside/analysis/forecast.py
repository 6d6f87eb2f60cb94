"""Who will win: exactly where the game is small enough, and otherwise from playouts."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from functools import cache, lru_cache
from math import sqrt
from operator import itemgetter
from random import Random
from time import perf_counter
from typing import Any

from msgspec import Struct

from ringside.analysis.exploring import explore
from ringside.analysis.playouts import Playout, Tally, play_out
from ringside.engine.commands.common_verbs.lineup import check_opposed
from ringside.engine.consent.limit_filter import LimitFilter
from ringside.engine.consent.limits import Limits
from ringside.engine.game.analysis import Tactics
from ringside.engine.game.game import AnyGame
from ringside.engine.model.command import Command
from ringside.engine.model.play import Play
from ringside.engine.model.state import State

MARGIN = 0.02  # at which playouts stop
_Z = 1.96  # for 95%
_BATCH_SECONDS = 0.02
Chances = tuple[float, ...]


class Forecast(Struct, frozen=True):
    chances: Chances  # by seat
    margin: float = 0
    matches: int = 0  # playouts; none if it is exact
    stalled: int = 0


def estimate(tally: Tally, seats: int) -> Forecast:
    """The margin is the widest of Agresti and Coull's, which is never 0 however one-sided the playouts were."""
    played = tally.matches + _Z**2
    nearest_even = min(((tally.wins[seat] + _Z**2 / 2) / played for seat in range(seats)), key=lambda p: abs(p - 0.5))
    margin = _Z * sqrt(nearest_even * (1 - nearest_even) / played)
    return Forecast(
        tuple(tally.wins[seat] / tally.matches for seat in range(seats)), margin, tally.matches, tally.stalled
    )


def accuracy(found: Forecast) -> str:
    return f"±{found.margin * 100:.0f}" if found.matches else "exact"


def basis(game: AnyGame, found: Forecast) -> str:
    """How a forecast was reached, and what play it assumes."""
    if not found.matches:
        return "Exact."
    stalled = f" {found.stalled:,} stalled, and count as a win for nobody." * bool(found.stalled)
    within = f"Within {found.margin * 100:.1f} points at 95%, from {found.matches:,} playouts."
    return f"{within}{stalled} {game.info.assumed_play}"


def tactics_for(game: AnyGame, state: State, limits: Limits, source: Random) -> Tactics:
    return game.analysis.tactics(state, cache(LimitFilter(game, state, limits).stops), source)


def sparring_move(game: AnyGame, state: State, limits: Limits, source: Random) -> Command | None:
    """What a sparring partner would do now, if one is to act. They see their own card, and no other secret."""
    for seat in game.rules.to_act(state):
        if state.fighters[seat].sparring:
            seen = game.rules.unseen(state, seat)
            if command := tactics_for(game, seen, limits, source)(seen, seat):
                return command
    return None


def batches(game: AnyGame, state: State, limits: Limits, seed: int | None, most: int) -> Iterator[Tally]:
    """Playouts, a moment's worth at a time, so that whoever asked can stop. How they are cut never changes them."""
    state, source, size = game.rules.unseen(state), Random(seed), 1
    tactics = [tactics_for(game, state, limits, source)] * len(state.fighters)
    while most > 0:
        began = perf_counter()
        yield play_out(game, state, tactics, source, size)
        most -= size
        size = min(most, size * 2 if perf_counter() - began < _BATCH_SECONDS / 2 else size)


def forecast(game: AnyGame, state: State, limits: Limits, seed: int | None, matches: int) -> Forecast:
    for found in solve(game, state):
        if found:
            return found
    return estimate(sum(batches(game, state, limits, seed, matches), Tally()), len(state.fighters))


def solve(game: AnyGame, state: State) -> Iterator[Forecast | None]:
    """Gives None now and then as it works, and at last the exact forecast, if there can be one."""
    if state.method is not None:
        yield Forecast(_won(state))
        return
    check_opposed(state)
    state = game.rules.unseen(state)
    if not state.round:
        game.rules.start(Playout(state, Random(0)))
    if (first := game.analysis.state_key(state)) is None:
        return
    solved = _solved(game, state.options, tuple((each.sheet, each.side) for each in state.fighters))
    graph: dict[Hashable, tuple[Chances, dict[Hashable, float]]] = {}
    waiting = {first: state}
    while waiting:
        state_key, state = waiting.popitem()
        if state_key not in solved and state_key not in graph:
            graph[state_key] = _onward(game, state, waiting)
            yield None
    values = defaultdict(lambda: [0.0] * len(state.fighters), solved)
    moved = 1.0
    while moved > 1e-11:  # states lead back to each other, so their values are improved until they stand still
        moved = 0
        for state_key, (won, onward) in sorted(graph.items(), key=itemgetter(0)):
            new = [
                own + sum(chance * values[each][seat] for each, chance in onward.items())
                for seat, own in enumerate(won)
            ]
            moved = max(moved, *(abs(now - was) for now, was in zip(new, values[state_key], strict=True)))
            values[state_key] = new
        yield None
    solved.update(values)
    yield Forecast(tuple(min(1, each) for each in solved[first]))


@lru_cache(maxsize=8)
def _solved(game: AnyGame, *match: Hashable) -> dict[Hashable, list[float]]:
    """What is known of one line-up, so that its later rounds cost nothing."""
    return {}


def _won(state: State) -> Chances:
    return tuple(float(fighter.seat in state.winners) for fighter in state.fighters)


def _onward(game: AnyGame, state: State, waiting: dict[Hashable, State]) -> tuple[Chances, dict[Hashable, float]]:
    """The chances of winning in this round, and of each state that the next may begin in."""
    tactics = tactics_for(game, state, Limits(), Random(0))

    def one_round(play: Play[Any]) -> None:
        while play.state.round == state.round and play.state.method is None:
            command = tactics(play.state, game.rules.to_act(play.state)[0])
            assert command
            game.info.verbs[command.verb].run(play, command)

    won, onward = [0.0] * len(state.fighters), defaultdict[Hashable, float](float)
    for way in explore(state, one_round):
        for seat in way.state.winners:
            won[seat] += way.weight
        if way.state.method is None:
            onward[state_key := game.analysis.state_key(way.state)] += way.weight
            waiting[state_key] = way.state
    return tuple(won), onward
