"""A Bondage Battle solved exactly, through its real rules, with both teams mixing their plans at their best."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, partial
from math import prod
from typing import NamedTuple

from msgspec import json

from ringside.analysis.exploring import explore
from ringside.analysis.learnt.judgement import TACTICS_FOLDER
from ringside.engine.game.analysis import Plan
from ringside.engine.model.state import seated
from ringside.games.bondage.analysis.encoding import team_plans
from ringside.games.bondage.analysis.matrix_game import equilibrium
from ringside.games.bondage.rules.rounds import resolve
from ringside.games.bondage.rules.state import Duel, Duellist, Options

SOLVED_FILE = TACTICS_FOLDER / "bondage-solved.json"
# By how many are standing, the product of their HP that is solved while the GM waits: about half a second's work.
MOST_SOLVED = {2: 400, 3: 120, 4: 4}
_SETTLED = 1e-11
_USUAL = Options()

# All that matters of a position, as one team sees it: its fighters, the other's, and the terms.
Key = str
Onward = tuple[float, dict[Key, float]]  # the chance of winning in this round, and of each position after it


class Solved(NamedTuple):
    chance: float
    shares: tuple[float, ...]  # of the team's plans


def key_of(duel: Duel, team: list[Duellist], rivals: list[Duellist]) -> Key:
    traits = {trait for each in (*team, *rivals) for trait in each.sheet.traits}
    parts = [" ".join(map(_fighter_key, fighters)) for fighters in (team, rivals)]
    if traits & {"regen", "drain"}:
        parts.append(f"round {duel.round % 2}")
    if duel.options != _USUAL:
        parts.append(repr(duel.options))
    return "|".join(parts)


def _fighter_key(each: Duellist) -> str:
    traits = each.sheet.traits
    if not traits:
        return f"{each.hp}.{each.restraints}"
    return f"{each.hp}.{each.restraints}.{each.max_hp if 'regen' in traits else ''}.{'.'.join(traits)}"


def teams_of(duel: Duel, seat: int) -> tuple[list[Duellist], list[Duellist]]:
    """Those standing on a fighter's side, and against it."""
    side, standing = duel.fighters[seat].side, duel.standing
    return [each for each in standing if each.side == side], [each for each in standing if each.side != side]


def plans_of(team: list[Duellist], rivals: list[Duellist]) -> list[Plan]:
    return [plan for plan in team_plans(*(tuple(each.seat for each in side) for side in (team, rivals))) if plan]


@cache
def known() -> dict[Key, Solved]:
    """It begins with every position of a battle with no handicap and up to 8 HP each, and grows as more are solved."""
    return json.decode(SOLVED_FILE.read_bytes(), type=dict[Key, Solved])


def solution(duel: Duel, seat: int) -> Solved | None:
    return known().get(key_of(duel, *teams_of(duel, seat)))


def is_small(duel: Duel) -> bool:
    standing = duel.standing
    traits = {trait for each in standing for trait in each.sheet.traits}
    size = prod(each.max_hp if "regen" in each.sheet.traits else each.hp for each in standing)
    if len(standing) > 2 and traits & {"regen", "drain"}:
        size *= 4  # odd and even rounds differ, and restraints no longer follow from HP
    return size <= MOST_SOLVED[len(standing)]


def solve(start: Duel, solved: dict[Key, Solved]) -> Iterator[None]:
    """Adds the position, and all that can follow it. It pauses now and then, so that whoever asked can stop."""
    seat = start.standing[0].seat
    if key_of(start, *teams_of(start, seat)) in solved:
        return
    rounds: dict[Key, list[list[Onward]]] = {}
    mirrors: dict[Key, Key] = {}
    weights: dict[Key, int] = {}
    waiting = {key_of(start, *teams_of(start, seat)): start}
    while waiting:
        key, duel = waiting.popitem()
        if key in solved or key in rounds or key in mirrors:
            continue
        team, rivals = teams_of(duel, seat)
        mirrors[key_of(duel, rivals, team)], weights[key] = key, sum(each.hp for each in duel.standing)
        rounds[key] = [
            [one_round(duel, seat, ours + theirs, waiting) for theirs in plans_of(rivals, team)]
            for ours in plans_of(team, rivals)
        ]
        yield None
    mirror_of = {key: mirror for mirror, key in mirrors.items()}
    chances = defaultdict(lambda: 0.5, {key: each.chance for key, each in solved.items()})
    found: dict[Key, Solved] = {}
    moved = 1.0
    while moved > _SETTLED:  # positions lead back to each other, so their chances are improved until they stand still
        moved = 0
        for key in sorted(rounds, key=weights.__getitem__):
            best = equilibrium(
                [
                    [won + sum([odds * chances[after] for after, odds in onward.items()]) for won, onward in row]
                    for row in rounds[key]
                ]
            )
            moved = max(moved, abs(best.value - chances[key]))
            found[mirror_of[key]] = Solved(1 - best.value, tuple(best.columns))
            found[key] = Solved(best.value, tuple(best.rows))
            chances[mirror_of[key]], chances[key] = 1 - best.value, best.value
        yield None
    solved.update(found)


def one_round(duel: Duel, seat: int, picks: Plan, waiting: dict[Key, Duel]) -> Onward:
    """For this fighter's team. Each position that can follow is put in `waiting`."""
    plan = dict(sorted((seated(pick.actor), seated(pick.target)) for pick in picks))
    won, onward = 0.0, defaultdict[Key, float](float)
    keys: dict[tuple[tuple[int, int], ...], Key] = {}
    for way in explore(duel, partial(resolve, plan=plan)):
        after = way.state
        if after.method is not None:
            if seat in after.winners:
                won += way.weight
            continue
        gauges = tuple([(each.hp, each.restraints) for each in after.fighters])
        if gauges not in keys:
            keys[gauges] = key_of(after, *teams_of(after, seat))
            waiting[keys[gauges]] = after
        onward[keys[gauges]] += way.weight
    return won, onward
