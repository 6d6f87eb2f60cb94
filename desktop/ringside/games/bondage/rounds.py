"""A round: picks, four dice, damage, ties, restraints and regeneration."""

from collections import Counter

from ringside.engine.command import Command
from ringside.engine.rolls import DiceRequest
from ringside.games.bondage.results import D10, LOWEST, Effect, Plan, attackers, effect_of, modifiers, result_of
from ringside.games.bondage.state import Battle, Duel, Duellist, restraints_at


def pick_refusal(duel: Duel, command: Command) -> str | None:
    actor, target = duel.fighters[command.actor or 0], duel.fighters[command.target or 0]
    if not actor.standing:
        return f"{actor.name} is out, and cannot attack."
    if target.side == actor.side:
        return f"{target.name} is not an opponent."
    return None if target.standing else f"{target.name} is out, and cannot be targeted."


def pick(battle: Battle, command: Command) -> None:
    duel = battle.state
    actor = duel.fighters[command.actor or 0]
    if actor.pick is not None:
        battle.drop_waiting(actor)
    actor.pick = command.target
    battle.tell("pick", actor)
    plan = {fighter.seat: fighter.pick for fighter in duel.standing if fighter.pick is not None}
    if len(plan) == len(duel.standing):
        _resolve(battle, plan)


def _resolve(battle: Battle, plan: Plan) -> None:
    duel = battle.state
    battle.tell("plan")
    while True:
        dice, effects, blunderers = _roll(battle, plan)
        if len(blunderers) < 2:
            break
        battle.tell("reroll")
    for fighter in duel.fighters:
        fighter.pick = None
    if blunderers:
        _take(battle, {fighter.seat: 0 for fighter in duel.standing if fighter.side in blunderers})
    else:
        _take(battle, _hp_after(battle, plan, dice, effects))
        _regenerate(battle)
    battle.drop_given()
    battle.judge()
    duel.round += not duel.over


def _roll(battle: Battle, plan: Plan) -> tuple[dict[int, int], dict[int, Effect], set[str | int]]:
    """Each fighter's die and its effect, and the teams that rolled a −3."""
    duel = battle.state
    answers = battle.ask(*(DiceRequest(seat, "attack", D10) for seat in plan))
    dice = {seat: answer.value for seat, answer in zip(plan, answers, strict=True)}
    parts = {seat: modifiers(plan, duel.fighters[seat]) for seat in plan}
    results = {seat: result_of(dice[seat] + sum(parts[seat]), duel.fighters[seat]) for seat in plan}
    blunderers = {duel.fighters[seat].side for seat in plan if results[seat] == LOWEST}
    effects = {}
    for seat, answer in zip(plan, answers, strict=True):
        fighter = duel.fighters[seat]
        effect = effect_of(results[seat], fighter, duel.options)
        effects[seat] = effect = effect._replace(bump=effect.bump * bool(_teammates(duel, fighter)))
        battle.rolls = [answer]  # each result is told with its own die
        facts = parts[seat]._asdict() | effect._asdict()
        battle.tell("attack", fighter, duel.fighters[plan[seat]], result=results[seat], void=bool(blunderers), **facts)
    return dice, effects, blunderers


def _teammates(duel: Duel, fighter: Duellist) -> list[Duellist]:
    return [each for each in duel.standing if each.side == fighter.side and each is not fighter]


def _hp_after(battle: Battle, plan: Plan, dice: dict[int, int], effects: dict[int, Effect]) -> dict[int, int]:
    duel = battle.state
    lost: Counter[int] = Counter()
    for seat, effect in effects.items():
        fighter = duel.fighters[seat]
        lost[plan[seat]] += effect.damage
        lost[seat] += effect.own
        lost.update({mate.seat: effect.bump for mate in _teammates(duel, fighter)})
        if "drain" in fighter.sheet.traits and duel.round % 2 == 0:
            lost[seat] += 1
            battle.tell("drain", fighter)
    captured = {plan[seat] for seat, effect in effects.items() if effect.captures}
    hp = {seat: 0 if seat in captured else max(0, duel.fighters[seat].hp - lost[seat]) for seat in plan}
    fallers = [duel.fighters[seat] for seat in plan if not hp[seat] and seat not in captured]
    for first, second in _pairs(plan, fallers):
        hp[_break_tie(battle, plan, dice, first, second).seat] = 1
    return hp


def _pairs(plan: Plan, fallers: list[Duellist]) -> list[tuple[Duellist, Duellist]]:
    meetings = [(a, b) for a in fallers for b in fallers if a.seat < b.seat and a.side != b.side]
    meetings.sort(key=lambda pair: not (plan[pair[0].seat] == pair[1].seat and plan[pair[1].seat] == pair[0].seat))
    pairs: list[tuple[Duellist, Duellist]] = []
    for pair in meetings:
        if not any(fighter in taken for fighter in pair for taken in pairs):
            pairs.append(pair)
    return pairs


def _break_tie(battle: Battle, plan: Plan, dice: dict[int, int], first: Duellist, second: Duellist) -> Duellist:
    one, other = (-(attackers(plan, each.seat) == 2) for each in (first, second))
    how = "double-teamed"
    if one == other:
        one, other, how = dice[first.seat], dice[second.seat], "die"
    while one == other:
        one, other = (
            roll.value for roll in battle.ask(*(DiceRequest(each.seat, "tiebreak", D10) for each in (first, second)))
        )
        how = "tiebreak"
    winner, loser = (first, second) if one > other else (second, first)
    battle.tell("tie", winner, loser, how=how, high=max(one, other), low=min(one, other))
    return winner


def _take(battle: Battle, hp: dict[int, int]) -> None:
    duel = battle.state
    for seat, left in hp.items():
        fighter = duel.fighters[seat]
        fighter.hp = left
        fighter.restraints = max(fighter.restraints, restraints_at(left))
        if not left:
            duel.last_fall = "capture"
    battle.tell("outcome")


def _regenerate(battle: Battle) -> None:
    for fighter in battle.state.standing:
        if "regen" in fighter.sheet.traits and battle.state.round % 2 == 0 and fighter.hp < fighter.max_hp:
            fighter.hp += 1
            battle.tell("regen", fighter)
