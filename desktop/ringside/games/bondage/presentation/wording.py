"""Bondage Battles' events as sentences."""

from ringside.engine.model.discretion import ours, own
from ringside.engine.model.display import Phrase
from ringside.engine.model.events import Event
from ringside.engine.model.text import counted, figure, signed
from ringside.games.bondage.rules.events import DuelEvent
from ringside.games.bondage.rules.results import HIGHEST, LOWEST
from ringside.games.bondage.rules.state import BONDS, Duel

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
    "−2": "Own 2, mate 1",
    "−1 to 1": "Own 1",
    "2 to 4": "Nothing",
    "5 to 7": "Deals 1",
    "8, 9": "Deals 2",
    "10, 11": "Deals 3",
    "12": "Deals 4",
    "13": "Captures",
}
_TIES = {
    "double-teamed": "{target} was double-teamed",
    "die": "the higher die wins, {high} to {low}",
    "tiebreak": "their dice were equal, and the tiebreak goes {high} to {low}",
}


def phrase(event: Event, before: Duel, after: Duel) -> Phrase | None:
    facts = event.facts
    match event.kind:
        case DuelEvent.START:
            return Phrase("The battle begins.")
        case DuelEvent.PLAN:
            return Phrase("; ".join(f"{{{each.seat}}} → {{{each.pick}}}" for each in after.standing) + ".")
        case DuelEvent.ATTACK:
            return _attack(event)
        case DuelEvent.REROLL:
            return Phrase("Both teams rolled a −3, so everyone rolls again on the same plan.")
        case DuelEvent.DRAIN:
            return Phrase("{who} drains 1 HP.")
        case DuelEvent.REGEN:
            return Phrase("{who} regenerates.")
        case DuelEvent.TIE:
            return Phrase(
                f"*Tie:* {{who}} and {{target}} would both fall; {_TIES[str(facts['how'])]}. {{who}} stays on 1 HP."
            )
        case DuelEvent.OUTCOME:
            both = zip(before.fighters, after.fighters, strict=True)
            losses = {new.seat: old.hp - new.hp for old, new in both if old.hp != new.hp}
            lost = sum(losses.values())
            headline = (
                "Captured" if len(after.standing) < len(before.standing) else f"{lost} HP lost" if lost else "No damage"
            )
            return Phrase(
                ", ".join(f"{{{seat}}} loses {hp}" for seat, hp in losses.items()) + "." if lost else "Nobody is hurt.",
                headline=headline,
            )
        case DuelEvent.RESTRAINT:
            return Phrase(
                "Restraint on {who}: {kind}" + (", {note}." if own(facts["note"], "") else "."),
                {"kind": ours(BONDS[str(facts["bond"])].lower())},
            )
    return None


def modifier_parts(position: int, restraints: int, handicap: int) -> list[str]:
    parts = [(restraints, ours("restraints")), (handicap, "handicap")]
    return [f"{signed(position)} {POSITIONS[position]}"] + [f"{signed(value)} {why}" for value, why in parts if value]


def _attack(event: Event) -> Phrase:
    facts = {key: int(value or 0) for key, value in event.facts.items()}
    die, result = event.rolls[0].value, facts["result"]
    parts = facts["position"], facts["restraints"], facts["handicap"]
    total = die + sum(parts)
    working = " ".join([f"die {die}", *modifier_parts(*parts), f"= {figure(total)}"])
    if total != result:
        working += f", which counts as {figure(result)}"
    does = []
    if result == LOWEST:
        does.append("*their whole team is captured*")
    elif facts["void"]:
        does.append("it does not apply")
    elif facts["captures"]:
        does.append("*{target} is captured outright*")
    else:
        does += ["fumbles, and loses {own} HP"] * bool(facts["own"]) + ["their teammate loses 1"] * facts["bump"]
        does += ["{target} loses {damage} HP" + " (capped by restraints)" * facts["capped"]] * bool(facts["damage"])
    template = f"{{who}} gets *{figure(result)}*: {'; '.join(does) or 'no effect'}."
    return Phrase(
        template, working=working, flourish="critical" if result >= HIGHEST - 1 else "fumble" if result <= -2 else ""
    )


def consequences(event: Event, before: Duel, after: Duel) -> str:
    said = ""
    for old, new in zip(before.fighters, after.fighters, strict=False):
        if old.hp and not new.hp:
            said += f" *{{{new.seat}}} is captured.*"
        elif new.restraints > old.restraints:
            said += f" {{{new.seat}}} now has {counted(new.restraints, 'restraint')}: {EFFECTS[new.restraints]}."
    return said
