"""All that crosses the wire. A scene holds finished words and numbers, and a tap only points into one."""

from enum import Enum
from typing import Annotated, Literal

from msgspec import Meta, Struct

Tone = Literal["plain", "good", "warn", "bad", "accent"]
Stage = Literal["idle", "terms", "play", "over"]
Short = Annotated[str, Meta(max_length=64)]


class Word(Struct, frozen=True, omit_defaults=True):
    text: str
    colour: str = ""
    strong: bool = False


class Meter(Struct, frozen=True):
    title: str
    value: int
    maximum: int
    tone: Tone


class Badge(Struct, frozen=True):
    text: str
    tone: Tone


class Tracked(Struct, frozen=True):
    """A fighter on the tracker."""

    name: str
    colour: str
    own: bool
    meters: list[Meter]
    badges: list[Badge]


class Told(Struct, frozen=True):
    words: list[Word]
    working: str


class Choice(Struct, frozen=True):
    move: int  # its place among the seat's open moves
    picked: bool
    title: str = ""  # of its target, say
    figure: str = ""  # the odds in a word, which fits beside a title and so moves no tile when it comes
    odds: str = ""


class Tile(Struct, frozen=True, omit_defaults=True):
    title: str
    hint: str
    choices: list[Choice] = []
    secret: bool = False
    question: list[Word] = []  # what is at stake, for the player to read before confirming
    members: list[Tile] = []  # moves that play alike, in place of choices


class Group(Struct, frozen=True):
    title: str
    tiles: list[Tile]


class RollPrompt(Struct, frozen=True):
    title: str
    hint: str
    keys: list[str]  # of a keypad on the page, since the phone's own would cover the safety cards
    shortcuts: dict[str, str]
    by_app: str = "App rolls"


class Hand(Struct, omit_defaults=True):
    """What one seat may do, and what it alone knows."""

    ticket: int  # a tap counts only while this is the seat's latest
    due: bool = False
    about: list[Word] = []
    detail: list[Word] = []
    card: str = ""
    card_note: str = ""
    draw: int | None = None  # the move that deals the seat its card
    groups: list[Group] = []
    roll: RollPrompt | None = None
    may_agree: bool = False


class Scene(Struct, omit_defaults=True):
    stage: Stage
    prompt: list[Word]
    seat: int | None = None
    name: str = ""
    title: str = ""
    fighters: list[Tracked] = []
    headline: str = ""
    news: list[Told] = []
    terms: list[str] = []
    note: str = ""
    status: str = ""
    hand: Hand | None = None


class Listed(Struct, frozen=True):
    move: int
    title: str


class Pause(Struct, frozen=True):
    recent: list[Listed]
    others: list[Listed]


class Signal(Struct, frozen=True):
    text: str
    times: int  # in a row, so that a second one shows too


class Update(Struct, omit_defaults=True):
    """A phone's whole screen, so that one which has missed any number of them needs only the latest."""

    scenes: list[Scene] = []  # one for each seat of its player's
    pause: Pause | None = None
    signal: Signal | None = None


class Join(Struct, frozen=True, forbid_unknown_fields=True):
    code: Short


class _Tap(Struct, frozen=True, forbid_unknown_fields=True, tag_field="kind"):
    id: Short  # random, so that a tap which arrives twice is done once


class CardTap(_Tap, frozen=True, tag="card"):
    card: Literal["xcard", "ocard", "slow"]


class RuleOutTap(_Tap, frozen=True, tag="rule-out"):
    move: int


class MoveTap(_Tap, frozen=True, tag="move"):
    ticket: int
    seat: int
    move: int


class RollTap(_Tap, frozen=True, tag="roll"):
    ticket: int
    seat: int
    text: Short | None  # None has the app roll


class AgreeTap(_Tap, frozen=True, tag="agree"):
    ticket: int
    seat: int


AnonymousTap = CardTap | RuleOutTap
SeatTap = MoveTap | RollTap | AgreeTap
Tap = AnonymousTap | SeatTap


class Outcome(Enum):
    DONE = "done"
    STALE = "stale"
    REFUSED = "refused"


class Reply(Struct, frozen=True):
    outcome: Outcome
    reason: str = ""
