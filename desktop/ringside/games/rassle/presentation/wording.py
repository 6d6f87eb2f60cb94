"""Rassle N Roll's events as sentences."""

from msgspec.structs import replace

from ringside.engine.model.discretion import ours, own
from ringside.engine.model.display import Phrase
from ringside.engine.model.events import Common, Event
from ringside.games.rassle.rules.events import RingEvent
from ringside.games.rassle.rules.state import Ring

METHODS = {
    "knockout": "knockout",
    "climax": "climax",
    "submission": "submission",
    "pinfall": "pinfall",
    "technical-knockout": "technical knockout",
}
NEUTRAL = {
    "pleasure": "fatigue",
    "climax": "stumble",
    "climaxes": "stumbles",
    "caress": "feint",
    "tease": "taunt",
    "teasing": "taunting",
    "arouse": "strain",
    "arouses": "strains",
    "rough": "maul",
    "strip": "unmask",
    "strips": "unmasks",
    "exposed": "unmasked",
}
_NOUNS = {"attack": "an attack", "quick": "a quick strike"}
_IN_HOLD = {
    "damage": "{who} damages {target} in the hold.",
    "arouse": "{who} arouses {target} in the hold.",
    "rough": "{who} uses Rough on {target} (House dice).",
    "sex": "{who} uses Sex on {target} (House dice).",
}
_PLAIN: dict[str, str] = {
    RingEvent.OVEREXERT: "{who} overexerts for one more action.",
    RingEvent.PIN: "{who} pins {target}.",
    RingEvent.RELEASE: "{who} releases {target}.",
    RingEvent.STRIP: "{who} strips {target}, who is now exposed.",
    RingEvent.KNOCKDOWN: "{who} knocks {target} down.",
    RingEvent.SUBMIT: "*{who} submits.*",
}
_ATTEMPTS: dict[str, tuple[str, str, str]] = {
    RingEvent.ESCAPE: ("{who} escapes.", "Escaped", "{who} fails to escape."),
    RingEvent.STAND: ("{who} stands up.", "Up", "{who} fails to stand."),
    RingEvent.REVERSE: ("{who} reverses the hold on {target}.", "Reversed", "{who} fails to reverse the hold."),
}


def phrase(event: Event, before: Ring, after: Ring) -> Phrase | None:
    if not (said := _sentence(event, after)):
        return None
    template = said.template
    if event.facts.get("pins"):
        template += " Now {target} is pinned."
    if event.facts.get("critical"):
        template += " *Critical:* one more action." * (event.kind == RingEvent.HEAL)
        said = replace(said, headline="Critical", flourish="critical")
    if signature := _signature(event, after):
        return replace(said, template="*{signature}:* " + template, values=said.values | {"signature": signature})
    return replace(said, template=template)


def _signature(event: Event, ring: Ring) -> str:
    verb = event.facts.get("move") or (f"hp{event.kind}" if event.kind in _ATTEMPTS else event.kind)
    return "" if event.who is None else own(ring.fighters[event.who].sheet.signature(str(verb)), "")


def _sentence(event: Event, after: Ring) -> Phrase | None:
    facts = event.facts
    move = str(facts.get("move"))
    noun = _NOUNS.get(move, f"a {move}")
    several = len(after.fighters) > 2
    match event.kind:
        case RingEvent.ATTACK if move in _IN_HOLD:
            return Phrase(_IN_HOLD[move])
        case RingEvent.ATTACK:
            return Phrase(f"{{who}} lands {noun}{' on {target}' * several}{' and takes hold' * bool(facts['holds'])}.")
        case RingEvent.MISS:
            return Phrase(f"{{who}} misses{' {target}' * several} with {noun}.", headline="Miss")
        case RingEvent.HEAL if event.who == event.target:
            return Phrase("{who} recovers." if move == "recover" else "{who} calms down.")
        case RingEvent.HEAL:
            return Phrase("{who} heals {target}." if move == "recover" else "{who} calms {target}.")
        case kind if kind in _ATTEMPTS:
            success, headline, failure = _ATTEMPTS[kind]
            return Phrase(success, headline=headline) if facts["landed"] else Phrase(failure, headline="Failed")
        case RingEvent.INITIATIVE:
            totals = " to ".join(str(answer.value) for answer in event.rolls)
            return Phrase("A roll-off among those who tied." if facts["tie"] else "Initiative.", headline=totals)
        case RingEvent.ORDER:
            return Phrase(", then ".join(f"{{{seat}}}" for seat in after.order) + ".")
        case RingEvent.END if facts["count"]:
            return Phrase("The count on {who} reaches *{count}*.")
        case RingEvent.END if facts["secures"]:
            return Phrase("{who} ends the turn still held. The hold is secured.")
        case RingEvent.CLIMAX:
            return Phrase("*{who} climaxes*, and has no actions this turn.")
        case RingEvent.ELIMINATED:
            return Phrase("{who} is eliminated by {how}.", {"how": ours(METHODS[str(facts["method"])])})
    return Phrase(_PLAIN[event.kind]) if event.kind in _PLAIN else None


def consequences(event: Event, before: Ring, after: Ring) -> str:
    said = ""
    for old, new in zip(before.fighters, after.fighters, strict=False):
        name = f"{{{new.seat}}}"
        if new.lost_actions > old.lost_actions and event.kind != Common.SET_STATUS:
            said += f" *Critical:* {name} loses an action."
        if old.hp > 0 >= new.hp:
            said += f" *{name} is disabled.*"
        elif new.hp > 0 >= old.hp:
            said += f" {name} is back in the fight."
        if new.climax_due and not old.climax_due:
            said += f" A climax is due for {name}."
        if new.down and old.count > new.count and event.rolls:
            said += " The referee restarts the count."
    return said
