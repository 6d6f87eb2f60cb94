"""What the engine asks of the rules of Bondage Battles."""

from collections.abc import Sequence
from random import Random

from ringside.engine.game.info import AnyGauge, Gauge
from ringside.engine.game.rules import MatchType, Rules, Secret, Status
from ringside.engine.model.command import Command
from ringside.engine.model.fields import Number
from ringside.engine.model.rolls import DiceRequest, Request
from ringside.games.bondage.rules.events import DuelEvent
from ringside.games.bondage.rules.results import D10
from ringside.games.bondage.rules.state import (
    BONDS,
    FACE_DOWN,
    HELPLESS_ONLY,
    THRESHOLDS,
    Battle,
    Duel,
    Duellist,
    Sheet,
    restraints_at,
)


def set_hp(battle: Battle, fighter: Duellist, hp: int) -> None:
    fighter.hp = hp
    _set_restraints(battle, fighter, restraints_at(hp))
    if not hp:
        battle.state.last_fall = "capture"


def _set_restraints(battle: Battle, fighter: Duellist, restraints: int) -> None:
    fighter.restraints = restraints
    if fighter.hp:
        fighter.bonds = tuple(bond for bond in fighter.bonds if bond not in HELPLESS_ONLY)[:restraints]


def _sides(duel: Duel) -> list[tuple[int, str | int]]:
    return [(each.seat, each.side) for each in duel.standing]


def _set_max_hp(fighter: Duellist, value: int) -> None:
    fighter.max_hp = value


GAUGES = {
    "hp": Gauge[Duellist]("hp", "HP", lambda each: each.hp, lambda each: each.max_hp, _set_max_hp, set_hp, high=99)
}


class BondageRules(Rules[Duel, Duellist]):
    match_types = (MatchType("Quick bout", "House: four rounds at most.", {"rounds": "4"}),)

    def rolls(self, duel: Duel, /) -> list[Request]:
        return [DiceRequest(None, label, D10) for label in ("attack", "tiebreak")]

    def refresh(self, duel: Duel, fighter: Duellist, /) -> None:
        fighter.hp = fighter.max_hp = fighter.sheet.hp
        fighter.restraints, fighter.bonds, fighter.pick = restraints_at(fighter.hp), (), None

    def random_sheet(self, source: Random, /) -> Sheet:
        return Sheet(prefers=(source.choice([bond for bond in BONDS if bond not in HELPLESS_ONLY]),))

    def repertoire(self, duel: Duel, fighter: Duellist, /) -> list[Command]:
        favourites = (("piece", note) for note in fighter.sheet.favourites)
        return [Command("restraint", target=fighter.seat, words=words) for words in (*zip(BONDS), *favourites)]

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
        battle.tell(DuelEvent.START)
        battle.state.round = 1

    def settle(self, battle: Battle, /) -> None:
        duel = battle.state
        if _sides(duel) != _sides(battle.before):
            if duel.revealed or not self.to_act(duel):  # the plan was whole, and is made afresh
                duel.clear_picks()
            for fighter in duel.fighters:
                if not fighter.standing or fighter.pick not in [each.seat for each in duel.opponents(fighter)]:
                    fighter.pick = None
        elif duel.revealed and self.to_act(duel):  # someone has been reset
            duel.clear_picks()
        battle.judge()

    def withdraw(self, battle: Battle, /) -> None:
        battle.state.clear_picks()

    def to_act(self, duel: Duel, /) -> Sequence[int]:
        return [each.seat for each in duel.standing if each.pick is None] if duel.running else []

    def moves(self, duel: Duel, seat: int, /) -> list[Command]:
        return [Command("plan", seat, each.seat) for each in duel.opponents(duel.fighters[seat])]

    def statuses(self, duel: Duel, fighter: Duellist, /) -> dict[str, Status]:
        field = Number(title="Restraints", low=0, high=len(THRESHOLDS))
        return {"restraints": Status(field, fighter.restraints, _set_restraints)}

    def improvise(self, battle: Battle, actor: Duellist, target: Duellist, gauge: AnyGauge, change: int, /) -> None:
        worn, bonds = target.restraints, target.bonds
        super().improvise(battle, actor, target, gauge, change)
        if worn > target.restraints:  # unlike a correction, healing takes none off
            target.restraints, target.bonds = worn, bonds

    def picks(self, duel: Duel, /) -> list[Command]:
        return [Command("plan", each.seat, each.pick) for each in duel.standing if each.pick is not None]

    def take_picks_back(self, battle: Battle, /) -> None:
        battle.state.clear_picks()

    def secrets(self, duel: Duel, /) -> list[Secret]:
        if duel.revealed:
            return []
        return [Secret(each.seat, str(each.pick)) for each in duel.fighters if each.pick is not None]

    def conceal(self, duel: Duel, secret: Secret, mark: bool, /) -> None:
        fighter = duel.fighters[secret.seat]
        # A pick at a fallen fighter is dropped, so a mark on one that stayed would say at whom it was.
        moot = len(duel.opponents(fighter)) == 1 and len(duel.standing) < len(duel.fighters)
        fighter.pick = FACE_DOWN if mark and not moot else None

    def unseen(self, duel: Duel, by: int | None = None, /) -> Duel:
        draft = super().unseen(duel, by)
        draft.clear_picks()
        return draft

    def way_on(self, duel: Duel, /) -> Command | None:
        return Command("resolve") if duel.running and len(duel.plan()) == len(duel.standing) else None
