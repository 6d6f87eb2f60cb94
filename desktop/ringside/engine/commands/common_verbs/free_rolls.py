"""Rolls and notes that have no effect on play."""

from typing import Any

from ringside.dice import notation
from ringside.engine.game.game import AnyGame
from ringside.engine.model.command import Command, Verb, Visibility
from ringside.engine.model.events import Common
from ringside.engine.model.play import Play
from ringside.engine.model.rolls import CoinRequest, DiceRequest
from ringside.errors import Malformed


def _actor(play: Play[Any], command: Command) -> Any:
    return None if command.actor is None else play.state.fighters[command.actor]


def _roll(play: Play[Any], command: Command) -> None:
    expression = notation.parse(" ".join(command.words))
    for term in expression.terms:  # one at a time: they share a label, so only their order tells them apart
        play.ask(DiceRequest(command.actor, "roll", term.pool, term.keep < term.pool.dice))
    play.tell(Common.ROLL, _actor(play, command), expression=str(expression))


def _coin(play: Play[Any], command: Command) -> None:
    play.ask(CoinRequest(command.actor, "coin"))
    play.tell(Common.COIN, _actor(play, command))


def _note(play: Play[Any], command: Command) -> None:
    if not command.words:
        raise Malformed("Write the note after !note.")
    play.tell(Common.NOTE, _actor(play, command), text=command.words[0])


def verbs(game: AnyGame) -> dict[str, Verb]:
    return {
        "roll": Verb("Roll", "Roll any dice.", _roll, usage="2d6+1", phase="any", words=None, own_rolls=("roll",)),
        "coin": Verb("Coin", "Toss a coin.", _coin, phase="any", own_rolls=("coin",)),
        "note": Verb(
            "Note",
            "Write in the log.",
            _note,
            usage="TEXT",
            visibility=Visibility.GM,
            prose_from=0,
            prose_fact="text",
            phase="any",
            words=None,
            aside=True,
        ),
        # Taking in a line's rolls is the engine's work for every command, so this one has nothing left to do.
        "dice": Verb(
            "Given dice",
            "Give rolls made at the table.",
            lambda play, command: None,
            usage="label=faces …",
            visibility=Visibility.SECRET,
            phase="not over",
        ),
    }
