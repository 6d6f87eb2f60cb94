"""From a die to a row of the results table."""

from collections.abc import Mapping
from typing import NamedTuple

from ringside.dice.pool import Pool
from ringside.games.bondage.state import Duellist, Options

D10 = Pool(1, 10)
LOWEST, HIGHEST, CAP = -3, 13, 2
POSITION = (3, 0, -2)  # by how many target the roller
_DAMAGE = {5: 1, 6: 1, 7: 1, 8: 2, 9: 2, 10: 3, 11: 3, 12: 4}

Plan = Mapping[int, int]  # each seat's target


class Modifiers(NamedTuple):
    position: int
    restraints: int
    handicap: int


class Effect(NamedTuple):
    damage: int  # to the target
    own: int
    bump: int  # to a standing teammate
    captures: bool
    capped: bool


def attackers(plan: Plan, seat: int) -> int:
    return sum(target == seat for target in plan.values())


def modifiers(plan: Plan, fighter: Duellist) -> Modifiers:
    traits = fighter.sheet.traits
    return Modifiers(
        POSITION[attackers(plan, fighter.seat)], fighter.penalty, ("plus1" in traits) - ("minus1" in traits)
    )


def result_of(total: int, fighter: Duellist) -> int:
    traits = fighter.sheet.traits
    result = max(LOWEST, min(HIGHEST, total))
    if "nocrit" in traits:
        result = min(result, 9)
    if "clumsy" in traits and result == 2:
        result = 1
    return max(result, 2) if "nofumble" in traits else result


def effect_of(result: int, fighter: Duellist, options: Options) -> Effect:
    damage, captures = _DAMAGE.get(result, 0), result == HIGHEST
    if capped := fighter.restraints > 0 and (damage > CAP or (captures and options.capcapture)):
        damage, captures = CAP, False
    if "minimum" in fighter.sheet.traits:
        damage = max(damage, 1)
    return Effect(damage, 2 if result == -2 else int(result <= 1), int(result == -2), captures, capped)
