"""Bondage Battles' events as sentences."""

from collections.abc import Sequence
from typing import Literal

from ringside.engine.model.discretion import ours, own
from ringside.engine.model.display import Phrase
from ringside.engine.model.events import Common, Event
from ringside.engine.model.state import seated
from ringside.engine.model.text import counted, figure, listed, signed
from ringside.games.bondage.rules.events import DuelEvent
from ringside.games.bondage.rules.results import HIGHEST, LOWEST, effect_of, result_of
from ringside.games.bondage.rules.state import BONDS, HELPLESS_ONLY, TRAITS, Duel, Duellist, Options

NEUTRAL = {
    "bondage battles": "Capture Battles",
    "bondage": "rope",
    "restraint": "snare",
    "restraints": "snares",
    "restrained": "snared",
    "garment": "net",
    "kneeling": "grounded",
    "hood": "blind",
    "hoods": "blinds",
    "dominant": "stronger",
    "submissive": "weaker",
}
POSITIONS = {3: "untargeted", 0: "one attacker", -2: "double-teamed"}
EFFECTS = ("", "deals at most 2", "−1 to rolls", "−1 to rolls", "−2 to rolls")
RESULTS = {
    "−3": "Team out",
    "−2": "Loses 2, ally 1",
    "−1 to 1": "Loses 1",
    "2 to 4": "Nothing",
    "5 to 7": "Deals 1",
    "8, 9": "Deals 2",
    "10, 11": "Deals 3",
    "12": "Deals 4",
    "13": "Captures",
}
_TIES = {
    "double-teamed": "*Tie:* {who} and {target} would both fall. {target} was double-teamed, so {who} stays on 1 HP.",
    "die": "*Tie:* {who} and {target} would both fall. The higher die wins, {high} to {low}, so {who} stays on 1 HP.",
    "tiebreak": (
        "*Tie:* {who} and {target} would both fall. Their dice were equal, and the tiebreak goes {high} to {low}, "
        "so {who} stays on 1 HP."
    ),
    "result": (
        "*Tie:* {who} and {target} would both fall. The higher result wins, {high} to {low}, so {who} stays on 1 HP."
    ),
}
_BONUSES = {"plus1": 1, "minus1": -1}
_BENDING = ("nocrit", "clumsy", "nofumble")  # the handicaps that change a result, in the order in which they apply


def phrase(event: Event, before: Duel, after: Duel) -> Phrase | None:
    facts = event.facts
    match event.kind:
        case DuelEvent.START:
            return Phrase("The battle begins.")
        case DuelEvent.PLAN:
            return Phrase("; ".join(f"{{{each.seat}}} → {{{each.pick}}}" for each in after.standing) + ".")
        case DuelEvent.ATTACK:
            return _attack(event, before)
        case DuelEvent.REROLL:
            return Phrase("Both teams rolled a −3, so everyone rolls again on the same plan.")
        case DuelEvent.DRAIN:
            return Phrase("{who} drains 1 HP.", working=f"{TRAITS['drain']}: −1 HP in each even round")
        case DuelEvent.REGEN:
            return Phrase("{who} regenerates 1 HP.", working=f"{TRAITS['regen']}: +1 HP after each even round")
        case DuelEvent.TIE:
            return Phrase(_TIES[str(facts["how"])])
        case DuelEvent.OUTCOME:
            return _outcome(before, after)
        case DuelEvent.RESTRAINT:
            template = (
                "Restraint on {who}: {kind}, {note}." if own(facts["note"], "") else "Restraint on {who}: {kind}."
            )
            return Phrase(template, {"kind": ours(BONDS[str(facts["bond"])].lower())})
    return None


def correction(key: str, duel: Duel, fighter: Duellist) -> Phrase | None:
    if key == "restraints":
        return Phrase("{who} has {restraints}.", {"restraints": ours(counted(fighter.restraints, "restraint"))})
    return None


def round_of(event: Event, states: Sequence[Duel], index: int) -> int | None:
    """A restraint is described once its round is over, but belongs to the round that brought it."""
    if event.kind != DuelEvent.RESTRAINT:
        return None
    seat = seated(event.who)
    fighter = states[index].fighters[seat]
    number = fighter.restraints - fighter.unrecorded + 1
    for earlier in reversed(states[:index]):
        if seat >= len(earlier.fighters):
            break
        was = earlier.fighters[seat]
        not_yet_due = was.hp > 0 if event.facts["bond"] in HELPLESS_ONLY else was.restraints < number
        if not_yet_due:
            return earlier.round
    return None


