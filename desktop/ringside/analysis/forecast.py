"""Who will win: exactly where the game is solved, and otherwise by a learnt estimate, by playouts, or by both."""

from collections.abc import Iterator
from math import sqrt
from random import Random
from statistics import fmean
from time import perf_counter

from msgspec import Struct

from ringside.analysis.lookahead import closer_estimate
from ringside.analysis.players import player_for
from ringside.analysis.playouts import Playout, Tally, play_out
from ringside.engine.commands.common_verbs.lineup import check_opposed
from ringside.engine.consent.limits import Limits
from ringside.engine.game.analysis import Chances, Estimate
from ringside.engine.game.game import AnyGame
from ringside.engine.model.state import LEFT, State

MARGIN = 0.03  # at which work stops
MOST_PLAYOUTS = 5000
MOST_STALLED = 20  # playouts, if none has ended; each is as slow as dozens that do
_Z = 1.96  # for 95%
_BATCH_SECONDS = 0.02
_OPENINGS = 400  # shared among the fighters, for a match that has not started


class Forecast(Struct, frozen=True):
    chances: Chances
    margin: float = 0
    matches: int = 0  # playouts
    stalled: int = 0
    learnt: bool = False  # a learnt estimate went into it
    floor: float = 0  # the least margin that playouts can bring it to

    @property
    def exact(self) -> bool:
        return not self.margin


def result_of(state: State) -> Chances:
    return tuple([float(fighter.seat in state.winners) for fighter in state.fighters])


def estimate_of(game: AnyGame, state: State, limits: Limits, closely: bool = False) -> Estimate | None:
    """None for a game with no tactics of its own. To make it `closely` takes a dozen times as long."""
    if state.method is not None:
        return Estimate(result_of(state), 0)
    check_opposed(state)
    state = game.rules.unseen(state)
    player = player_for(game, state, limits)
    if state.round and closely:
        found = [closer_estimate(game, player, state)]
    else:
        found = [player.estimate(each) for each in ([state] if state.round else _openings(game, state))]
    estimates = [each for each in found if each]
    if not estimates:
        return None
    chances = [fmean(each.chances[fighter.seat] for each in estimates) for fighter in state.fighters]
    return Estimate(
        tuple(0 if fighter.out == LEFT else chances[fighter.seat] for fighter in state.fighters),
        max(each.margin for each in estimates),
        max(each.floor for each in estimates),
    )


def at_a_glance(game: AnyGame, state: State, limits: Limits) -> Forecast | None:
    """What can be said with no playout, if it can be trusted."""
    found = estimate_of(game, state, limits, closely=True)
    if found is None or found.margin >= 1:
        return None
    return Forecast(found.chances, found.margin, learnt=found.margin > 0, floor=found.floor)


def needs_work(game: AnyGame, state: State, limits: Limits, glance: Forecast | None) -> bool:
    """Whether solving or playouts would tell a started match's chances better than a glance did."""
    if glance is None or not is_settled(glance):
        return True
    return not glance.exact and player_for(game, state, limits).can_solve(game.rules.unseen(state))


def solve(game: AnyGame, state: State, limits: Limits) -> Iterator[None]:
    """After this, `at_a_glance` is exact if it can be."""
    if state.method is not None:
        return
    check_opposed(state)
    started = Playout(game.rules.unseen(state), Random(0))
    if not state.round:
        game.rules.start(started)
    if (player := player_for(game, state, limits)).can_solve(started.state):
        yield from player.solve(started.state)


def counted(tally: Tally, seats: int) -> Forecast:
    """The margin is the widest of Agresti and Coull's, which is never 0 however one-sided the playouts were."""
    played = tally.matches + _Z**2
    nearest_even = min(((tally.wins[seat] + _Z**2 / 2) / played for seat in range(seats)), key=lambda p: abs(p - 0.5))
    margin = _Z * sqrt(nearest_even * (1 - nearest_even) / played)
    chances = tuple(tally.wins[seat] / tally.matches for seat in range(seats))
    return Forecast(chances, margin, tally.matches, tally.stalled)


def combined(glance: Forecast | None, played: Forecast) -> Forecast:
    """Each weighs by its precision, so that playouts take over as they mount up."""
    if glance is None:
        return played
    if is_settled(glance):  # playouts use the quick tactics, so they could not make it any better
        return glance
    first, second = (_Z * glance.margin) ** -2, played.margin**-2  # a typical error, widened to 95%
    chances = ((first * a + second * b) / (first + second) for a, b in zip(glance.chances, played.chances, strict=True))
    margin = max(glance.floor, min(glance.margin, (first + second) ** -0.5))
    return Forecast(tuple(chances), margin, played.matches, played.stalled, learnt=True, floor=glance.floor)


def is_settled(found: Forecast, margin: float = MARGIN) -> bool:
    return found.margin <= max(margin, found.floor) or MOST_STALLED <= found.stalled == found.matches


def batches(
    game: AnyGame, state: State, limits: Limits, seed: int | None, most: int, strongest: bool = False
) -> Iterator[Tally]:
    """Playouts, a moment's worth at a time, so that whoever asked can stop. How they are cut never changes them."""
    state, source, size = game.rules.unseen(state), Random(seed), 1
    player = player_for(game, state, limits)
    tactics = [player.tactics(source) if strongest else player.quick_tactics(source)] * len(state.fighters)
    while most > 0:
        began = perf_counter()
        yield play_out(game, state, tactics, source, size)
        most -= size
        if perf_counter() - began < _BATCH_SECONDS / 2:
            size *= 2
        size = min(most, size)


def forecast(game: AnyGame, state: State, limits: Limits, seed: int | None, matches: int | None = None) -> Forecast:
    """As the window gives it; or, unless it is exact, from this many playouts and nothing else."""
    for _ in solve(game, state, limits):
        pass
    glance, seats = at_a_glance(game, state, limits), len(state.fighters)
    if glance and (glance.exact or (matches is None and is_settled(glance))):
        return glance
    if matches is not None:
        return counted(sum(batches(game, state, limits, seed, matches), Tally()), seats)
    state, source, tally = game.rules.unseen(state), Random(seed), Tally()
    tactics = [player_for(game, state, limits).quick_tactics(source)] * seats
    while True:  # in batches of one size, so that a seed always stops at the same place
        tally += play_out(game, state, tactics, source, MOST_STALLED)
        found = combined(glance, counted(tally, seats))
        if is_settled(found) or tally.matches >= MOST_PLAYOUTS:
            return found


def _openings(game: AnyGame, state: State) -> list[State]:
    """Some of the ways in which the start can fall, such as who moves first."""
    source = Random(0)
    plays = [Playout(state, source) for _ in range(_OPENINGS // len(state.fighters))]
    for play in plays:
        game.rules.start(play)
    return [play.state for play in plays]
