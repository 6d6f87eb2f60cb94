"""Taking picks back, in a game that has secret ones."""

from functools import partial
from typing import Any

from ringside.engine.game.game import AnyGame
from ringside.engine.model.command import Command, Verb, VerbKind
from ringside.engine.model.events import Common
from ringside.engine.model.play import Play
from ringside.engine.model.state import State


def _refusal(game: AnyGame, state: State, command: Command) -> str | None:
    return None if game.rules.picks(state) else "Nobody has picked yet."


def _repick(game: AnyGame, play: Play[Any], command: Command) -> None:
    game.rules.take_picks_back(play)
    play.tell(Common.REPICK)


def verbs(game: AnyGame) -> dict[str, Verb]:
    if not game.info.reveals:
        return {}
    return {
        "repick": Verb(
            "Pick again",
            "Take back every pick that is waiting.",
            partial(_repick, game),
            partial(_refusal, game),
            kind=VerbKind.RETRACTION,
        )
    }
