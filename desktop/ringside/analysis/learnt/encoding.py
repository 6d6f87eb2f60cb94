"""How a game looks to a learnt player: some numbers, and a fixed row of things that it might do."""

from abc import ABC, abstractmethod
from array import array

from ringside.analysis.learnt.network import INPUT_SCALE
from ringside.engine.game.analysis import Plan
from ringside.engine.model.state import State

# First what is true of the whole match, and then as many numbers for each fighter. They are packed, because joining
# pieces that were packed before is several times as fast as working each number out again.
Features = bytes
Seats = tuple[int | None, ...]  # whose each fighter's numbers are, the one to act first; None where there is nobody
Sight = tuple[Features, tuple[Plan, ...], Seats]


def packed(*numbers: float) -> Features:
    """Each is between −32 and 32."""
    return array("h", [round(each * INPUT_SCALE) for each in numbers]).tobytes()


def unpacked(features: Features) -> memoryview:
    """As whole multiples of one over `INPUT_SCALE`."""
    return memoryview(features).cast("h")


class Encoding[S: State](ABC):
    """Made for one line-up, under one set of terms and limits. A change to one calls for learning again."""

    name: str  # of the file of what was learnt
    mixes: bool  # its choices, as it must where an opponent picks at the same time
    shared: int  # how many of the features are the whole match's

    @abstractmethod
    def look(self, state: S, seat: int, /) -> Sight:
        """What a fighter who is to act knows, and might do. A plan is empty where the rules or limits forbid it.

        A side that can no longer win has no fighter in it.
        """
