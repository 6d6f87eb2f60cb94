"""What a game's rules do beside its own verbs."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Any

from msgspec import Struct

from ringside.engine.game.info import AnyGauge, GameInfo
from ringside.engine.model.command import Command
from ringside.engine.model.fields import Field
from ringside.engine.model.play import Play
from ringside.engine.model.rolls import Request
from ringside.engine.model.state import Fighter, State
from ringside.engine.model.tagged import Tagged


class Status(Struct, frozen=True):
    """Something about a fighter, other than a gauge, that the GM can correct."""

    field: Field
    value: Any
    correct: Callable[[Play[Any], Any, Any], None]
    tagged: Callable[[Any], Tagged | None] = lambda value: None  # the move that a value would put in play


class Agreement(Struct, frozen=True):
    """Something on one fighter's sheet that set-up asks the table about. Each answer gives keys for that sheet."""

    seat: int
    topic: str  # the same for as long as the question is
    question: str
    detail: str
    agreed: dict[str, str] = {}
    otherwise: dict[str, str] = {}
    reword: tuple[str, str] | None = None


class MatchType(Struct, frozen=True):
    """Terms that set-up offers in one click."""

    title: str
    help: str
    options: dict[str, str]


class Secret(Struct, frozen=True):
    """Something that only one fighter knows until a reveal."""

    seat: int
    value: str
    pick: bool = True  # their choice of move; otherwise something dealt to them, such as a card


class Rules[S: State, F: Fighter](ABC):
    match_types: tuple[MatchType, ...] = ()

    def __init__(self, info: GameInfo) -> None:
        self.info = info

    def gauges_in_play(self, state: S, /) -> dict[str, AnyGauge]:
        return self.info.gauges

    @abstractmethod
    def rolls(self, state: S, /) -> Iterable[Request]:
        """An example of every roll that the rules can ask for, so that an impossible one is refused when typed."""

    @abstractmethod
    def refresh(self, state: S, fighter: F, /) -> None:
        """Put a fighter as at the start, from their sheet."""

    def sheet_refusal(self, sheet: Any, /) -> str | None:
        """Why a sheet cannot be played, though each of its values is possible."""
        return None

    @abstractmethod
    def random_sheet(self, source: Random, /) -> Struct: ...

    def ranks(self, sheet: Any, /) -> int:
        """The combat ranks on a sheet, in a game that has them."""
        return 0

    def agreements(self, state: S, /) -> list[Agreement]:
        return []

    def unagreed(self, state: S, seat: int, /) -> dict[str, str]:
        """The keys for a fighter's sheet where the table has not been asked."""
        own = (each for each in self.agreements(state) if each.seat == seat)
        return {key: text for agreement in own for key, text in agreement.otherwise.items()}

    @abstractmethod
    def repertoire(self, state: S, fighter: F, /) -> Iterable[Command]:
        """Each thing that a fighter might come to do or undergo in this match, for limits to be tried on."""

    def picks(self, state: S, /) -> list[Command]:
        """The moves that are picked and not yet played, whether or not they have been revealed."""
        return []

    def holds(self, state: S, /) -> list[tuple[int, int]]:
        """Each hold whose follow-ups are tagged `FOLLOW_UP`, as the seats of its holder and of who is held."""
        return []

    def take_picks_back(self, play: Play[S], /) -> None:
        return

    def secrets(self, state: S, /) -> list[Secret]:
        """All that is face down."""
        return []

    def dealt(self, state: S, /) -> list[Secret]:
        """What the fighters hold beside their picks, such as cards, face down or not."""
        return []

    def conceal(self, draft: S, secret: Secret, mark: bool, /) -> None:
        """Take a secret out of a draft: leaving a mark that there is one, or else as if there had never been."""
        raise NotImplementedError

    def lineup_refusal(self, state: S, /) -> str | None:
        """Why these fighters cannot share a match, beyond there being too few or too many."""
        return None

    @abstractmethod
    def impossibility(self, state: S, /) -> str | None:
        """What no play could have led to, in a state from a file, beyond gauges out of range."""

    @abstractmethod
    def start(self, play: Play[S], /) -> None: ...

    @abstractmethod
    def settle(self, play: Play[S], /) -> None:
        """Bring the match into line after the GM changed something: falls, the result, whose turn it is."""

    @abstractmethod
    def withdraw(self, play: Play[S], /) -> None:
        """The X-card's reset."""

    def change_options(self, play: Play[S], old: Any, /) -> None:
        """Carry a change of options into the running match."""
        return

    @abstractmethod
    def to_act(self, state: S, /) -> Sequence[int]: ...

    @abstractmethod
    def moves(self, state: S, seat: int, /) -> Iterable[Command]:
        """Every move that a fighter might try now, with its target, allowed or not."""

    def legal_moves(self, state: S, seat: int, /) -> list[Command]:
        """Those that the rules allow. Limits are not the rules' to apply."""
        if not state.running or not state.fighters[seat].standing:
            return []
        return [move for move in self.moves(state, seat) if not self.info.verbs[move.verb].refusal(state, move)]

    def implied(self, state: S, command: Command, /) -> Command | None:
        """A command that goes without saying before this one."""
        return None

    def statuses(self, state: S, fighter: F, /) -> dict[str, Status]:
        return {}

    def pay(self, play: Play[S], fighter: F, cost: int, /) -> None:
        """Charge for an improvised action, in a game that has actions to charge."""
        return

    def improvise(self, play: Play[S], actor: F, target: F, gauge: AnyGauge, change: int, /) -> None:
        value = gauge.value(target) + change
        gauge.correct(play, target, max(gauge.low, min(value, gauge.maximum(target))))

    def unseen(self, state: S, by: int | None = None, /) -> S:
        """A draft to play on from, with every pick still to make, and nothing dealt but to this fighter."""
        draft = state.draft()
        draft.given = ()
        for secret in self.secrets(state):
            if secret.pick or secret.seat != by:
                self.conceal(draft, secret, False)
        return draft

    def way_on(self, state: S, /) -> Command | None:
        """The GM's command that moves play on, where it waits for no fighter."""
        return None
