"""What a game wants shown, in plain values that any screen or page can draw."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from ringside.engine.model.command import Command
from ringside.engine.model.discretion import ours
from ringside.engine.model.rolls import Answer
from ringside.engine.model.state import State

Tone = Literal["plain", "good", "warn", "bad", "pleasure"]


class Phrase(Struct, frozen=True):
    """A sentence. The template is ours; users' text only ever arrives as a value.

    `{who}`, `{target}` and a seat such as `{2}` are fighters, other fields are values, and `*this*` is strong.
    """

    template: str
    values: dict[str, object] = {}
    working: str | None = None  # replaces the usual arithmetic of the rolls
    headline: str = ""  # the outcome in a word, for the tray
    flourish: Literal["", "critical", "fumble"] = ""
    shows: tuple[Answer, ...] | None = None  # for the tray, in place of the event's own rolls


class Highlight(Struct, frozen=True):
    """An action that can be a key moment of the summary."""

    weight: float = 0  # beyond the harm that its event does; 1 is like a third of a gauge
    backfires: bool = False  # it helps its actor's opponents
    phrase: Phrase | None = None  # where the log's sentence does not stand alone


class Span(Struct, frozen=True):
    text: str
    colour: str = ""
    strong: bool = False


class Bar(Struct, frozen=True):
    gauge: str
    title: str
    value: int
    maximum: int
    tone: Tone
    rises: bool = False  # toward defeat
    marks: tuple[int, ...] = ()  # thresholds


class Pips(Struct, frozen=True):
    title: str
    filled: int
    total: int
    lasting: bool = True  # worth a place in the summary

    @property
    def reading(self) -> str:
        return f"{self.title} {self.filled} of {self.total}" if self.total else self.title


class Chip(Struct, frozen=True):
    text: str
    tone: Tone = "plain"


class Card(Struct, frozen=True):
    """A fighter on the tracker."""

    subtitle: str
    bars: list[Bar]
    pips: list[Pips] = []
    chips: list[Chip] = []


class Offer(Struct, frozen=True):
    """A move on the action panel. With several choices, the GM is asked which."""

    title: str
    hint: str
    key: str
    choices: dict[str, Command]
    reason: str = ""  # why it cannot be done; the choices are then those that would be refused
    help: str = ""
    family: str = ""  # neighbours with one family play alike, and share a tile of this title
    barred: dict[int, str] = {}  # by seat, why a likely target is not among the choices
    question: Phrase | None = None  # to be answered before it is done, as it costs so much
    minor: bool = False  # it stands on the line under the tiles
    fallback: Offer | None = None  # in its place, if a limit stops the name that a user gave it


class Menu(Struct, frozen=True):
    prompt: Phrase
    groups: dict[str, list[Offer]] = {}
    closing: list[Offer] = []  # beside the prompt; the last is the usual way on
    detail: Phrase | None = None
    order: tuple[int, ...] = ()  # the seats in the order of their turns, from this one
    upcoming: State | None = None  # the next turn's start, where one of its moves would end this turn unasked

    @property
    def offers(self) -> list[Offer]:
        return [offer for group in (*self.groups.values(), self.closing) for offer in group]


class Track(Struct, frozen=True):
    """A gauge on paper: a numbered strip to cross off."""

    title: str
    most: int  # 0 on a blank sheet
    step: int = 1
    rises: bool = False
    marks: tuple[int, ...] = ()  # thresholds


class Section(Struct, frozen=True):
    """Part of a printed sheet or card. An empty value is a space for a pencil."""

    title: str
    figures: dict[str, str] = {}  # in a row of boxes
    ticks: dict[str, bool] = {}
    head: tuple[str, ...] = ()
    shares: tuple[int, ...] = ()  # of the width, for each column of the rows
    rows: Sequence[tuple[str, ...]] = ()
    note: str = ""
    tracks: tuple[Track, ...] = ()
    boxes: dict[str, int] = {}  # so many empty ones, to tick

    def worded(self) -> Section:
        """For a section with no user's words in it, as in discreet mode none has."""
        return replace(
            self,
            title=ours(self.title),
            figures={ours(title): ours(value) for title, value in self.figures.items()},
            ticks={ours(title): ticked for title, ticked in self.ticks.items()},
            head=tuple(map(ours, self.head)),
            rows=[tuple(map(ours, row)) for row in self.rows],
            note=ours(self.note),
            tracks=tuple(replace(track, title=ours(track.title)) for track in self.tracks),
            boxes={ours(title): number for title, number in self.boxes.items()},
        )


def health_tone(value: int, maximum: int) -> Tone:
    return "good" if value * 2 > maximum else "warn" if value * 4 > maximum else "bad"
