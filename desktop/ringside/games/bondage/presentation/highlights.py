"""The throws of Bondage Battles that can be a match's key moments, each in a sentence that stands alone."""

from ringside.engine.model.display import Highlight, Phrase
from ringside.engine.model.events import Event
from ringside.engine.model.state import seated
from ringside.engine.model.text import figure
from ringside.games.bondage.rules.events import DuelEvent
from ringside.games.bondage.rules.results import LOWEST
from ringside.games.bondage.rules.state import Duel

_AN_HP = 0.35  # in weight


def highlight(event: Event, before: Duel, after: Duel, end: Duel) -> Highlight | None:
    """All of a round's throws apply together, so only its `end` knows who fell."""
    if event.kind == DuelEvent.TIE:
        return Highlight(3, phrase=Phrase("{who} and {target} would both fall, and {who} wins the tie."))
    if event.kind == DuelEvent.DRAIN and not end.fighters[seated(event.who)].standing:
        return Highlight(0, True, Phrase("{who} drains away, and *is captured*."))
    if event.kind != DuelEvent.ATTACK:
        return None
    facts = {key: int(value or 0) for key, value in event.facts.items()}
    values: dict[str, object] = {"result": figure(facts["result"])}
    own_fall = not end.fighters[seated(event.who)].standing
    if facts["result"] == LOWEST and own_fall:
        return Highlight(4, True, Phrase("{who} throws {result}, and *their whole team is captured*.", values))
    if facts["void"] or facts["result"] == LOWEST:
        return None
    if facts["own"] > facts["damage"]:
        fall = " *{who} is captured.*" if own_fall else ""
        phrase = Phrase("{who} fumbles with {result}, and loses {own} HP." + fall, values)
        return Highlight(_AN_HP * (facts["own"] + facts["bump"]), True, phrase)
    falls = not end.fighters[seated(event.target)].standing
    if facts["captures"] and falls:
        return Highlight(3, phrase=Phrase("{who} throws {result}, and *captures {target} outright*.", values))
    if facts["damage"]:
        fall = " *{target} is captured.*" if falls else ""
        phrase = Phrase("{who} throws {result}, and takes {damage} HP from {target}." + fall, values)
        return Highlight(_AN_HP * facts["damage"], phrase=phrase)
    return None
