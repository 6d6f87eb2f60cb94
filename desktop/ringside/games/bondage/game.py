"""Bondage Battles, as the engine sees it."""

from collections.abc import Hashable, Sequence
from random import Random

from ringside.engine.command import Command
from ringside.engine.fields import Number
from ringside.engine.game import Game, Gauge, Status
from ringside.engine.rolls import DiceRequest, Request
from ringside.games.bondage import printed, table, tactics, wording
from ringside.games.bondage.results import D10
from ringside.games.bondage.state import (
    BONDS,
    HELPLESS_ONLY,
    THRESHOLDS,
    TRAITS,
    USUAL_HP,
    Battle,
    Duel,
    Duellist,
    Options,
    Sheet,
    restraints_at,
)

MOST_SOLVED = 400  # the product of two fighters' HP


def _set_hp(battle: Battle, fighter: Duellist, hp: int) -> None:
    fighter.hp = hp
    _set_restraints(battle, fighter, restraints_at(hp))
    if not hp:
        battle.state.last_fall = "capture"


def _set_restraints(battle: Battle, fighter: Duellist, restraints: int) -> None:
    fighter.restraints = restraints
    if fighter.hp:
        fighter.bonds = tuple(bond for bond in fighter.bonds if bond not in HELPLESS_ONLY)[:restraints]


class Bondage(Game[Duel, Duellist]):
    key = "bondage"
    title = "Bondage Battles"
    credit = "Rules by Sylvia"
    pitch = "Two teams pick targets at once, and one d10 each settles the round."
    primer = {
        "Plan": "Everyone picks an opponent. Left alone, you roll at +3; double-teamed, at −2.",
        "Roll": "One d10 each, all at once. A 5 or more hurts the target, and a 1 or less hurts the roller.",
        "Win": "Restraints go on at 5, 3, 2 and 1 HP, and hamper their wearer. Capture both opponents at 0.",
    }
    start_label = "Start the battle"
    usual_fighters = most_fighters = 4
    state_type = Duel
    fighter_type = Duellist
    options_type = Options
    sheet_type = Sheet
    verbs = table.VERBS
    gauges = {"hp": Gauge("HP", "hp", "max_hp", _set_hp, high=99)}
    methods = {"capture": "capture"}

    assumed_play = tactics.ASSUMED
    tactics = staticmethod(tactics.tactics)
    neutral_terms = wording.NEUTRAL
    lucky = {"attack": 1, "tiebreak": 1}
    phrase = staticmethod(wording.phrase)
    consequences = staticmethod(wording.consequences)
    card = staticmethod(table.card)
    menu = staticmethod(table.menu)
    terms = staticmethod(table.terms)
    statistics = staticmethod(table.statistics)
    printed_sheet = staticmethod(printed.sheet)
    rules_card = staticmethod(printed.rules_card)

    def random_sheet(self, source: Random, /) -> Sheet:
        return Sheet(prefers=(source.choice([bond for bond in BONDS if bond not in HELPLESS_ONLY]),))

    def repertoire(self, duel: Duel, fighter: Duellist, /) -> list[Command]:
        return [Command("restraint", target=fighter.seat, words=(kind,)) for kind in BONDS]

    def rolls(self, duel: Duel, /) -> list[Request]:
        return [DiceRequest(None, label, D10) for label in ("attack", "tiebreak")]

    def refresh(self, duel: Duel, fighter: Duellist, /) -> None:
        fighter.hp = fighter.max_hp = fighter.sheet.hp
        fighter.restraints, fighter.bonds, fighter.pick = restraints_at(fighter.hp), (), None

    def lineup_refusal(self, duel: Duel, /) -> str | None:
        teams = duel.teams()
        if len(teams) > 2 or any(len(team) > 2 for team in teams):
            return "Bondage Battles is for two teams, of one or two fighters each."
        return None

    def impossibility(self, duel: Duel, /) -> str | None:
        for each in duel.fighters:
            targets = (None, *(other.seat for other in duel.opponents(each)))
            if not 0 <= each.restraints <= len(THRESHOLDS) or (duel.running and each.pick not in targets):
                return f"{each.name}'s restraints or pick are impossible"
        return None

    def start(self, battle: Battle, /) -> None:
        battle.tell("start")
        battle.state.round = 1

    def settle(self, battle: Battle, /) -> None:
        duel = battle.state
        for fighter in duel.fighters:
            if not fighter.standing or fighter.pick not in [each.seat for each in duel.opponents(fighter)]:
                fighter.pick = None
        if not self.to_act(duel):  # only a pick rolls a round, so the plan is made afresh
            self.withdraw(battle)
        battle.judge()

    def withdraw(self, battle: Battle, /) -> None:
        for fighter in battle.state.fighters:
            fighter.pick = None

    def to_act(self, duel: Duel, /) -> Sequence[int]:
        return [each.seat for each in duel.standing if each.pick is None] if duel.running else []

    def statuses(self, duel: Duel, fighter: Duellist, /) -> dict[str, Status]:
        field = Number(title="Restraints", low=0, high=len(THRESHOLDS))
        return {"restraints": Status(field, fighter.restraints, _set_restraints)}

    def improvise(self, battle: Battle, actor: Duellist, target: Duellist, gauge: Gauge, change: int, /) -> None:
        worn, bonds = target.restraints, target.bonds
        super().improvise(battle, actor, target, gauge, change)
        if worn > target.restraints:  # unlike a correction, healing takes none off
            target.restraints, target.bonds = worn, bonds

    def unseen(self, duel: Duel, by: int | None = None, /) -> Duel:
        draft = duel.draft()
        draft.given = ()
        for fighter in draft.fighters:
            fighter.pick = None
        return draft

    def essence(self, duel: Duel, /) -> Hashable | None:
        standing = duel.standing
        if len(standing) != 2 or standing[0].max_hp * standing[1].max_hp > MOST_SOLVED:
            return None
        timed = any(trait in ("regen", "drain") for each in standing for trait in each.sheet.traits)
        return *((each.hp, each.restraints, each.max_hp, each.seat) for each in standing), timed and duel.round % 2

    def ladders(self, sheet: Sheet, /) -> list[list[dict[str, str]]]:
        hp = [{"hp": str(hp)} for hp in range(1, min(2 * max(sheet.hp, USUAL_HP), 99) + 1)]
        return [hp, *([{"traits": ",".join({*sheet.traits} ^ {trait}) or "none"}] for trait in TRAITS)]

    def report(self, duel: Duel, fighter: Duellist, /) -> dict[str, object]:
        return {"hp": fighter.hp, "restraints": fighter.restraints}


GAME = Bondage()
