"""Rassle N Roll on the table: tracker cards and the terms."""

from ringside.engine.model.discretion import ours
from ringside.engine.model.display import Bar, Card, Chip, Pips, health_tone
from ringside.engine.model.text import counted, figure
from ringside.games.rassle.presentation.wording import METHODS
from ringside.games.rassle.rules.state import ACTIONS, Ring, Wrestler
from ringside.games.rassle.rules.turns import FULL_COUNT


def card(ring: Ring, fighter: Wrestler) -> Card:
    acting = ring.turn == fighter.seat and not ring.over
    bars = [Bar("hp", "HP", fighter.hp, fighter.max_hp, health_tone(fighter.hp, fighter.max_hp))]
    pips = []
    if acting:
        pips.append(Pips("Actions", fighter.actions, max(ACTIONS, fighter.actions), lasting=False))
    elif not ring.over:
        pips.append(Pips("Next turn", fighter.next_actions if fighter.standing else 0, ACTIONS, lasting=False))
    if ring.options.pleasure:
        bars.append(Bar("pleasure", ours("Pleasure"), fighter.pleasure, fighter.max_pleasure, "pleasure", rises=True))
        pips.append(Pips(ours("Climax"), fighter.climaxes, fighter.max_climaxes))
    return Card(f"Rank {figure(fighter.sheet.ranks)}", bars, pips, _chips(ring, fighter, acting))


def _chips(ring: Ring, fighter: Wrestler, acting: bool) -> list[Chip]:
    if fighter.out:
        return [Chip(ours(f"Out · {METHODS.get(fighter.out, fighter.out)}"), "bad")]
    chips = []
    if not fighter.standing:
        chips.append(Chip("Disabled", "bad"))
    if held := ring.held(fighter):
        hold = f"Pinning {held.name}" if held.pinned else f"Holding {held.name}"
        chips.append(Chip(f"{hold} · secured" if held.secured else hold, "good"))
    if fighter.held_by is not None:
        chips.append(Chip(f"Held · escape {fighter.escape_chance}%", "warn"))
    if fighter.pinned:
        chips.append(Chip(f"Pinned · count {fighter.count} of {ring.options.pin}", "bad"))
    if fighter.down:
        chips.append(Chip(f"Down · count {fighter.count} of {FULL_COUNT}", "bad"))
    if fighter.climax_due:
        chips.append(Chip(ours("Climax due"), "pleasure"))
    if fighter.lost_actions:
        chips.append(Chip(f"−{counted(fighter.lost_actions, 'action')}"))
    if fighter.submitted:
        chips.append(Chip("Submitted", "bad"))
    if fighter.exposed:
        chips.append(Chip(ours("Exposed")))
    if fighter.overexerted and acting:
        chips.append(Chip("Overexerted"))
    return chips


def terms(ring: Ring) -> list[str]:
    options = ring.options
    ways = [
        "Knockout",
        ours(counted(options.climaxes, "climax", "climaxes")) if options.pleasure else "Wrestling only",
        "Submission" if options.submission == "ends" else "Submission, then play on",
    ]
    if options.pin != "off":
        ways.append(f"{options.pin}-count pins")
    if options.tko:
        ways.append("Technical knockout" if options.referee else "Technical knockout, no referee")
    if options.rounds:
        ways.append(f"Decision after {counted(options.rounds, 'round')} (House)")
    return ways
