"""The record of a match: steps made of events, which carry resulting values and never sentences."""

from enum import StrEnum
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import astuple, replace

from ringside.dice.notation import Roll, parse
from ringside.engine.model.prose import Passage
from ringside.engine.model.rolls import COIN, Answer
from ringside.engine.model.state import State

Fact = str | int | bool | None
Time = Annotated[int, Meta(ge=0, lt=2**34)]  # seconds since 1970


class EventKind(StrEnum):
    """What the rules can tell. Each game has its own beside the common ones."""


class Common(EventKind):
    ENTER = "enter"
    JOIN = "join"
    LEAVE = "leave"
    FORFEIT = "forfeit"
    FINISH = "finish"
    RESULT = "result"
    TIME = "time"
    ELSEWHERE = "elsewhere"
    X_CARD = "xcard"
    O_CARD = "ocard"
    SLOW = "slow"
    SET_GAUGE = "set gauge"
    SET_STATUS = "set status"
    RESET = "reset"
    OPTION = "option"
    DICE_MODE = "dice mode"
    IMPROVISE = "improvise"
    NOTE = "note"
    COIN = "coin"
    ROLL = "roll"
    PICK = "pick"
    REPICK = "repick"
    QUIET = "quiet"


SIGNALS = (Common.O_CARD, Common.SLOW)  # the safety cards that leave play running


class Event(Struct, frozen=True, omit_defaults=True):
    kind: str
    who: int | None = None
    target: int | None = None
    facts: dict[str, Fact] = {}
    rolls: tuple[Answer, ...] = ()
    # New values by path: "turn" is the match's, "1.hp" the second fighter's, and "2" a whole new fighter.
    changes: dict[str, Any] = {}

    @property
    def free_roll(self) -> Roll | None:
        """Where the table gave only a total, that stands for the faces."""
        if self.kind not in (Common.ROLL, Common.COIN):
            return None
        expression = parse(str(COIN if self.kind == Common.COIN else self.facts["expression"]))
        faces = tuple(answer.faces or (answer.value,) for answer in self.rolls)
        return Roll(expression, faces, expression.total(faces))


class Narration(Struct, frozen=True):
    text: str
    printed: bool = False  # otherwise it is for the GM alone


class Step(Struct, frozen=True, omit_defaults=True):
    line: str  # the command, without its rolls
    verb: str
    at: Time
    actor: int | None = None
    joined: bool = False  # undone together with the step before
    events: tuple[Event, ...] = ()
    narration: Narration | None = None
    chances: tuple[float, ...] = ()  # by seat, of winning from here, once worked out
    prose: tuple[Passage, ...] = ()
    chat_line: int = 0  # which of the lines read from a chat it came of, from 1; once it is undone, that is new again
    copied: bool = False  # for the chat

    @property
    def unrevealed(self) -> bool:
        """Whether this is a pick that did not itself set anything off."""
        kinds = [event.kind for event in self.events if event.kind != Common.QUIET]
        return bool(kinds) and kinds[-1] == Common.PICK

    @property
    def rolls(self) -> list[Answer]:
        return [answer for event in self.events for answer in event.rolls]


def differences(old: State, new: State) -> dict[str, Any]:
    changes = {key: value for key, value in _unlike(old, new) if key != "fighters"}
    for before, after in zip(old.fighters, new.fighters, strict=False):
        if before != after:
            changes.update((f"{after.seat}.{key}", value) for key, value in _unlike(before, after))
    for joined in new.fighters[len(old.fighters) :]:
        changes[str(joined.seat)] = replace(joined)
    return changes


def applied[S: State](state: S, event: Event) -> S:
    """The state after an event. No rule runs, so a later change to the rules cannot alter a played match."""
    if not event.changes:
        return state
    fighters = list(state.fighters)
    own = {}
    for path, value in event.changes.items():
        seat, _, key = path.partition(".")
        if key:
            fighters[int(seat)] = replace(fighters[int(seat)], **{key: value})
        elif seat.isdigit():
            fighters.append(value)
        else:
            own[path] = value
    return replace(state, fighters=tuple(fighters), **own)


def _unlike(old: Struct, new: Struct) -> list[tuple[str, Any]]:
    both = zip(new.__struct_fields__, astuple(old), astuple(new), strict=True)
    return [(key, after) for key, before, after in both if before != after]
