"""Free rolls, from the Dice page and from the open match, as one list."""

from collections.abc import Iterator
from heapq import merge
from typing import NamedTuple

from ringside.dice.notation import Roll, parse
from ringside.engine.events import Event
from ringside.engine.match import Match
from ringside.engine.rolls import COIN
from ringside.engine.state import Fighter
from ringside.library.dice_box import MOST_ROLLS, DiceBox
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
        who = self.fighter.name if self.fighter else "GM" if self.logged else self.name
        return " · ".join(filter(None, (who, str(self.roll.expression))))


def roll_in(event: Event) -> Roll | None:
    """The free roll that an event records. Where the table gave only a total, that stands for the faces."""
    if event.kind not in ("roll", "coin"):
        return None
    expression = parse(str(event.facts.get("expression", COIN)))
    faces = tuple(answer.faces or (answer.value,) for answer in event.rolls)
    return Roll(expression, faces, expression.total(faces))


def history(box: DiceBox, match: Match | None) -> list[Rolled]:
    """Latest first. A logged roll is kept by its match alone, so undoing it there removes it here."""
    own = [Rolled(kept.roll, kept.at, kept.steps, kept.name) for kept in box.rolls]
    # Merged, not sorted: each list keeps its own order even if the clock was put back.
    return list(merge(_logged(match) if match else (), own, key=lambda each: (each.at, each.steps)))[::-1]


def _logged(match: Match) -> Iterator[Rolled]:
    free = [(count, step) for count, step in enumerate(match.history.played, 1) if step.verb in ("roll", "coin")]
    for count, step in free[-MOST_ROLLS:]:
        fighter = None if step.actor is None else match.state.fighters[step.actor]
        for roll in filter(None, map(roll_in, step.events)):
            yield Rolled(roll, step.at, count, logged=True, fighter=fighter)
