"""The sparring partner's moves."""

from enum import StrEnum
from random import Random

from ringside.analysis.players import player_for
from ringside.engine.consent.limits import Limits
from ringside.engine.game.analysis import part_of
from ringside.engine.game.game import AnyGame
from ringside.engine.model.command import Command
from ringside.engine.model.state import State


class Level(StrEnum):
    EASY = "easy"
    FAIR = "fair"
    STRONG = "strong"


# How often a partner makes any of the moves worth considering, in place of the one that the tactics choose.
CARELESSNESS = {Level.EASY: 0.7, Level.FAIR: 0.25, Level.STRONG: 0.0}


def partner_move(
    game: AnyGame, state: State, seat: int, limits: Limits, source: Random, level: Level = Level.STRONG
) -> Command | None:
    """They see their own card, and no other secret. Teammates whose sources have one seed follow one plan."""
    seen = game.rules.unseen(state, seat)
    player = player_for(game, seen, limits)
    careless = source.random() < CARELESSNESS[level]
    chosen = player.tactics(source)(seen, seat)
    if not chosen or not careless or (game.info.reveals and game.info.verbs[chosen.verb].passing):
        return chosen
    return part_of(source.choice(player.plans(seen, seat)), seat)
