"""The work that a window hands to other processes. Each gives its findings a little at a time."""

from collections.abc import Iterator
from time import perf_counter

from msgspec import Struct

from ringside.analysis.actions import menu_odds, upcoming
from ringside.analysis.forecast import Forecast, at_a_glance, batches, is_settled, solve
from ringside.analysis.graph import AT_LEISURE, points
from ringside.analysis.playouts import Tally
from ringside.engine.consent.limits import Limits
from ringside.engine.game.analysis import Chances
from ringside.engine.game.game import AnyGame
from ringside.engine.model.command import Command
from ringside.engine.model.odds import Odds
from ringside.engine.model.state import State

MOST_PLAYOUTS = 50_000
BATCH_SECONDS = 0.02


class MoveOdds(Struct, frozen=True):
    by_command: dict[Command, Odds]


class GraphPoints(Struct, frozen=True):
    by_index: dict[int, Chances]


def foresee(game: AnyGame, state: State, limits: Limits, wants_playouts: bool) -> Iterator[Forecast | Tally | None]:
    """First what needs no playout. Playouts follow if that is not good enough, or if they are wanted anyway."""
    glance = at_a_glance(game, state, limits)
    if not (glance and glance.exact):
        if glance and not is_settled(glance):
            yield glance
        yield from solve(game, state, limits)
        glance = at_a_glance(game, state, limits)
    yield glance
    if wants_playouts or not (glance and is_settled(glance)):
        yield from playouts(game, state, limits, wants_playouts, 0)


def playouts(game: AnyGame, state: State, limits: Limits, for_endings: bool, seed: int) -> Iterator[Tally]:
    """The quick tactics win about as often as the strongest, but not in the same ways. Only two can afford those."""
    return batches(game, state, limits, seed, MOST_PLAYOUTS, strongest=for_endings and len(state.present) == 2)


def keep_up(game: AnyGame, state: State, limits: Limits, lacking: dict[int, State]) -> Iterator[MoveOdds | GraphPoints]:
    """Each move's odds, and then the gaps in the graph."""
    odds = menu_odds(game, state, limits)
    if following := upcoming(game, game.rules.unseen(state)):
        odds = menu_odds(game, following, limits) | odds
    yield MoveOdds(odds)
    found, sent = {}, perf_counter()
    for index, chances in points(game, lacking, limits, AT_LEISURE):
        found[index] = chances
        if perf_counter() - sent > BATCH_SECONDS:
            yield GraphPoints(found)
            found, sent = {}, perf_counter()
    if found:
        yield GraphPoints(found)
