"""What becomes of each thing that a chat says, and what the GM can say about it."""

from enum import Enum, auto

from msgspec import Struct

from ringside.chat.reading.items import Item, Key
from ringside.chat.reading.names import Who


class Fate(Enum):
    PLAYED = auto()  # a command, or a roll that one used
    KEPT = auto()  # prose, for the story
    IGNORED = auto()  # it has no bearing on the match
    PASSED_OVER = auto()  # it would have, and was not played
    WAITING = auto()  # for a roll
    QUEUED = auto()  # behind that roll, or behind a pause


class Foul(Enum):
    """Why something was passed over, where the room should be told or the GM can overrule."""

    OUT_OF_TURN = auto()
    ONE_TOO_MANY = auto()
    UNSECURED_HOLD = auto()
    NOT_EXPOSED = auto()
    FORGOTTEN_CLIMAX = auto()
    WRONG_DICE = auto()
    NO_ROLL = auto()
    GAUGE = auto()
    LIMIT = auto()
    AGAINST_THE_RULES = auto()
    GMS_WORD = auto()
    DOUBT = auto()  # it may be prose, or a call to stop


class Ruling(Struct):
    item: Item
    fate: Fate
    reason: str = ""
    foul: Foul | None = None
    can_allow: bool = False
    for_the_room: str = ""  # a sentence to copy back
    commands_for_the_room: tuple[str, ...] = ()  # and the bot's commands that put things right
    steps: range = range(0)


class Mend(Struct, frozen=True):
    """The GM's word on one item. What is None stays as it was read."""

    who: Who | None = None
    text: str | None = None
    rolls: str | None = None
    allowed: frozenset[Foul] = frozenset()
    left_out: bool = False


Mends = dict[Key, Mend]
UNMENDED = Mend()
