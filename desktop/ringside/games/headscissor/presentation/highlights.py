"""The events of Headscissor that can be a match's key moments, each in a sentence that stands alone."""

from ringside.engine.model.display import Highlight, Phrase
from ringside.engine.model.events import Event
from ringside.engine.model.state import seated
from ringside.games.headscissor.rules.events import MatEvent
from ringside.games.headscissor.rules.moves import move_of
from ringside.games.headscissor.rules.state import Mat

_ESCAPES = {
    "free": Highlight(0.2, False, Phrase("{who} escapes from {target}.")),
    "held": Highlight(0, True, Phrase("{who} fails to escape from {target}.")),
    "broken": Highlight(0, True, Phrase("{who} fails to escape from {target} until the hold is broken.")),
    "submits": Highlight(1, True, Phrase("{who} fails to escape from {target}, and *submits*.")),
}


def highlight(event: Event, before: Mat, after: Mat, end: Mat) -> Highlight | None:
    facts = event.facts
    match event.kind:
        case MatEvent.HIT:
            return _with_move("{who} lands {name} on {target}.", event, after)
        case MatEvent.TICK if facts["tick"] == 1:
            return _with_move("{who} takes hold of {target} with {name}.", event, after)
        case MatEvent.TICK:
            return _with_move("{who} keeps {target} in {name} for turn {tick} of the hold.", event, after)
        case MatEvent.OWN:
            seat = seated(event.who)
            cost: dict[str, object] = {"cost": before.fighters[seat].tol - after.fighters[seat].tol}
            return Highlight(0, True, Phrase("{who} spends {cost} TOL on keeping up the hold.", cost))
        case MatEvent.BREAKOUT if not facts["kept"]:
            return Highlight(0.2, True, Phrase("{target} breaks out of the hold of {who}."))
        case MatEvent.ESCAPE:
            return _ESCAPES[str(facts["outcome"])]
        case MatEvent.TEASE | MatEvent.CALM:
            return Highlight()
        case MatEvent.DIRTY if facts["works"]:
            return _with_move("{who} plays dirty, and lands {name} on {target}.", event, after, 0.3)
        case MatEvent.DIRTY:
            return Highlight(0.3, backfires=True)
        case MatEvent.REFEREE if facts["caught"]:
            times: dict[str, object] = {"times": after.fighters[seated(event.who)].caught}
            return Highlight(0.8, True, Phrase("The referee catches {who} playing dirty: catch {times}.", times))
        case MatEvent.SUBMIT:
            return Highlight(1, backfires=True)
    return None


def _with_move(template: str, event: Event, mat: Mat, weight: float = 0) -> Highlight:
    move = move_of(str(event.facts["move"]), mat.fighters[seated(event.who)].sheet, mat.options)
    return Highlight(weight + 0.5 if move.special else weight, phrase=Phrase(template, {"name": move.name}))
