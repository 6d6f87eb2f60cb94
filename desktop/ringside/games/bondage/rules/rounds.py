"""A round: picks, four dice, damage, ties, restraints and regeneration."""

from collections.abc import Hashable, Sequence
from fractions import Fraction

from ringside.engine.game.round_limit import call_time
from ringside.engine.model.rolls import Answer, DiceRequest
from ringside.engine.model.state import seated
from ringside.games.bondage.rules.events import DuelEvent
from ringside.games.bondage.rules.results import D10, LOWEST, Effect, Plan, attackers, modifiers, result_of, rows
from ringside.games.bondage.rules.state import MOST_HP, Battle, Duel, Duellist, restraints_at


def resolve(battle: Battle, plan: Plan) -> None:
    duel = battle.state
    if not duel.revealed:
        battle.tell(DuelEvent.PLAN)
    while True:
        dice, effects, blunderers = _roll(battle, plan)
        if len(blunderers) < 2:
            break
        battle.tell(DuelEvent.REROLL)
    duel.clear_picks()
    if blunderers:
        _take(battle, {fighter.seat: 0 for fighter in duel.standing if fighter.side in blunderers})
    else:
        _take(battle, _hp_after(battle, plan, dice, effects))
        _regenerate(battle)
    battle.drop_given()
    battle.judge()
    if duel.over:
        return
    if duel.options.rounds and duel.round >= duel.options.rounds:
        call_time(battle, _share_left)
    else:
        duel.round += 1


def _share_left(fighter: Duellist) -> Fraction:
    return Fraction(fighter.hp, fighter.max_hp)


def _roll(battle: Battle, plan: Plan) -> tuple[dict[int, Answer], dict[int, Effect], set[str | int]]:
    """Each fighter's die and its effect, and the teams that rolled a −3."""
    duel = battle.state
    fighters = [duel.fighters[seat] for seat in plan]
    sides = [fighter.side for fighter in fighters]
    tables = {
        each.seat: rows(
            modifiers(plan, each), each.sheet.traits, each.restraints > 0, sides.count(each.side) > 1, duel.options
        )
        for each in fighters
    }

    def matters(answer: Answer) -> Hashable:
        row = tables[seated(answer.seat)][answer.value]
        return row.result == LOWEST, row.effect._replace(capped=False)

    def stands(alike: Sequence[tuple[bool, Effect]]) -> Hashable:
        blundering = frozenset(side for side, (lowest, _) in zip(sides, alike, strict=True) if lowest)
        return None if len(blundering) > 1 else blundering or alike

    answers = battle.ask_about([DiceRequest(seat, "attack", D10) for seat in plan], stands, matters)
    rolled = [tables[seat][answer.value] for seat, answer in zip(plan, answers, strict=True)]
    blunderers = {side for side, row in zip(sides, rolled, strict=True) if row.result == LOWEST}
    for fighter, answer, row in zip(fighters, answers, rolled, strict=True):
        battle.rolls = [answer]  # each result is told with its own die
        battle.tell(
            DuelEvent.ATTACK,
            fighter,
            duel.fighters[plan[fighter.seat]],
            result=row.result,
            void=bool(blunderers),
            **row.facts,
        )
    return (
        dict(zip(plan, answers, strict=True)),
        {seat: row.effect for seat, row in zip(plan, rolled, strict=True)},
        blunderers,
    )


def _teammates(duel: Duel, fighter: Duellist) -> list[Duellist]:
    return [each for each in duel.standing if each.side == fighter.side and each is not fighter]


def _hp_after(battle: Battle, plan: Plan, dice: dict[int, Answer], effects: dict[int, Effect]) -> dict[int, int]:
    duel = battle.state
    lost = dict.fromkeys(plan, 0)
    for seat, effect in effects.items():
        fighter = duel.fighters[seat]
        lost[plan[seat]] += effect.damage
        lost[seat] += effect.own
        if effect.bump:
            for mate in _teammates(duel, fighter):
                lost[mate.seat] += effect.bump
        if "drain" in fighter.sheet.traits and duel.round % 2 == 0:
            lost[seat] += 1
            battle.tell(DuelEvent.DRAIN, fighter)
    captured = {plan[seat] for seat, effect in effects.items() if effect.captures}
    hp = {seat: 0 if seat in captured else max(0, duel.fighters[seat].hp - lost[seat]) for seat in plan}
    fallers = [duel.fighters[seat] for seat in plan if not hp[seat] and seat not in captured]
    if len(fallers) > 1:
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


def _break_tie(battle: Battle, plan: Plan, dice: dict[int, Answer], first: Duellist, second: Duellist) -> Duellist:
    one, other = (-1 if attackers(plan, each.seat) == 2 else 0 for each in (first, second))
    how = "double-teamed"
    if one == other:
        one, other = (_tie_score(battle, plan, each, dice[each.seat]) for each in (first, second))
        how = "die" if battle.state.options.tie == "natural" else "result"
    while one == other:
        requests = [DiceRequest(each.seat, "tiebreak", D10) for each in (first, second)]
        one, other = (roll.value for roll in battle.ask_about(requests, _higher))
        how = "tiebreak"
    winner, loser = (first, second) if one > other else (second, first)
    battle.tell(DuelEvent.TIE, winner, loser, how=how, high=max(one, other), low=min(one, other))
    return winner


def _tie_score(battle: Battle, plan: Plan, fighter: Duellist, die: Answer) -> int:
    face = battle.face(die)
    if battle.state.options.tie == "natural":
        return face
    return result_of(face + sum(modifiers(plan, fighter)), fighter.sheet.traits)


def _higher(dice: Sequence[int]) -> bool | None:
    return None if dice[0] == dice[1] else dice[0] > dice[1]


def _take(battle: Battle, hp: dict[int, int]) -> None:
    duel = battle.state
    for seat, left in hp.items():
        fighter = duel.fighters[seat]
        fighter.hp = left
        fighter.restraints = max(fighter.restraints, restraints_at(left))
        if not left:
            duel.last_fall = "capture"
    battle.tell(DuelEvent.OUTCOME)


def _regenerate(battle: Battle) -> None:
    duel = battle.state
    if duel.round % 2:
        return
    for fighter in duel.standing:
        if "regen" in fighter.sheet.traits and fighter.hp < (MOST_HP if duel.options.overheal else fighter.max_hp):
            fighter.hp += 1
            fighter.max_hp = max(fighter.max_hp, fighter.hp)
            battle.tell(DuelEvent.REGEN, fighter)
