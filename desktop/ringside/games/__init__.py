"""The games. Each is a package here with a `game` module, loaded when first played."""

from importlib import import_module

from ringside.engine.game.game import AnyGame
from ringside.engine.model import discretion
from ringside.engine.model.text import fold, unknown

KEYS = ("rassle", "headscissor", "bondage")


def game_named(key: str) -> AnyGame:
    if fold(key) not in KEYS:
        raise unknown("game", key, KEYS)
    game: AnyGame = import_module(f"{__name__}.{fold(key)}.game").GAME
    return game


def set_discreet(on: bool) -> None:
    terms = {term: word for key in KEYS for term, word in game_named(key).info.neutral_terms.items()} if on else None
    discretion.set_terms(terms)


def game_titles() -> dict[str, str]:
    return {key: game_named(key).info.title for key in KEYS}


def game_title(key: str) -> str:
    """Of a game that a file names, which may be none of ours."""
    return game_named(key).info.title if key in KEYS else key
