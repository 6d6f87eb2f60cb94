"""The X-card, the O-card and "slow down". None of them ever has an actor."""

from functools import partial
from typing import Any

from ringside.engine.game.game import AnyGame
from ringside.engine.model.command import Command, Verb
from ringside.engine.model.play import Play
from ringside.errors import Illegal


def _x_card(game: AnyGame, play: Play[Any], command: Command) -> None:
    play.drop_given()
    play.state.paused = True
    game.rules.withdraw(play)
    play.tell("xcard")


def _resume(play: Play[Any], command: Command) -> None:
    if not play.state.paused:
        raise Illegal("Play is not paused.")


def verbs(game: AnyGame) -> dict[str, Verb]:
    return {
        "xcard": Verb("X-card", "Stop play at once, anonymously and at no cost.", partial(_x_card, game), phase="any"),
        "resume": Verb("Resume", "Go on after the X-card.", _resume, phase="any"),
        "ocard": Verb("O-card", "Signal approval.", lambda play, command: play.tell("ocard"), phase="any", aside=True),
        "slow": Verb("Slow down", "Ask to ease off.", lambda play, command: play.tell("slow"), phase="any", aside=True),
    }
