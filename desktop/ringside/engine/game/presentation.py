"""How a game is worded, and what it shows on a screen or on paper."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, cast

from ringside.engine.model.display import Card, Highlight, Menu, Phrase, Section, Span
from ringside.engine.model.events import Event
from ringside.engine.model.history import History
from ringside.engine.model.rolls import Request
from ringside.engine.model.state import Fighter, State


class Presentation[S: State, F: Fighter](ABC):
    @abstractmethod
    def phrase(self, event: Event, before: S, after: S, /) -> Phrase | None:
        """The sentence for one of the game's own events; None keeps it out of the log."""

    def consequences(self, event: Event, before: S, after: S, /) -> str:
        """Sentences for what any event set off, such as a fall, as the end of a template."""
        return ""

    def highlight(self, event: Event, before: S, after: S, end: S, /) -> Highlight | None:
        """Whether an event can be a key moment. `end` is the state after its whole step."""
        return None

    def count(self, state: S, /) -> list[Span]:
        """The count that the room is waiting on, if one is running."""
        return []

    def correction(self, key: str, state: S, fighter: F, /) -> Phrase | None:
        """What is so of a fighter, now that the GM has set one of the game's statuses."""
        return None

    def round_of(self, event: Event, states: Sequence[S], index: int, /) -> int | None:
        """The round that an event of this step is about, if it is recorded in a later one."""
        return None

    def roll_title(self, label: str, /) -> str:
        """What a player calls a roll."""
        return label

    def roll_target(self, state: S, request: Request, /) -> int | None:
        """Whom a roll is aimed at, where its command does not say."""
        return None

    @abstractmethod
    def card(self, state: S, fighter: F, /) -> Card: ...

    def card_at(self, history: History, fighter: F, /) -> Card:
        """The card, with anything that only the past can tell."""
        return self.card(cast(S, history.state), fighter)

    @abstractmethod
    def menu(self, state: S, seat: int, /) -> Menu:
        """Everything that a fighter might do now, allowed or not."""

    @abstractmethod
    def terms(self, state: S, /) -> list[str]:
        """How this match can be won, in a few words each."""

    @abstractmethod
    def statistics(self, events: Sequence[Event], fighter: F, /) -> dict[str, str]: ...

    def statistics_in_play(self, state: S, events: Sequence[Event], fighter: F, /) -> dict[str, str]:
        """Without the rows for anything that this match's terms leave out."""
        return self.statistics(events, fighter)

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
