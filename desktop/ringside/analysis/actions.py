"""What one action can come to."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

from ringside.analysis.exploring import Exploration, TooMany, explore
from ringside.engine.consent.limit_filter import LimitFilter
from ringside.engine.consent.limits import Limits
from ringside.engine.game.analysis import AnyAnalysis
from ringside.engine.game.game import AnyGame
from ringside.engine.model.command import Command
from ringside.engine.model.odds import Odds
from ringside.engine.model.state import Fighter, State


def weigh(
    analysis: AnyAnalysis, state: State, actor: int, target: int | None, ways: Iterable[Exploration[Any]]
) -> Odds:
    user, other = state.fighters[actor], None if target in (None, actor) else state.fighters[target or 0]
    ends: defaultdict[tuple[Any, ...], float] = defaultdict(float)
    gauges = [gauge for gauge in analysis.rules.gauges_in_play(state).values() if gauge.harm]

    def read(fighter: Fighter) -> tuple[int, ...]:
        return tuple(gauge.value(fighter) for gauge in gauges)

    for way in ways:
        own_after, after = way.state.fighters[actor], way.state.fighters[actor if other is None else other.seat]
        critical = any(facts.get("critical") for _, _, facts in way.told)
        ends[
            analysis.landed(way.told),
            critical,
            analysis.doomed(after),
            analysis.doomed(own_after),
            read(after),
            read(own_after),
        ] += way.weight

    def chance(place: int) -> float:
        return sum(weight for end, weight in ends.items() if end[place])

    def means(place: int, fighter: Fighter) -> dict[str, float]:
        changes = {
            gauge.title: sum(weight * (end[place][number] - gauge.value(fighter)) for end, weight in ends.items())
            for number, gauge in enumerate(gauges)
        }
        return {title: mean for title, mean in changes.items() if abs(mean) > 1e-9}

    finishes = chance(2) if other and not analysis.doomed(other) else 0
    backfires = 0 if analysis.doomed(user) else chance(3)
    return Odds(chance(0), chance(1), finishes, backfires, means(4, other) if other else {}, means(5, user))


def odds_of(
    analysis: AnyAnalysis, state: State, command: Command, target: int | None, stop_at: Sequence[str] = ()
) -> Odds:
    run = analysis.info.verbs[command.verb].run
    return weigh(analysis, state, command.actor or 0, target, explore(state, lambda play: run(play, command), stop_at))


def menu_odds(game: AnyGame, state: State, limits: Limits) -> dict[Command, Odds]:
    """For each move on offer that has any. Nothing secret goes into them."""
    state, found = game.rules.unseen(state), {}
    screen = LimitFilter(game, state, limits)
    menus = {
        seat: [offer for offer in screen.menu(seat).offers if not offer.reason] for seat in game.rules.to_act(state)
    }
    commands = [command for offers in menus.values() for offer in offers for command in offer.choices.values()]
    for command in commands:
        with suppress(TooMany):
            if odds := game.analysis.odds(state, command, commands):
                found[command] = odds
    return found
