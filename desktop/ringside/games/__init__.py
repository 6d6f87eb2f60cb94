"""The games. Each is a package here with a `game` module, loaded when first played."""

from importlib import import_module

from ringside.engine.game import AnyGame
from ringside.engine.text import fold, unknown

KEYS = ("rassle", "headscissor", "bondage")


def game_named(key: str) -> AnyGame:
    if fold(key) not in KEYS:
        raise unknown("game", key, KEYS)
    game: AnyGame = import_module(f"{__name__}.{fold(key)}.game").GAME
    return game
