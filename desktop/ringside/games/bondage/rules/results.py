"""From a die to a row of the results table."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from ringside.dice.pool import Pool
from ringside.games.bondage.rules.state import Duellist, Options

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
    return [*plan.values()].count(seat)


def modifiers(plan: Plan, fighter: Duellist) -> Modifiers:
    traits = fighter.sheet.traits
    return Modifiers(
        POSITION[attackers(plan, fighter.seat)], fighter.penalty, ("plus1" in traits) - ("minus1" in traits)
    )


class Row(NamedTuple):
    result: int
    effect: Effect
    facts: dict[str, int]


@cache
def rows(
    parts: Modifiers, traits: tuple[str, ...], restrained: bool, has_mate: bool, options: Options
) -> dict[int, Row]:
    """What each face of the die comes to."""
    table = {}
    for face in range(1, D10.sides + 1):
        result = result_of(face + sum(parts), traits)
        effect = effect_of(result, traits, restrained, has_mate, options)
        table[face] = Row(result, effect, parts._asdict() | effect._asdict())
    return table


def result_of(total: int, traits: tuple[str, ...]) -> int:
    result = max(LOWEST, min(HIGHEST, total))
    if "nocrit" in traits:
        result = min(result, 9)
    if "clumsy" in traits and result == 2:
        result = 1
    return max(result, 2) if "nofumble" in traits else result


def effect_of(result: int, traits: tuple[str, ...], restrained: bool, has_mate: bool, options: Options) -> Effect:
    damage, captures = _DAMAGE.get(result, 0), result == HIGHEST
    if capped := restrained and (damage > CAP or (captures and options.capcapture)):
        damage, captures = CAP, False
    if "minimum" in traits:
        damage = max(damage, 1)
    return Effect(damage, 2 if result == -2 else int(result <= 1), int(result == -2 and has_mate), captures, capped)
