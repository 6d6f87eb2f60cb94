"""How Ringside plans a round, and what a plan can come to."""

from collections.abc import Callable
from operator import attrgetter
from random import Random
from typing import NamedTuple

from ringside.engine.game.analysis import Tactics
from ringside.engine.model.command import Command
from ringside.games.bondage.rules.results import Plan
from ringside.games.bondage.rules.rounds import resolve
from ringside.games.bondage.rules.state import Duel

ASSUMED = "Teammates take one opponent each, until one is down to 2 HP and both go for the capture."
_NEARLY_OUT = 2
_HP = attrgetter("hp")


def tactics(start: Duel, ruled_out: Callable[[Command], bool], source: Random) -> Tactics:
    sides = [each.side for each in start.fighters]

    def choose(duel: Duel, seat: int) -> Command:
        weakest_first = sorted(duel.standing, key=_HP)
        rivals = [each for each in weakest_first if sides[each.seat] != sides[seat]]
        team = [each.seat for each in weakest_first if sides[each.seat] == sides[seat]]
        apart = rivals[0].hp > _NEARLY_OUT and team[1:] == [seat]
        return Command("attack", seat, rivals[-apart].seat)

    return choose


class Prospect(NamedTuple):
    """One fighter's round."""

    hits: float  # the chance of hurting their target
    loses: float  # HP, on average
    restrained: float  # the chance of a new restraint
    captured: float


def prospects(duel: Duel, plan: Plan) -> dict[int, Prospect]:
    from ringside.analysis.exploring import explore

    sums = {seat: [0.0] * 4 for seat in plan}
    for way in explore(duel, lambda battle: resolve(battle, plan)):
        weight = way.weight
        for kind, who, facts in way.told:
            if kind == "attack" and who and not facts["void"] and (facts["damage"] or facts["captures"]):
                sums[who.seat][0] += weight
        for seat, own in sums.items():
            before, after = duel.fighters[seat], way.state.fighters[seat]
            own[1] += weight * (before.hp - after.hp)
            own[2] += weight * (after.restraints > before.restraints)
            own[3] += weight * (not after.hp)
    return {seat: Prospect(*own) for seat, own in sums.items()}
