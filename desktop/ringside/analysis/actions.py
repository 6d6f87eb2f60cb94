"""What one action can come to."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from msgspec.structs import replace

from ringside.analysis.exploring import Exploration, TooMany, explore
from ringside.engine.consent.limit_filter import LimitFilter
from ringside.engine.consent.limits import Limits
from ringside.engine.game.analysis import AnyAnalysis
from ringside.engine.game.game import AnyGame
from ringside.engine.model.command import Command
from ringside.engine.model.odds import Odds
from ringside.engine.model.state import Fighter, State, seated


class _End(NamedTuple):
    """All that the odds need of one way that an action can go."""

    landed: bool
    critical: bool
    target_doomed: bool
    user_doomed: bool
    target_gauges: tuple[int, ...]
    user_gauges: tuple[int, ...]


def weigh(
    analysis: AnyAnalysis, state: State, actor: int, target: int | None, ways: Iterable[Exploration[Any]]
) -> Odds:
    user = state.fighters[actor]
    other = user if target is None else state.fighters[target]
    gauges = [gauge for gauge in analysis.rules.gauges_in_play(state).values() if gauge.harm]
    ends: defaultdict[_End, float] = defaultdict(float)
    for way in ways:
        user_after, other_after = way.state.fighters[actor], way.state.fighters[other.seat]
        end = _End(
            analysis.landed(way.told),
            any(facts.get("critical") for _, _, facts in way.told),
            analysis.doomed(other_after),
            analysis.doomed(user_after),
            tuple([gauge.value(other_after) for gauge in gauges]),
            tuple([gauge.value(user_after) for gauge in gauges]),
        )
        ends[end] += way.weight

    def means(fighter: Fighter, outcomes: list[tuple[tuple[int, ...], float]]) -> dict[str, float]:
        changes = {
            gauge.plain_title: sum(weight * (values[at] - gauge.value(fighter)) for values, weight in outcomes)
            for at, gauge in enumerate(gauges)
        }
        return {title: mean for title, mean in changes.items() if abs(mean) > 1e-9}

    weighted = ends.items()
    can_finish = other is not user and not analysis.doomed(other)
    own = means(user, [(end.user_gauges, weight) for end, weight in weighted])
    return Odds(
        lands=sum(weight for end, weight in weighted if end.landed),
        critical=sum(weight for end, weight in weighted if end.critical),
        finishes=sum(weight for end, weight in weighted if end.target_doomed and can_finish),
        backfires=sum(weight for end, weight in weighted if end.user_doomed and not analysis.doomed(user)),
        target={} if other is user else means(other, [(end.target_gauges, weight) for end, weight in weighted]),
        user=own,
        costly=other is user and any(own.get(gauge.plain_title, 0) * gauge.harm > 0 for gauge in gauges),
    )


def odds_of(
    analysis: AnyAnalysis, state: State, command: Command, target: int | None, stop_at: Sequence[str] = ()
) -> Odds:
    run = analysis.info.verbs[command.verb].run
    ways = explore(state, lambda play: run(play, command), stop_at)
    return weigh(analysis, state, seated(command.actor), target, ways)


def menu_odds(game: AnyGame, state: State, limits: Limits) -> dict[Command, Odds]:
    """For each move on offer that has any, at each of its targets. Nothing secret goes into them."""
    return _odds(game, state, limits, None)


def upcoming(game: AnyGame, state: State) -> State | None:
    """The start of the next turn, where this one is spent and the table offers the next fighter's moves already."""
    due = game.rules.to_act(state)
    return game.presentation.menu(state, due[0]).upcoming if due else None


def seat_odds(game: AnyGame, state: State, limits: Limits, seat: int) -> dict[Command, Odds]:
    """For one fighter's moves, by what they know: their own card, and nobody else's secret."""
    return _odds(game, state, limits, seat)


def _odds(game: AnyGame, state: State, limits: Limits, seat: int | None) -> dict[Command, Odds]:
    house = game.analysis.stands_in(state)
    state, found = game.rules.unseen(state, seat), {}
    limit_filter = LimitFilter(game, state, limits)
    on_offer = [command for each in game.rules.to_act(state) for command in limit_filter.moves(each)]
    for command in on_offer:
        with suppress(TooMany):
            if seat in (None, command.actor) and (odds := game.analysis.odds(state, command, on_offer)):
                found[command] = replace(odds, house=house)
    return found
