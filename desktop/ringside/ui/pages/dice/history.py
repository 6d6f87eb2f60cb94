"""Free rolls, from the Dice page and from the open match, as one list."""

from collections.abc import Iterator
from heapq import merge
from typing import NamedTuple

from ringside.control.view import View
from ringside.dice.notation import Roll
from ringside.engine.model.state import Fighter
from ringside.storage.dice_box import MOST_ROLLS, DiceBox
from ringside.ui import theme


class Rolled(NamedTuple):
    roll: Roll
    at: int
    steps: int
    name: str = ""  # of the favourite
    logged: bool = False
    fighter: Fighter | None = None

    @property
    def colour(self) -> str:
        return self.fighter.colour if self.fighter else theme.TEXT

    @property
    def title(self) -> str:
        who = self.name
        if self.logged:
            who = self.fighter.name if self.fighter else "GM"
        return " · ".join(filter(None, (who, str(self.roll.expression))))


def history(box: DiceBox, match: View | None) -> list[Rolled]:
    """Latest first. A logged roll is kept by its match alone, so undoing it there removes it here."""
    own = [Rolled(kept.roll, kept.at, kept.steps, kept.name) for kept in box.rolls]
    logged = _logged(match) if match else []
    # Merged, not sorted: each list keeps its own order even if the clock was put back.
    return list(merge(logged, own, key=lambda each: (each.at, each.steps)))[::-1]


def _logged(match: View) -> Iterator[Rolled]:
    free = [(count, step) for count, step in enumerate(match.history.played, 1) if step.verb in ("roll", "coin")]
    for count, step in free[-MOST_ROLLS:]:
        fighter = None if step.actor is None else match.state.fighters[step.actor]
        for roll in filter(None, (event.free_roll for event in step.events)):
            yield Rolled(roll, step.at, count, logged=True, fighter=fighter)
