"""The work that a window hands to other processes. Each gives its findings a little at a time."""

from collections.abc import Iterator

from ringside.analysis.actions import menu_odds
from ringside.analysis.forecast import Chances, batches, forecast, solve
from ringside.engine.consent.limits import Limits
from ringside.engine.game.game import AnyGame
from ringside.engine.model.state import State

MOST_PLAYOUTS = 5000
GRAPH_PLAYOUTS = 300


def foresee(game: AnyGame, state: State, limits: Limits, seed: int, leads: bool) -> Iterator[object]:
    """The one that `leads` also gives each action's odds, and the exact forecast if there is one."""
    if leads:
        yield menu_odds(game, state, limits)
        for exact in solve(game, state):
            yield exact
            if exact:
                return
    elif state.method is not None or game.analysis.state_key(game.rules.unseen(state)) is not None:
        return
    yield from batches(game, state, limits, seed, MOST_PLAYOUTS)


def look_back(game: AnyGame, states: dict[int, State], limits: Limits) -> Iterator[tuple[int, Chances]]:
    for index, state in states.items():
        yield index, forecast(game, state, limits, index, GRAPH_PLAYOUTS).chances
