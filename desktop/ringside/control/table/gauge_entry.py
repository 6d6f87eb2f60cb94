"""Reading what the GM types over a gauge."""

import re

from ringside.engine.game.info import AnyGauge
from ringside.engine.model.command import Command
from ringside.engine.model.state import Fighter
from ringside.errors import Malformed

ADVICE = "−7 or +7 changes it, and =7 sets it."
_ENTRY = re.compile(r"(?:(?P<change>[+-][0-9]{1,9})|(?:=|(?=[0-9]))(?P<value>-?[0-9]{1,9}))(?:/(?P<most>[0-9]{1,9}))?")


def gauge_command(gauge: AnyGauge, fighter: Fighter, text: str) -> Command:
    """A signed number is a change, which stops at the gauge's ends. Any other is a value. `/120` sets the maximum."""
    entry = _ENTRY.fullmatch("".join(text.replace("−", "-").split()))
    if not entry:
        raise Malformed(f"{gauge.title} takes a whole number: {ADVICE}")
    value = entry["value"]
    if entry["change"]:
        most = int(entry["most"] or gauge.maximum(fighter) or gauge.high)
        value = str(max(gauge.low, min(most, gauge.value(fighter) + int(entry["change"]))))
    reading = f"{value}/{entry['most']}" if entry["most"] else value
    return Command("set", target=fighter.seat, words=(gauge.key, reading))


def as_typed(value: int) -> str:
    """The text that leaves a gauge at this value."""
    return f"={value}" if value < 0 else str(value)
