"""The fixed facts of a game. Every one is required, so that the type check notices a missing one."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct

from ringside.engine.model.command import Verb
from ringside.engine.model.discretion import ours
from ringside.engine.model.events import EventKind
from ringside.engine.model.play import Play
from ringside.engine.model.state import Fighter, State


class Gauge[F: Fighter](Struct, frozen=True):
    key: str
    plain_title: str
    value: Callable[[F], int]
    maximum: Callable[[F], int]
    set_maximum: Callable[[F, int], None]
    correct: Callable[[Play[Any], F, int], None]  # sets the value, with its consequences
    low: int = 0
    high: int = 9999
    harm: int = -1  # the direction in which an attack moves it; 0 if none can
    tags: tuple[str, ...] = ()  # of any attack on it

    @property
    def title(self) -> str:
        return ours(self.plain_title)


AnyGauge = Gauge[Any]


class GameInfo(Struct, frozen=True, kw_only=True):
    key: str
    plain_title: str
    credit: str
    plain_pitch: str  # the game in a sentence
    plain_primer: dict[str, str]  # how it plays, in three short parts
    start_label: str
    round_name: str
    usual_fighters: int
    most_fighters: int
    state_type: type[State]
    fighter_type: type[Fighter]
    options_type: type[Struct]
    sheet_type: type[Struct]
    verbs: dict[str, Verb]
    gauges: dict[str, AnyGauge]
    methods: dict[str, str]  # ways to win, as they follow "wins by"
    rulings: tuple[str, ...]  # labels that the GM answers, whoever's line they are on
    secret_rolls: tuple[str, ...]  # labels that only their fighter may see until a reveal
    reveals: tuple[EventKind, ...]  # the events that turn every secret face up
    neutral_terms: dict[str, str]  # for discreet mode
    lucky: dict[str, int]  # the rolls that luck is judged by: 1 where high is good, −1 where low is
    self_harm: tuple[EventKind, ...]  # the events in which that is the other way round
    rolls_chances: bool
    rank_key: str  # on the sheet, where awarded combat ranks go; empty in a game that has none

    @property
    def title(self) -> str:
        return ours(self.plain_title)

    @property
    def pitch(self) -> str:
        return ours(self.plain_pitch)

    @property
    def primer(self) -> dict[str, str]:
        return {ours(heading): ours(text) for heading, text in self.plain_primer.items()}
