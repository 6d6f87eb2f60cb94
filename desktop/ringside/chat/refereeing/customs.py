"""How each game is played in a chat, beyond its rules. A game that says nothing here is followed by its commands."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from ringside.chat.refereeing.rulings import Foul
from ringside.engine.game.record import Record
from ringside.engine.model.command import Command
from ringside.engine.model.syntax import Line
from ringside.engine.model.text import listed


class Remedy(NamedTuple):
    """A foul, and the GM's corrections after which the move would be fair."""

    foul: Foul
    reason: str
    corrections: list[Command]
    commands_for_the_room: tuple[str, ...] = ()


class Customs:
    other_names: Mapping[str, str] = {"flip": "coin", "random": "dice", "r": "roll"}
    opening_roll = ""  # the label of any roll that is made before the start
    roll_after_pick = ""  # and of one made by a fighter who has picked, while others have not

    def who_is_next(self, match: Record) -> str:
        names = [match.state.fighters[seat].name for seat in match.game.rules.to_act(match.state)]
        if not names:
            return ""
        return f"{names[0]} is next." if len(names) == 1 else f"{listed(names)} are next."

    def is_answered(self, verb: str) -> bool:
        """Whether a bot would answer this move."""
        return True

    def turns_ended(self, state: Any, move: Command) -> list[Command]:
        """Nobody in a chat says that a turn is over. These are the ends that go without saying before a move."""
        return []

    def remedy(self, match: Record, move: Command) -> Remedy | None:
        """Why the rules have refused a move, if it is a foul that a GM might let pass."""
        return None

    def completed_by(self, line: Line, following: Line) -> Line | None:
        """A command that lacks its dice, made one with the next, which players type to roll them."""
        return None

    def as_answered(self, line: Line, reply: str) -> Line:
        """A command with whatever only the bot's answer tells of it."""
        return line

    def expects(self, state: Any, seat: int, gauge: str, value: int) -> bool | None:
        """Where players set a gauge by hand as the rules teach: whether to play that, or leave it to come by itself."""
        return None

    def reminder(self, match: Record, steps: range) -> tuple[int, str, Remedy] | None:
        """A fighter's gauge that these steps changed, and that players must set by hand."""
        return None


class BondageCustoms(Customs):
    roll_after_pick = "attack"


class HeadscissorCustoms(Customs):
    opening_roll = "tolerance"
