"""Picking targets, laying the plan open, and setting the round off."""

from ringside.engine.model.command import Command
from ringside.engine.model.events import Common
from ringside.engine.model.state import seated
from ringside.engine.model.text import listed
from ringside.games.bondage.rules.events import DuelEvent
from ringside.games.bondage.rules.results import Plan
from ringside.games.bondage.rules.rounds import resolve
from ringside.games.bondage.rules.state import Battle, Duel


def pick_refusal(duel: Duel, command: Command) -> str | None:
    actor, target = duel.fighters[seated(command.actor)], duel.fighters[seated(command.target)]
    if not actor.standing:
        return f"{actor.name} is out, and cannot attack."
    if target.side == actor.side:
        return f"{target.name} is not an opponent."
    if duel.revealed:
        return "The plan has been revealed. Roll it with !resolve, or take every pick back with !repick."
    return None if target.standing else f"{target.name} is out, and cannot be targeted."


def plan_refusal(duel: Duel, command: Command) -> str | None:
    plan = duel.plan()
    if undecided := [each.name for each in duel.standing if each.seat not in plan]:
        return f"A pick is still due from {listed(undecided)}."
    return None


def reveal_refusal(duel: Duel, command: Command) -> str | None:
    return "The plan has been revealed already." if duel.revealed else plan_refusal(duel, command)


def pick(battle: Battle, command: Command) -> None:
    actor = battle.state.fighters[seated(command.actor)]
    if actor.pick is not None:
        battle.drop_waiting(actor)
    actor.pick = command.target
    battle.tell(Common.PICK, actor)


def attack(battle: Battle, command: Command) -> None:
    pick(battle, command)
    standing = battle.state.standing
    plan = {fighter.seat: fighter.pick for fighter in standing if fighter.pick is not None}
    if len(plan) == len(standing):
        resolve(battle, plan)


def reveal(battle: Battle, command: Command) -> None:
    _fix_plan(battle.state)
    battle.state.revealed = True
    battle.tell(DuelEvent.PLAN)


def roll(battle: Battle, command: Command) -> None:
    resolve(battle, _fix_plan(battle.state))


def _fix_plan(duel: Duel) -> Plan:
    plan = duel.plan()
    for seat, target in plan.items():
        duel.fighters[seat].pick = target
    return plan
