"""The games. Each is a package here with a `game` module, loaded when first played."""

from contextlib import AbstractContextManager

from ringside.engine.game.game import AnyGame, game_in
from ringside.engine.model.discretion import set_usual_wording, speaking
from ringside.engine.model.text import fold, unknown

KEYS = ["rassle", "headscissor", "bondage"]
_MODULES = {key: f"{__name__}.{key}.game" for key in KEYS}


def add_game(game: AnyGame) -> None:
    """Offer a game that is kept outside this package."""
    KEYS.append(game.info.key)
    _MODULES[game.info.key] = game.module


def game_named(key: str) -> AnyGame:
    if fold(key) not in KEYS:
        raise unknown("game", key, KEYS)
    return game_in(_MODULES[fold(key)])


def set_discreet(on: bool) -> None:
    if on:
        _learn_every_games_terms()
    set_usual_wording(on)


def discreetly(on: bool) -> AbstractContextManager[None]:
    """Word things this way within a `with`, whatever the setting."""
    _learn_every_games_terms()
    return speaking(on)


def game_titles() -> dict[str, str]:
    return {key: game_named(key).info.title for key in KEYS}


def game_title(key: str) -> str:
    """Of a game that a file names, which may be none of ours."""
    return game_named(key).info.title if key in KEYS else key


def _learn_every_games_terms() -> None:
    for key in KEYS:
        game_named(key)
