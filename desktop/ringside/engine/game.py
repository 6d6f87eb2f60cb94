"""What the engine needs from a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Sequence
from random import Random
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from msgspec import Struct

from ringside.engine.command import Command, Verb
from ringside.engine.events import Event, Fact, S
from ringside.engine.fields import Field
from ringside.engine.play import Play
from ringside.engine.rolls import Request
from ringside.engine.state import Fighter, State
from ringside.engine.view import Card, Menu, Phrase, Section, Span

F = TypeVar("F", bound=Fighter)


Tactics = Callable[[Any, int], Command | None]  # a seat's move in a state, if the limits leave it one
Told = Sequence[tuple[str, Fighter | None, dict[str, Fact]]]

if TYPE_CHECKING:
    from ringside.engine.odds.actions import Odds


class Gauge(Struct, frozen=True):
    title: str
    value: str  # the fighter's attributes
    maximum: str
    correct: Callable[[Play[Any], Any, int], None]  # sets the value, with its consequences
    low: int = 0
    high: int = 9999
    harm: int = -1  # the direction in which an attack moves it; 0 if none can
    tags: tuple[str, ...] = ()  # of any attack on it


class Status(Struct, frozen=True):
    """Something about a fighter, other than a gauge, that the GM can correct."""

    field: Field
    value: Any
    correct: Callable[[Play[Any], Any, Any], None]


class Agreement(Struct, frozen=True):
    """Something on one fighter's sheet that set-up asks the table about. Each answer gives keys for that sheet."""

    seat: int
    topic: str  # the same for as long as the question is
    question: str
    detail: str
    agreed: dict[str, str] = {}
    otherwise: dict[str, str] = {}
    reword: tuple[str, str] | None = None  # the key of a name that may be typed anew, and that name


class Game(ABC, Generic[S, F]):
    key: str
    title: str
    credit: str
    pitch: str  # the game in a sentence
    primer: dict[str, str]  # how it plays, in three short parts
    start_label: str
    round_name = "Round"
    usual_fighters = 2
    most_fighters: int
    state_type: type[S]
    fighter_type: type[F]
    options_type: type[Struct]
    sheet_type: type[Struct]
    verbs: dict[str, Verb]
    gauges: dict[str, Gauge]
    methods: dict[str, str]  # ways to win, as they follow "wins by"
    rulings: tuple[str, ...] = ()  # labels that the GM answers, whoever's line they are on
    secret_rolls: tuple[str, ...] = ()  # labels that only their fighter may see until a reveal

    neutral_terms: dict[str, str]  # for discreet mode
    lucky: dict[str, int]  # the rolls that luck is judged by: 1 where high is good, −1 where low is
    self_harm: tuple[str, ...] = ()  # the events in which that is the other way round
    rolls_chances = False
    rank_key = ""  # on the sheet, where awarded combat ranks go, in a game that has them

    assumed_play: str  # what its tactics do, in a sentence

    def __reduce__(self) -> str:
        return "GAME"  # another process has its own

    def gauges_in_play(self, state: S, /) -> dict[str, Gauge]:
        return self.gauges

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

    def agreements(self, state: S, /) -> list[Agreement]:
        return []

    def unagreed(self, state: S, seat: int, /) -> dict[str, str]:
        """The keys for a fighter's sheet where the table has not been asked."""
        own = (each for each in self.agreements(state) if each.seat == seat)
        return {key: text for agreement in own for key, text in agreement.otherwise.items()}

    @abstractmethod
    def repertoire(self, state: S, fighter: F, /) -> Iterable[Command]:
        """Each thing that a fighter might come to do or undergo in this match, for limits to be tried on."""

    def retraction(self, state: S, ruled_out: Callable[[Command], bool], /) -> Command | None:
        """The command that takes back a waiting pick, if a limit rules one out."""
        return None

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

    def implied(self, state: S, command: Command, /) -> Command | None:
        """A command that goes without saying before this one."""
        return None

    def statuses(self, state: S, fighter: F, /) -> dict[str, Status]:
        return {}

    def pay(self, play: Play[S], fighter: F, cost: int, /) -> None:
        """Charge for an improvised action, in a game that has actions to charge."""
        return

    def improvise(self, play: Play[S], actor: F, target: F, gauge: Gauge, change: int, /) -> None:
        value = getattr(target, gauge.value) + change
        gauge.correct(play, target, max(gauge.low, min(value, getattr(target, gauge.maximum))))

    def unseen(self, state: S, by: int | None = None, /) -> S:
        """A draft of the state with every secret put back, but for what this fighter may know."""
        return state.draft()

    @abstractmethod
    def tactics(self, state: S, ruled_out: Callable[[Command], bool], source: Random, /) -> Tactics: ...

    def odds(self, state: S, command: Command, on_offer: Sequence[Command], /) -> "Odds | None":
        return None

    def landed(self, told: Told, /) -> bool:
        return True

    def doomed(self, fighter: F, /) -> bool:
        return not fighter.standing

    def essence(self, state: S, /) -> Hashable | None:
        """All that differs between states at the start of a round, if they are few enough to solve. It must sort."""
        return None

    @abstractmethod
    def ladders(self, sheet: Any, /) -> list[list[dict[str, str]]]:
        """Ways to handicap a sheet, each from weakest to strongest."""

    @abstractmethod
    def phrase(self, event: Event, before: S, after: S, /) -> Phrase | None:
        """The sentence for one of the game's own events; None keeps it out of the log."""

    def consequences(self, event: Event, before: S, after: S, /) -> str:
        """Sentences for what any event set off, such as a fall, as the end of a template."""
        return ""

    def count(self, state: S, /) -> list[Span]:
        """The count that the room is waiting on, if one is running."""
        return []

    @abstractmethod
    def card(self, state: S, fighter: F, /) -> Card: ...

    @abstractmethod
    def menu(self, state: S, seat: int, /) -> Menu:
        """Everything that a fighter might do now, allowed or not."""

    @abstractmethod
    def terms(self, state: S, /) -> list[str]:
        """How this match can be won, in a few words each."""

    @abstractmethod
    def statistics(self, events: Sequence[Event], fighter: F, /) -> dict[str, str]: ...

    @abstractmethod
    def printed_sheet(self, sheet: Any | None, /) -> list[Section]:
        """A character sheet for paper; None gives a blank one."""

    @abstractmethod
    def rules_card(self) -> list[Section]: ...

    @abstractmethod
    def report(self, state: S, fighter: F, /) -> dict[str, object]:
        """A fighter's part of `ringside play --json`."""

    def report_match(self, state: S, /) -> dict[str, object]:
        return {}


AnyGame = Game[Any, Any]


def name_at(state: State, seat: int | None) -> str | None:
    return None if seat is None else state.fighters[seat].name


def assign(attribute: str) -> Callable[[Play[Any], Any, Any], None]:
    """A correction with no consequences of its own."""
    return lambda play, fighter, value: setattr(fighter, attribute, value)
