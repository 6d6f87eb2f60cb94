"""Bondage Battles on the table and in the summary."""

from collections import Counter
from collections.abc import Sequence

from ringside.engine.model.command import Command
from ringside.engine.model.discretion import ours
from ringside.engine.model.display import Bar, Card, Chip, Menu, Phrase, Pips, health_tone
from ringside.engine.model.events import Event
from ringside.engine.model.text import share, signed
from ringside.engine.presentation.offers import offer
from ringside.games.bondage.rules.events import DuelEvent
from ringside.games.bondage.rules.state import BONDS, FACE_DOWN, THRESHOLDS, TRAITS, Duel, Duellist
from ringside.games.bondage.rules.verbs import VERBS


def card(duel: Duel, fighter: Duellist) -> Card:
    coming = THRESHOLDS[fighter.restraints :]
    chips = [Chip("Captured", "bad")] * (not fighter.hp) + [Chip("Forfeited", "bad")] * (fighter.out == "forfeit")
    if fighter.standing and fighter.restraints:
        chips += [
            Chip("Deals 2 at most", "warn"),
            *[Chip(f"Rolls {signed(fighter.penalty)}", "warn")] * bool(fighter.penalty),
        ]
    if fighter.pick is not None:
        chips.append(Chip("Picked", "good"))
    if fighter.pick is not None and fighter.pick != FACE_DOWN:
        chips.append(Chip(f"→ {duel.fighters[fighter.pick].name}"))
    chips += [
        Chip(ours(BONDS[bond]) + f" ×{times}" * (times > 1), "pleasure")
        for bond, times in Counter(fighter.bonds).items()
    ]
    chips += [Chip(TRAITS[trait]) for trait in fighter.sheet.traits]
    pips = [Pips(ours("Restraints"), fighter.restraints, len(THRESHOLDS))]
    if coming and fighter.standing:
        pips.append(Pips(f"Next at {coming[0]} HP", 0, 0, lasting=False))
    bar = Bar("hp", "HP", fighter.hp, fighter.max_hp, health_tone(fighter.hp, fighter.max_hp), marks=coming)
    return Card("", [bar], pips, chips)


def menu(duel: Duel, seat: int) -> Menu:
    picks = [
        offer(VERBS, duel, each.name, "", str(each.seat + 1), {"": Command("plan", seat, each.seat)})
        for each in duel.present
    ]
    return Menu(Phrase(f"{{{seat}}} picks a target"), {"Attack": picks})


def terms(duel: Duel) -> list[str]:
    return [
        "Capture every opponent",
        *[ours("A restrained fighter's 13 still captures")] * (not duel.options.capcapture),
    ]


def statistics(events: Sequence[Event], fighter: Duellist) -> dict[str, str]:
    own = [event for event in events if event.kind == DuelEvent.ATTACK and event.who == fighter.seat]
    applied = [event.facts for event in own if not event.facts["void"]]
    dice = [event.rolls[0].value for event in own]
    return {
        "Attacks landed": share(sum(bool(facts["damage"] or facts["captures"]) for facts in applied), len(applied)),
        "Damage rolled": str(sum(int(facts["damage"] or 0) for facts in applied)),
        "Outright captures": str(sum(bool(facts["captures"]) for facts in applied)),
        "Criticals (10 or more)": str(sum(int(facts["result"] or 0) >= 10 for facts in applied)),
        "Fumbles": str(sum(bool(event.facts["own"]) for event in own)),
        "Rounds double-teamed": str(sum(facts["position"] == -2 for facts in applied)),
        "Ties won": str(sum(event.kind == DuelEvent.TIE and event.who == fighter.seat for event in events)),
        "Average die": f"{sum(dice) / len(dice):.1f}" if dice else "–",
    }
