"""A wrestler's match in figures."""

from collections import Counter
from collections.abc import Sequence

from ringside.engine.model.discretion import ours
from ringside.engine.model.events import Event
from ringside.engine.model.text import share
from ringside.games.rassle.rules.events import RingEvent
from ringside.games.rassle.rules.moves import ATTACKS, COMBINATIONS, HEALS
from ringside.games.rassle.rules.state import Wrestler


def statistics(events: Sequence[Event], fighter: Wrestler, with_pleasure: bool = True) -> dict[str, str]:
    tally: Counter[str] = Counter()
    for event in events:
        if event.who != fighter.seat:
            continue
        facts, move = event.facts, str(event.facts.get("move"))
        tally[event.kind] += 1
        if facts.get("critical"):
            tally["criticals"] += 1
        if facts.get("holds"):
            tally["holds"] += 1
        if event.kind in (RingEvent.ESCAPE, RingEvent.REVERSE) and facts["landed"]:
            tally["freed"] += 1
        amounts = [roll.value for roll in event.rolls if roll.label in ("damage", "second", "heal")]
        if event.kind == RingEvent.HEAL:
            tally[f"healed {HEALS[move]}"] += amounts[0]
        elif event.kind == RingEvent.ATTACK:
            tally.update(dict(zip(COMBINATIONS.get(move) or (ATTACKS[move].gauge,), amounts, strict=True)))
        elif event.kind == RingEvent.REVERSE and amounts:
            tally[str(facts["gauge"])] += amounts[0]
    pleasure = {}
    if with_pleasure:
        pleasure = {ours("Pleasure rolled"): str(tally["pleasure"]), "Calming rolled": str(tally["healed pleasure"])}
    return {
        "Attacks landed": share(tally["attack"], tally["attack"] + tally["miss"]),
        "HP damage rolled": str(tally["hp"]),
        "HP healing rolled": str(tally["healed hp"]),
        **pleasure,
        "Criticals": str(tally["criticals"]),
        "Holds taken": str(tally["holds"]),
        "Escapes and reversals": share(tally["freed"], tally["escape"] + tally["reverse"]),
        "Overexertions": str(tally["overexert"]),
    }
