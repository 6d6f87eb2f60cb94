"""The X-card, the O-card and "slow down". None of them ever has an actor."""

from collections.abc import Callable
from functools import partial
from typing import Any

from ringside.engine.game.game import AnyGame
from ringside.engine.model.command import Command, Verb, VerbKind, Visibility
from ringside.engine.model.events import Common
from ringside.engine.model.play import Play
from ringside.errors import Illegal


def _x_card(game: AnyGame, play: Play[Any], command: Command) -> None:
    play.drop_given()
    play.state.paused = True
    game.rules.withdraw(play)
    play.tell(Common.X_CARD)


def _resume(play: Play[Any], command: Command) -> None:
    if not play.state.paused:
        raise Illegal("Play is not paused.")


def _card(title: str, help: str, run: Callable[[Play[Any], Command], None], aside: bool) -> Verb:
    return Verb(title, help, run, kind=VerbKind.SAFETY_CARD, visibility=Visibility.ANONYMOUS, phase="any", aside=aside)


def verbs(game: AnyGame) -> dict[str, Verb]:
    return {
        "xcard": _card("X-card", "Stop play at once, anonymously and at no cost.", partial(_x_card, game), aside=False),
        "resume": _card("Resume", "Go on after the X-card.", _resume, aside=False),
        "ocard": _card("O-card", "Signal approval.", lambda play, command: play.tell(Common.O_CARD), aside=True),
        "slow": _card("Slow down", "Ask to ease off.", lambda play, command: play.tell(Common.SLOW), aside=True),
    }
