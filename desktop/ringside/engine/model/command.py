"""A command with its names looked up, and the verbs that commands are made of."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any, Literal

from msgspec import Struct

from ringside.engine.model.discretion import ours
from ringside.engine.model.play import Play
from ringside.engine.model.state import State
from ringside.engine.model.syntax import Line, Pairs, spell
from ringside.engine.model.tagged import Tagged


class Command(Struct, frozen=True):
    verb: str
    actor: int | None = None
    target: int | None = None
    words: tuple[str, ...] = ()
    pairs: Pairs = ()

    def spelled(self, state: State) -> str:
        actor, target = (None if seat is None else state.fighters[seat].name for seat in (self.actor, self.target))
        return spell(Line(self.verb, actor, target, self.words, self.pairs))


class VerbKind(Enum):
    MOVE = auto()  # a fighter's doing
    PASSING = auto()  # a move that only hands play on
    WAY_ON = auto()  # the GM sets off what the fighters have picked
    ENTRY = auto()  # seats a fighter
    CORRECTION = auto()
    RETRACTION = auto()  # takes picks back
    SAFETY_CARD = auto()
    OTHER = auto()


class Visibility(Enum):
    OPEN = auto()
    SECRET = auto()  # its fighter's alone, until a reveal
    GM = auto()  # never shown to the room
    ANONYMOUS = auto()  # nobody's, whoever sends it


class Verb(Struct, frozen=True):
    plain_title: str
    plain_help: str
    run: Callable[[Play[Any], Command], None]
    refusal: Callable[[Any, Command], str | None] = lambda state, command: None
    usage: str = ""
    tagged: Callable[[Any, Command], Tagged | None] = lambda state, command: None  # None: no limit can stop it
    kind: VerbKind = VerbKind.OTHER
    visibility: Visibility = Visibility.OPEN
    phase: Literal["set-up", "running", "not over", "any"] = "running"
    # Who is meant when no name is given: the only opponent that will do, the actor, or nobody.
    target: Literal["none", "opponent", "actor", "optional"] = "none"
    aim: Callable[[Any, int], int | None] | None = None  # a game's own default, tried first
    words: tuple[str, ...] | None = ()  # the one word that may follow; None leaves any words to the verb
    needs_word: bool = False
    prose_from: int | None = None  # the place from which its words are the user's own writing
    prose_fact: str = ""  # where its event keeps them
    without_prose: str = ""  # what that holds when there are none
    keys: bool = False  # takes key=value pairs that are not rolls
    own_keys: tuple[str, ...] = ()  # or only these
    alternatives: Callable[[Any, Command], list[Command]] = lambda state, command: []  # if a limit stops its name
    own_rolls: tuple[str, ...] = ()  # labels whose dice only the command itself knows
    aside: bool = False  # may happen while a command waits for the table

    @property
    def title(self) -> str:
        return ours(self.plain_title)

    @property
    def help(self) -> str:
        return ours(self.plain_help)

    @property
    def move(self) -> bool:
        return self.kind in (VerbKind.MOVE, VerbKind.PASSING)

    @property
    def passing(self) -> bool:
        return self.kind is VerbKind.PASSING

    @property
    def is_play(self) -> bool:
        """Whether it belongs to the fighters' turn, and is not the GM's doing beside it."""
        return self.move or self.secret or self.kind is VerbKind.WAY_ON

    @property
    def secret(self) -> bool:
        return self.visibility is Visibility.SECRET


Order = Line | Command  # as typed, with names, or as a button sends it, with seats
