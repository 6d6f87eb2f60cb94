"""Ringside's player for a match."""

from functools import cache, lru_cache
from typing import Any

from ringside.engine.consent.limit_filter import LimitFilter
from ringside.engine.consent.limits import Limits
from ringside.engine.game.analysis import Player, RuledOut
from ringside.engine.game.game import AnyGame
from ringside.engine.model.state import LEFT, State


def ruled_out_by(game: AnyGame, state: State, limits: Limits) -> RuledOut:
    return cache(LimitFilter(game, state, limits).stops)


def player_for(game: AnyGame, state: State, limits: Limits) -> Player[Any]:
    """The same one for as long as the line-up, the terms and the limits are the same, as it remembers legal moves."""
    lineup = tuple([(each.sheet, each.side, each.out == LEFT) for each in state.fighters])
    made = _made_for(game, state.options, lineup, limits)
    if not made:
        start = game.rules.unseen(state)
        for fighter in start.present:  # so that nothing of this moment, such as a hold, is remembered with them
            game.rules.refresh(start, fighter)
        made.append(game.analysis.player(start, ruled_out_by(game, start, limits)))
    return made[0]


@lru_cache(maxsize=16)
def _made_for(*match: object) -> list[Player[Any]]:
    return []
