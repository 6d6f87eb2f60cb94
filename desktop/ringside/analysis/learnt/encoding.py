"""How a game looks to a learnt player: some numbers, and a fixed row of things that it might do."""

from abc import ABC, abstractmethod

from ringside.engine.game.analysis import Plan
from ringside.engine.model.state import State

Features = tuple[float, ...]


class Encoding[S: State](ABC):
    """Made for one line-up, under one set of terms and limits. A change to one calls for learning again."""

    name: str  # of the file of what was learnt
    mixes: bool  # its choices, so that an opponent who picks at the same time cannot read them

    @abstractmethod
    def look(self, state: S, seat: int, /) -> tuple[Features, tuple[Plan, ...]]:
        """What a fighter who is to act knows, and might do. A plan is empty where the rules or limits forbid it."""
