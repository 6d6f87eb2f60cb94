"""Rassle N Roll's events as sentences."""

from typing import NamedTuple

from msgspec.structs import replace

from ringside.engine.model.discretion import ours, own
from ringside.engine.model.display import Phrase
from ringside.engine.model.events import Common, Event
from ringside.engine.model.text import counted
from ringside.games.rassle.rules import signatures
from ringside.games.rassle.rules.actions import VERBS
from ringside.games.rassle.rules.events import RingEvent
from ringside.games.rassle.rules.state import Ring, Wrestler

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
_ROLL_TITLES = {"heal": "healing", "second": "side effect", "own": "user's Pleasure"}
_HITS = {  # by whether it takes hold, and whether the target needs naming
    (False, False): "{who} lands {noun}.",
    (False, True): "{who} lands {noun} on {target}.",
    (True, False): "{who} lands {noun} and takes hold.",
    (True, True): "{who} lands {noun} on {target} and takes hold.",
}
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


class _Attempt(NamedTuple):
    verb: str
    success: str
    headline: str
    failure: str


_ATTEMPTS: dict[str, _Attempt] = {
    RingEvent.ESCAPE: _Attempt("hpescape", "{who} escapes.", "Escaped", "{who} fails to escape."),
    RingEvent.STAND: _Attempt("hpstand", "{who} stands up.", "Up", "{who} fails to stand."),
    RingEvent.REVERSE: _Attempt(
        "hpreverse", "{who} reverses the hold on {target}.", "Reversed", "{who} fails to reverse the hold."
    ),
}


def roll_title(label: str) -> str:
    return ours(_ROLL_TITLES.get(label, label))


def phrase(event: Event, before: Ring, after: Ring) -> Phrase | None:
    if not (said := _sentence(event, after)):
        return None
    template, signature = said.template, _signature(event, after)
    if event.facts.get("pins"):
        template += " Now {target} is pinned."
    if event.kind in (RingEvent.ATTACK, RingEvent.HEAL):
        said = replace(said, headline=signature or VERBS[str(event.facts["move"])].title)
    if event.facts.get("critical"):
        said = replace(said, headline="Critical", flourish="critical")
        if event.kind == RingEvent.HEAL:
            template += " *Critical:* one more action."
    if signature:
        return replace(said, template="*{signature}:* " + template, values=said.values | {"signature": signature})
    return replace(said, template=template)


def _signature(event: Event, ring: Ring) -> str:
    if event.who is None:
        return ""
    verb = _ATTEMPTS[event.kind].verb if event.kind in _ATTEMPTS else event.facts.get("move", event.kind)
    number = int(str(event.facts.get(signatures.KEY, signatures.FIRST)))
    return own(ring.fighters[event.who].sheet.signature(str(verb), number), "")


def _sentence(event: Event, after: Ring) -> Phrase | None:
    facts = event.facts
    move = str(facts.get("move"))
    noun: dict[str, object] = {"noun": ours(_NOUNS.get(move, f"a {move}"))}
    several = len(after.fighters) > 2
    match event.kind:
        case RingEvent.ATTACK if move in _IN_HOLD:
            return Phrase(_IN_HOLD[move])
        case RingEvent.ATTACK:
            return Phrase(_HITS[bool(facts["holds"]), several], noun)
        case RingEvent.MISS:
            template = "{who} misses {target} with {noun}." if several else "{who} misses with {noun}."
            return Phrase(template, noun, headline="Miss")
        case RingEvent.HEAL if event.who == event.target:
            return Phrase("{who} recovers." if move == "recover" else "{who} calms down.")
        case RingEvent.HEAL:
            return Phrase("{who} heals {target}." if move == "recover" else "{who} calms {target}.")
        case kind if kind in _ATTEMPTS and facts["landed"]:
            return Phrase(_ATTEMPTS[kind].success, headline=_ATTEMPTS[kind].headline)
        case kind if kind in _ATTEMPTS:
            return Phrase(_ATTEMPTS[kind].failure, headline="Failed")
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


def correction(key: str, ring: Ring, fighter: Wrestler) -> Phrase | None:
    switches = {
        "eliminated": (bool(fighter.out), "{who} is eliminated.", "{who} is back in the match."),
        "overexerted": (fighter.overexerted, "{who} has overexerted this turn.", "{who} may still overexert."),
        "secured": (fighter.secured, "the hold on {who} is secured.", "the hold on {who} is not secured."),
        "pinned": (fighter.pinned, "{who} is pinned.", "{who} is not pinned."),
        "down": (fighter.down, "{who} is down.", "{who} is standing."),
        "due": (fighter.climax_due, "a climax is due for {who}.", "no climax is due for {who}."),
        "exposed": (fighter.exposed, "{who} is exposed.", "{who} is not exposed."),
        "submitted": (fighter.submitted, "{who} has submitted.", "{who} has not submitted."),
    }
    match key:
        case _ if key in switches:
            is_on, when_on, when_off = switches[key]
            return Phrase(when_on if is_on else when_off)
        case "turn":
            return Phrase("the turn goes to {who}.")
        case "actions":
            return Phrase("{who} has {actions} left.", {"actions": counted(fighter.actions, "action")})
        case "lost":
            return Phrase("{who} loses {actions} next turn.", {"actions": counted(fighter.lost_actions, "action")})
        case "holder" if fighter.held_by is None:
            return Phrase("nobody holds {who}.")
        case "holder":
            return Phrase(f"{{{fighter.held_by}}} holds {{who}}.")
        case "count":
            return Phrase("the count on {who} is {count}.", {"count": fighter.count})
    return None


def consequences(event: Event, before: Ring, after: Ring) -> str:
    said = ""
    corrected = event.kind == Common.SET_STATUS  # its own sentence says what is now so
    for old, new in zip(before.fighters, after.fighters, strict=False):
        name = f"{{{new.seat}}}"
        if new.lost_actions > old.lost_actions and not corrected:
            said += f" *Critical:* {name} loses an action."
        if old.hp > 0 >= new.hp:
            said += f" *{name} is disabled.*"
        elif new.hp > 0 >= old.hp:
            said += f" {name} is back in the fight."
        if new.climax_due and not old.climax_due and not corrected:
            said += f" A climax is due for {name}."
        if new.down and old.count > new.count and event.rolls:
            said += " The referee restarts the count."
    return said
