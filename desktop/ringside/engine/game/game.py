"""A game: its facts, its rules, its presentation and its analysis."""

from dataclasses import dataclass
from importlib import import_module
from typing import Any

from ringside.engine.game.analysis import Analysis
from ringside.engine.game.info import GameInfo
from ringside.engine.game.presentation import Presentation
from ringside.engine.game.rules import Rules
from ringside.engine.model.discretion import learn_terms, ours
from ringside.engine.model.state import Fighter, State


@dataclass(frozen=True, eq=False)
class Game[S: State, F: Fighter]:
    module: str  # where it stands as `GAME`
    info: GameInfo
    rules: Rules[S, F]
    presentation: Presentation[S, F]
    analysis: Analysis[S, F]

    def __post_init__(self) -> None:
        learn_terms(self.info.neutral_terms)

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return game_in, (self.module,)  # another process has its own


AnyGame = Game[Any, Any]


def game_in(module: str) -> AnyGame:
    game: AnyGame = import_module(module).GAME
    return game


def methods_of(game: AnyGame) -> dict[str, str]:
    """Every way to win: the game's own, and the GM's."""
    return {key: ours(words) for key, words in game.info.methods.items()} | {
        "decision": "the GM's decision",
        "forfeit": "forfeit",
    }
