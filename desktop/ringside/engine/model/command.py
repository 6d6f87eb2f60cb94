"""A command with its names looked up, and the verbs that commands are made of."""

from collections.abc import Callable
from typing import Any, Literal

from msgspec import Struct

from ringside.engine.consent.limits import Tagged
from ringside.engine.model.play import Play
from ringside.engine.model.state import State
from ringside.engine.model.syntax import Line, Pairs, spell


class Command(Struct, frozen=True):
    verb: str
    actor: int | None = None
    target: int | None = None
    words: tuple[str, ...] = ()
    pairs: Pairs = ()

    def spelled(self, state: State) -> str:
        actor, target = (None if seat is None else state.fighters[seat].name for seat in (self.actor, self.target))
        return spell(Line(self.verb, actor, target, self.words, self.pairs))


class Verb(Struct, frozen=True):
    title: str
    help: str
    run: Callable[[Play[Any], Command], None]
    refusal: Callable[[Any, Command], str | None] = lambda state, command: None
    usage: str = ""
    tagged: Callable[[Any, Command], Tagged | None] = lambda state, command: None  # None: no limit can stop it
    # A move is a fighter's doing; all else is the GM's.
    move: bool = False
    passing: bool = False  # a move that only hands play on
    phase: Literal["set-up", "running", "not over", "any"] = "running"
    # Who is meant when no name is given: the only opponent that will do, the actor, or nobody.
    target: Literal["none", "opponent", "actor", "optional"] = "none"
    aim: Callable[[Any, int], int | None] | None = None  # a game's own default, tried first
    words: tuple[str, ...] | None = ()  # the one word that may follow; None leaves any words to the verb
    needs_word: bool = False
    keys: bool = False  # takes key=value pairs that are not rolls
    own_rolls: tuple[str, ...] = ()  # labels whose dice only the command itself knows
    secret: bool = False  # gives nothing away until a reveal
    aside: bool = False  # may happen while a command waits for the table
