"""Bondage Battles on the table and in the summary."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, repeat

from ringside.engine.model.command import Command
from ringside.engine.model.discretion import ours, own
from ringside.engine.model.display import Bar, Card, Chip, Menu, Phrase, Pips, health_tone
from ringside.engine.model.events import Event
from ringside.engine.model.history import History
from ringside.engine.model.rolls import Request
from ringside.engine.model.text import counted, share, shortened, signed
from ringside.engine.presentation.offers import offer, target_keys
from ringside.games.bondage.rules.events import DuelEvent
from ringside.games.bondage.rules.state import BONDS, FACE_DOWN, THRESHOLDS, TRAITS, Duel, Duellist
from ringside.games.bondage.rules.verbs import VERBS

LONGEST_NOTE = 40


def card(duel: Duel, fighter: Duellist, notes: Sequence[str] = ()) -> Card:
    """`notes` are the GM's words for each recorded restraint."""
    coming = THRESHOLDS[fighter.restraints :]
    pips = [Pips(ours("Restraints"), fighter.restraints, len(THRESHOLDS))]
    if coming and fighter.standing:
        pips.append(Pips(f"Next at {coming[0]} HP", 0, 0, lasting=False))
    bar = Bar("hp", "HP", fighter.hp, fighter.max_hp, health_tone(fighter.hp, fighter.max_hp), marks=coming)
    traits = [Chip(TRAITS[trait]) for trait in fighter.sheet.traits]
    return Card("", [bar], pips, [*_standing_chips(duel, fighter), *_restraint_chips(duel, fighter, notes), *traits])


def card_at(history: History, fighter: Duellist) -> Card:
    duel = history.state
    assert isinstance(duel, Duel)
    return card(duel, fighter, _notes(history, fighter) if fighter.bonds else ())


def _notes(history: History, fighter: Duellist) -> list[str]:
    described: list[tuple[str, str]] = []
    for event in history.events:
        if event.kind == DuelEvent.RESTRAINT and event.who == fighter.seat:
            described.append((str(event.facts["bond"]), str(event.facts["note"])))
        elif (kept := event.changes.get(f"{fighter.seat}.bonds")) is not None:  # a correction takes the latest off
            described = [(bond, note) for bond, note in described if bond in kept][: len(kept)]
    return [note for _, note in described]


def _standing_chips(duel: Duel, fighter: Duellist) -> list[Chip]:
    if not fighter.hp:
        return [Chip("Captured", "bad")]
    if fighter.out == "forfeit":
        return [Chip("Forfeited", "bad")]
    chips = []
    if fighter.restraints:
        chips.append(Chip("Deals 2 at most", "warn"))
    if fighter.penalty:
        chips.append(Chip(f"Rolls {signed(fighter.penalty)}", "warn"))
    if fighter.pick is not None:
        chips.append(Chip("Picked", "good"))
    if fighter.pick is not None and fighter.pick != FACE_DOWN:
        chips.append(Chip(f"→ {duel.fighters[fighter.pick].name}"))
    return chips


def _restraint_chips(duel: Duel, fighter: Duellist, notes: Sequence[str]) -> list[Chip]:
    described = zip(fighter.bonds, chain(notes, repeat("")), strict=False)
    worn = Counter(own(shortened(note, LONGEST_NOTE), ours(BONDS[bond])) for bond, note in described)
    chips = [Chip(f"{name} ×{times}" if times > 1 else name, "pleasure") for name, times in worn.items()]
    if fighter.unrecorded > 0 and not duel.over:
        chips.append(Chip(ours(f"{counted(fighter.unrecorded, 'restraint')} owed"), "pleasure"))
    return chips


def roll_target(duel: Duel, request: Request) -> int | None:
    if request.label != "attack" or request.seat is None:
        return None
    return duel.fighters[request.seat].pick


def menu(duel: Duel, seat: int) -> Menu:
    keys = target_keys(duel)
    picks = [
        offer(VERBS, duel, each.name, "", keys[each.seat], {"": Command("plan", seat, each.seat)})
        for each in duel.present
    ]
    return Menu(Phrase(f"{{{seat}}} picks a target"), {"Attack": picks})


def terms(duel: Duel) -> list[str]:
    ways = ["Capture every opponent"]
    if not duel.options.capcapture:
        ways.append(ours("A restrained fighter's 13 still captures"))
    if duel.options.rounds:
        ways.append(f"Decision after {counted(duel.options.rounds, 'round')} (House)")
    return ways


def statistics(events: Sequence[Event], fighter: Duellist) -> dict[str, str]:
    attacks = [event for event in events if event.kind == DuelEvent.ATTACK and event.who == fighter.seat]
    applied = [event.facts for event in attacks if not event.facts["void"]]
    dice = [event.rolls[0].value for event in attacks]
    return {
        "Attacks landed": share(sum(bool(facts["damage"] or facts["captures"]) for facts in applied), len(applied)),
        "Damage rolled": str(sum(int(facts["damage"] or 0) for facts in applied)),
        "Outright captures": str(sum(bool(facts["captures"]) for facts in applied)),
        "Criticals (10 or more)": str(sum(int(facts["result"] or 0) >= 10 for facts in applied)),
        "Fumbles": str(sum(bool(event.facts["own"]) for event in attacks)),
        "Rounds double-teamed": str(sum(facts["position"] == -2 for facts in applied)),
        "Ties won": str(sum(event.kind == DuelEvent.TIE and event.who == fighter.seat for event in events)),
        "Average die": f"{sum(dice) / len(dice):.1f}" if dice else "–",
    }
