"""The chance of winning after each move that a fighter might make."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from random import Random
from statistics import fmean
from typing import Any

from msgspec import Struct

from ringside.analysis.actions import upcoming
from ringside.analysis.exploring import TooMany, explore
from ringside.analysis.players import player_for
from ringside.analysis.playouts import Playout, next_command, play_out
from ringside.engine.consent.limits import Limits
from ringside.engine.game.analysis import Estimate, Plan, Player, Tactics
from ringside.engine.game.game import AnyGame
from ringside.engine.model.play import Play
from ringside.engine.model.state import State

HINT_TRIES, ESTIMATE_TRIES = 200, 32
MOST_EXACT = 40  # ways in which a move can fall; one with more is tried so many times instead


class Option(Struct, frozen=True):
    plan: Plan
    chance: float  # that its side then wins


class Lookahead:
    """For one fighter in one position, which holds nobody else's secret."""

    def __init__(self, game: AnyGame, player: Player[Any], state: State, seat: int, tries: int) -> None:
        self._game, self._player, self._state, self._seat, self._tries = game, player, state, seat, tries
        self._source = Random(0)
        self._tactics: Tactics = self._player.tactics(self._source)
        self.plans = self._player.plans(state, seat)

    def option(self, plan: Plan) -> Option:
        chance = self._player.chance_after(self._state, self._seat, plan)
        if chance is None:
            chance = self._exactly(plan)
        if chance is None:
            chance = fmean(self._try(plan, seed) for seed in range(self._tries))
        return Option(plan, chance)

    def _exactly(self, plan: Plan) -> float | None:
        rules, verbs = self._game.rules, self._game.info.verbs
        if any(verbs[command.verb].secret for command in plan) or not self._player.estimate(rules.unseen(self._state)):
            return None
        with suppress(TooMany):
            ways = list(islice(explore(self._state, lambda play: self._make(play, plan)), MOST_EXACT + 1))
            if len(ways) <= MOST_EXACT:
                return sum(way.weight * self._chance_in(way.state) for way in ways)
        return None

    def _try(self, plan: Plan, seed: int) -> float:
        """Every plan meets the same dice and the same opponents, so that few tries tell two apart."""
        self._source.seed(seed)
        play = Playout(self._state, self._source)
        self._make(play, plan)
        state, tactics = play.state, [self._tactics] * len(play.state.fighters)
        while self._game.rules.picks(state) and (command := next_command(self._game, state, tactics)):
            self._make(play, (command,))
        return self._chance_in(state)

    def _make(self, play: Play[Any], plan: Plan) -> None:
        for command in plan:
            self._game.info.verbs[command.verb].run(play, command)

    def _chance_in(self, state: State) -> float:
        if state.method is not None:
            return float(self._seat in state.winners)
        if found := self._player.estimate(state):
            return found.chances[self._seat]
        return play_out(self._game, state, [self._tactics] * len(state.fighters), self._source, 1).wins[self._seat]


def closer_estimate(game: AnyGame, player: Player[Any], state: State) -> Estimate | None:
    """The chance after the move that the tactics would make, which shows what a glance misses in a sharp position."""
    found = player.estimate(state)
    if not found or found.margin >= 1 or not player.looks_ahead(state):
        return found
    seat = game.rules.to_act(state)[0]
    lookahead = Lookahead(game, player, state, seat, ESTIMATE_TRIES)
    own, side = lookahead.option(lookahead.plans[0]).chance, state.fighters[seat].side
    others = 1 - found.chances[seat]
    chances = (own if each.side == side else found.chances[each.seat] / others * (1 - own) for each in state.fighters)
    return found._replace(chances=tuple(chances))


class Hint(Struct, frozen=True):
    state: State
    seat: int
    options: list[Option]  # the best first


def hints(game: AnyGame, state: State, limits: Limits) -> Iterator[Hint | None]:
    """One for each side that has a move on offer. It gives None as it works, so that whoever asked can stop."""
    if state.method is not None:
        return
    state, player = game.rules.unseen(state), player_for(game, state, limits)
    for position in filter(None, (state, upcoming(game, state))):
        first_of_side = {position.fighters[seat].side: seat for seat in reversed(game.rules.to_act(position))}
        for seat in sorted(first_of_side.values()):
            lookahead, options = Lookahead(game, player, position, seat, HINT_TRIES), []
            for plan in lookahead.plans:
                options.append(lookahead.option(plan))
                yield None
            yield Hint(position, seat, sorted(options, key=lambda each: -each.chance))
