"""The commands that every game has."""

from functools import cache

from ringside.engine.commands.common_verbs import corrections, free_rolls, improvising, lineup, picks, safety_cards
from ringside.engine.game.game import AnyGame
from ringside.engine.model.command import Verb


@cache
def verbs_of(game: AnyGame) -> dict[str, Verb]:
    verbs = dict(game.info.verbs)
    for module in (lineup, corrections, improvising, picks, safety_cards, free_rolls):
        verbs |= module.verbs(game)
    return verbs
