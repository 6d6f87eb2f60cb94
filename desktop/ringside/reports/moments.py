"""The few entries that tell a match's story."""

from typing import NamedTuple

from ringside.control.view import View
from ringside.engine.game.game import AnyGame
from ringside.engine.model.display import Span
from ringside.engine.model.events import applied
from ringside.engine.model.state import State
from ringside.engine.model.text import shortened
from ringside.engine.presentation.log import Entry

MOST = 7
BIG_SWING = 0.15


class Moment(NamedTuple):
    round: int
    spans: list[Span]
    aside: str


def key_moments(match: View, logged: list[list[Entry]]) -> list[Moment]:
    """`logged` has each step's entries. Swings in the chance of winning count where they are known already."""
    history, scored = match.history, []
    chances: tuple[float, ...] = ()
    for index, entries in enumerate(logged):
        step, before, after = history.steps[index], history.states[index], history.states[index + 1]
        swing, aside = 0.0, ""
        if step.chances and len(step.chances) == len(chances) and after.method is None:
            swing, seat = max(
                (now - was, seat) for seat, (was, now) in enumerate(zip(chances, step.chances, strict=True))
            )
            aside = f"{shortened(after.fighters[seat].name)}'s chance: {chances[seat]:.0%} → {step.chances[seat]:.0%}"
        if step.chances or step.rolls:
            chances = step.chances
        told = [
            entry for entry in entries if entry.round and entry.event.kind not in ("result", "xcard") and entry.public
        ]
        if told:
            best = max(told, key=lambda entry: _weight(match.game, entry, before))
            weight = _weight(match.game, best, before) + 4 * (before.method is None and after.method is not None)
            weight += 10 * swing if swing >= BIG_SWING else 0
            cost = " · ".join(part for part in best.working.split(" · ") if " → " in part)
            scored.append((weight, index, Moment(best.round, best.spans, aside if swing >= BIG_SWING else cost)))
    chosen = sorted((each for each in scored if each[0] > 0), key=lambda each: each[:2], reverse=True)[:MOST]
    return [moment for _, _, moment in sorted(chosen, key=lambda each: each[1])]


def _weight(game: AnyGame, entry: Entry, before: State) -> float:
    """Wording sets a turning point as a strong phrase; beyond that, the share of a gauge that was lost."""
    stressed = any(
        span.strong and not span.colour and " " in span.text and span.text not in entry.phrase.values.values()
        for span in entry.spans
    )
    lost = 0.0
    for old, new in zip(before.fighters, applied(before, entry.event).fighters, strict=False):
        for gauge in game.info.gauges.values():
            lost += max(0, gauge.harm * (gauge.value(new) - gauge.value(old))) / max(1, gauge.maximum(old))
    return 2 * stressed + bool(entry.phrase.flourish) + 3 * lost
