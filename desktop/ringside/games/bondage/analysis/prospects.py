"""What a plan can come to, in one round."""

from functools import partial
from typing import NamedTuple

from ringside.games.bondage.rules.events import DuelEvent
from ringside.games.bondage.rules.results import Plan
from ringside.games.bondage.rules.rounds import resolve
from ringside.games.bondage.rules.state import Duel
lazy from ringside.analysis.exploring import explore


class Prospect(NamedTuple):
    """One fighter's round."""

    hits: float  # the chance of hurting their target
    loses: float  # HP, on average
    restrained: float  # the chance of a new restraint
    captured: float


def prospects(duel: Duel, plan: Plan) -> dict[int, Prospect]:
    hits, loses, restrained, captured = (dict.fromkeys(plan, 0.0) for _ in Prospect._fields)
    for way in explore(duel, partial(resolve, plan=plan)):
        for kind, who, facts in way.told:
            if kind is DuelEvent.ATTACK and who and not facts["void"] and (facts["damage"] or facts["captures"]):
                hits[who.seat] += way.weight
        for seat in plan:
            before, after = duel.fighters[seat], way.state.fighters[seat]
            loses[seat] += way.weight * (before.hp - after.hp)
            if after.restraints > before.restraints:
                restrained[seat] += way.weight
            if not after.hp:
                captured[seat] += way.weight
    return {seat: Prospect(hits[seat], loses[seat], restrained[seat], captured[seat]) for seat in plan}
