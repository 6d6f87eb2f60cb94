"""A grappler's match in figures."""

from collections.abc import Sequence

from ringside.engine.model.events import Event
from ringside.engine.model.text import share
from ringside.games.headscissor.rules.state import Grappler


def statistics(events: Sequence[Event], fighter: Grappler) -> dict[str, str]:
    def of(*kinds: str, role: str = "who") -> list[Event]:
        return [event for event in events if event.kind in kinds and getattr(event, role) == fighter.seat]

    def total(found: list[Event], fact: str) -> int:
        return sum(int(event.facts[fact] or 0) for event in found)

    escapes, breakouts = of("escape"), of("breakout", role="target")
    freed = sum(event.facts["outcome"] == "free" for event in escapes) + len(breakouts) - total(breakouts, "kept")
    openers = of("hit") + [event for event in of("tick") if event.facts["tick"] == 1]
    return {
        "Exchanges won": share(len(of("lands")), sum(event.kind == "lands" for event in events)),
        "HP damage": str(total(of("hit", "dirty") + of("escape", role="target"), "amount")),
        "TOL damage rolled": str(total(of("tick", "tease"), "amount")),
        "Specials": str(sum(str(event.facts["move"]).endswith("special") for event in openers)),
        "Holds taken": str(sum(bool(event.changes.get("hold")) or event.kind == "tick" for event in openers)),
        "Ticks": str(len(of("tick"))),
        "Escapes and break-outs": share(freed, len(escapes) + len(breakouts)),
        "Dirty moves that worked": share(total(of("dirty"), "works"), len(of("dirty"))),
        "Times caught": str(total(of("referee"), "caught")),
    }
