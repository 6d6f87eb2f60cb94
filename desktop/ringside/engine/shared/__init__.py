"""The commands that every game has."""

from functools import cache

from ringside.engine.command import Verb
from ringside.engine.game import AnyGame
from ringside.engine.shared import consent, corrections, free_rolls, improvising, lineup


@cache
def verbs_of(game: AnyGame) -> dict[str, Verb]:
    verbs = dict(game.verbs)
    for module in (lineup, corrections, improvising, consent, free_rolls):
        verbs |= module.verbs(game)
    return verbs
