"""What the tray is asked to show. Results are decided before they get here."""

from typing import Literal, NamedTuple

from ringside.engine.model.display import Span

SENTENCE_GAP = Span(" ", strong=True)  # in a throw's detail, where a new line may well begin


class Group(NamedTuple):
    """One roll: dice, a coin, a playing card, or only the total of dice rolled at the table."""

    label: str
    colour: str
    sides: int = 0  # 2 is a coin, with 1 for heads
    faces: tuple[int, ...] = ()
    card: str = ""  # such as "10H"
    token: str = ""  # shown when the faces are unknown: "7", "Hit"
    flourish: Literal["", "critical", "fumble"] = ""
    dropped: tuple[int, ...] = ()  # the places in `faces` of dice that do not count


class Throw(NamedTuple):
    groups: tuple[Group, ...]
    headline: str = ""  # both lines appear once the dice have landed
    detail: tuple[Span, ...] = ()