def modifier_parts(position: int, restraints: int, traits: Sequence[str]) -> list[str]:
    parts = [f"{signed(position)} {POSITIONS[position]}"]
    if restraints:
        parts.append(ours(f"{signed(restraints)} restraints"))
    return parts + [f"{signed(bonus)} handicap" for trait, bonus in _BONUSES.items() if trait in traits]


def _outcome(before: Duel, after: Duel) -> Phrase:
    both = list(zip(before.fighters, after.fighters, strict=True))
    losses = [f"{{{new.seat}}} loses {old.hp - new.hp} HP" for old, new in both if old.hp != new.hp]
    captured = [new.name for old, new in both if old.standing and not new.standing]
    if len(captured) == 1:
        headline = f"{captured[0]} is captured"
    elif captured:
        headline = f"{listed(captured)} are captured"
    else:
        headline = f"Round {before.round}" if losses else "No damage"
    return Phrase(", ".join(losses) + "." if losses else "Nobody is hurt.", headline=headline)


def _attack(event: Event, before: Duel) -> Phrase:
    facts = {key: int(value or 0) for key, value in event.facts.items()}
    result = facts["result"]
    said = _attack_in_words(facts)
    flourish: Literal["", "critical", "fumble"] = ""
    if result >= HIGHEST - 1:
        flourish = "critical"
    elif result <= LOWEST + 1:
        flourish = "fumble"
    working = _attack_working(event.rolls[0].value, facts, before.fighters[seated(event.who)], before.options)
    return Phrase(said, {"result": figure(result)}, working, flourish=flourish)


def _attack_in_words(facts: dict[str, int]) -> str:
    if facts["result"] == LOWEST:
        return "{who} gets *{result}*: *their whole team is captured*."
    if facts["void"]:
        return "{who} gets *{result}*: it does not apply."
    if facts["captures"]:
        return "{who} gets *{result}*: *{target} is captured outright*."
    if not facts["own"] and facts["damage"]:
        return "{who} gets *{result}*: {target} loses {damage} HP."
    if not facts["own"]:
        return "{who} gets *{result}*: no effect."
    said = "{who} gets *{result}*, fumbles, and loses {own} HP."
    if facts["bump"]:
        said += " Their teammate loses {bump} HP."
    if facts["damage"]:
        said += " {target} still loses {damage} HP."
    return said


def _attack_working(die: int, facts: dict[str, int], fighter: Duellist, options: Options) -> str:
    traits = fighter.sheet.traits
    total = die + facts["position"] + facts["restraints"] + facts["handicap"]
    modifiers = " ".join(modifier_parts(facts["position"], facts["restraints"], traits))
    steps = [f"die {die} {modifiers} = {figure(total)}"]
    result = result_of(total, ())
    if result != total:
        steps.append(f"the table stops at {figure(result)}")
    for trait in _BENDING:
        if trait in traits and (bent := result_of(result, (trait,))) != result:
            steps.append(f"{TRAITS[trait]}: {figure(result)} counts as {figure(bent)}")
            result = bent
    usual = effect_of(facts["result"], (), False, False, options)
    if facts["capped"]:
        uncapped = "a capture" if usual.captures else f"{usual.damage} HP"
        steps.append(ours(f"restraints cap {uncapped} at {facts['damage']} HP"))
    elif facts["damage"] > usual.damage and not facts["captures"] and not facts["void"]:
        steps.append(f"{TRAITS['minimum']}: {usual.damage} HP counts as {facts['damage']}")
    return " · ".join(steps)


def consequences(event: Event, before: Duel, after: Duel) -> str:
    said = ""
    for old, new in zip(before.fighters, after.fighters, strict=False):
        if old.hp and not new.hp:
            said += f" *{{{new.seat}}} is captured.*"
        elif new.restraints > old.restraints and event.kind != Common.SET_STATUS:
            said += f" {{{new.seat}}} now has {counted(new.restraints, 'restraint')}: {EFFECTS[new.restraints]}."
    return said
