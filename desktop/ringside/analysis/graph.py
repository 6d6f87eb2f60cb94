"""The chance of winning after every step of a match."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import NamedTuple, Protocol

from ringside.analysis.forecast import Forecast, combined, counted, estimate_of
from ringside.analysis.players import player_for
from ringside.analysis.playouts import Tally, play_out
from ringside.engine.consent.limits import Limits
from ringside.engine.game.analysis import Chances
from ringside.engine.game.game import AnyGame
from ringside.engine.game.record import Record
from ringside.engine.model.history import History
from ringside.engine.model.state import State

ROUGH_MARGIN = 0.08  # from which an estimate is only a first guess
PLACES = 3


class Effort(NamedTuple):
    """For one point. Playouts stop at whichever they reach first."""

    below: float  # the margin of an estimate that needs none
    playouts: int
    turns: int


AT_ONCE = Effort(below=1, playouts=200, turns=600)  # for a page that someone is waiting on
AT_LEISURE = Effort(below=ROUGH_MARGIN, playouts=300, turns=16_000)  # for the graph that is saved with a match


class RecordWithLimits(Record, Protocol):
    @property
    def limits(self) -> Limits: ...


def lacking(history: History) -> dict[int, State]:
    """The state after each step that has no point yet."""
    after = enumerate(history.states[1 : history.cursor + 1])
    return {index: state for index, state in after if state.round and not history.steps[index].chances}


def points(game: AnyGame, states: Mapping[int, State], limits: Limits, effort: Effort) -> Iterator[tuple[int, Chances]]:
    known: State | None = None
    chances: Chances = ()
    for index, state in states.items():
        if (unseen := game.rules.unseen(state)) != known:  # a secret pick changes nothing
            known, chances = unseen, point(game, unseen, limits, effort)
        yield index, chances


def point(game: AnyGame, state: State, limits: Limits, effort: Effort = AT_ONCE) -> Chances:
    """The estimate, so that the graph is smooth. Where there is none to trust, a few playouts join it."""
    found = estimate_of(game, state, limits)
    if found and (found.margin < effort.below or found.margin <= found.floor):
        return rounded(found.chances)
    state, source, tally = game.rules.unseen(state), Random(0), Tally()
    tactics = [player_for(game, state, limits).quick_tactics(source)] * len(state.fighters)
    turns = 0
    while tally.matches < effort.playouts and turns < effort.turns and not tally.stalled:
        last = play_out(game, state, tactics, source, 1)
        tally += last
        turns += (sum(last.lengths) - state.round + 1) * len(state.fighters)
    rough = Forecast(found.chances, ROUGH_MARGIN) if found else None
    return rounded(combined(rough, counted(tally, len(state.fighters))).chances)


def rounded(chances: Chances) -> Chances:
    """Short enough to save with every step. What is only nearly certain stays so."""
    least = 10.0**-PLACES
    return tuple(each if each in (0, 1) else max(least, min(1 - least, round(each, PLACES))) for each in chances)
