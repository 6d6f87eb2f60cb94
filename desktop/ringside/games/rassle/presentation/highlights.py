"""The events of Rassle N Roll that can be a match's key moments. The log's own sentences serve."""

from ringside.engine.model.display import Highlight
from ringside.engine.model.events import Event
from ringside.engine.model.state import seated
from ringside.games.rassle.rules.events import RingEvent
from ringside.games.rassle.rules.state import Ring


def highlight(event: Event, before: Ring, after: Ring, end: Ring) -> Highlight | None:
    facts = event.facts
    match event.kind:
        case RingEvent.ATTACK:
            return Highlight(_severity(event, before, after))
        case RingEvent.REVERSE if facts["landed"]:
            return Highlight(0.7 + _severity(event, before, after))
        case RingEvent.PIN | RingEvent.KNOCKDOWN:
            return Highlight(0.6)
        case RingEvent.ESCAPE | RingEvent.STAND if facts["landed"]:
            return Highlight(0.2)
        case RingEvent.HEAL:
            return Highlight()
        case RingEvent.MISS | RingEvent.OVEREXERT | RingEvent.ESCAPE | RingEvent.STAND | RingEvent.REVERSE:
            return Highlight(backfires=True)
        case RingEvent.END if facts["count"] or facts["secures"]:
            return Highlight(backfires=True)
        case RingEvent.SUBMIT:
            return Highlight(1, backfires=True)
        case RingEvent.CLIMAX if end.fighters[seated(event.who)].out:
            return Highlight(backfires=True)
    return None


def _severity(event: Event, before: Ring, after: Ring) -> float:
    weight = 0.8 if event.facts.get("critical") else 0
    for old, new in zip(before.fighters, after.fighters, strict=True):
        if old.hp > 0 >= new.hp or (new.climax_due and not old.climax_due):
            weight += 1.5
    return weight
