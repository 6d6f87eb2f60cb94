"""A grappler's match in figures."""

from collections.abc import Sequence

from ringside.engine.model.discretion import ours
from ringside.engine.model.events import Event
from ringside.engine.model.text import share
from ringside.games.headscissor.rules.events import MatEvent
from ringside.games.headscissor.rules.state import Grappler


def statistics(events: Sequence[Event], fighter: Grappler) -> dict[str, str]:
    def of(*kinds: str, role: str = "who") -> list[Event]:
        return [event for event in events if event.kind in kinds and getattr(event, role) == fighter.seat]

    def total(found: list[Event], fact: str) -> int:
        return sum(int(event.facts[fact] or 0) for event in found)

    escapes, breakouts = of(MatEvent.ESCAPE), of(MatEvent.BREAKOUT, role="target")
    freed = sum(event.facts["outcome"] == "free" for event in escapes) + len(breakouts) - total(breakouts, "kept")
    openers = of(MatEvent.HIT) + [event for event in of(MatEvent.TICK) if event.facts["tick"] == 1]
    return {
        "Exchanges won": share(len(of(MatEvent.LANDS)), sum(event.kind == MatEvent.LANDS for event in events)),
        "HP damage": str(total(of(MatEvent.HIT, MatEvent.DIRTY) + of(MatEvent.ESCAPE, role="target"), "amount")),
        "TOL damage rolled": str(total(of(MatEvent.TICK, MatEvent.TEASE), "amount")),
        "Specials": str(sum(str(event.facts["move"]).endswith("special") for event in openers)),
        "Holds taken": str(sum(bool(event.changes.get("hold")) or event.kind == MatEvent.TICK for event in openers)),
        ours("Turns in a sexual hold"): str(len(of(MatEvent.TICK))),
        "Escapes and break-outs": share(freed, len(escapes) + len(breakouts)),
        "Dirty moves that worked": share(total(of(MatEvent.DIRTY), "works"), len(of(MatEvent.DIRTY))),
        "Times caught": str(total(of(MatEvent.REFEREE), "caught")),
    }
