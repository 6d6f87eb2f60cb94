"""How a Bondage Battle looks to its learnt player, who plans for a whole team and sees nobody's pick."""

from functools import cache, lru_cache
from itertools import product
from math import log1p
from operator import attrgetter

from ringside.analysis.learnt.encoding import Encoding, Features, Sight, packed
from ringside.engine.game.analysis import Plan, RuledOut
from ringside.engine.model.command import Command
from ringside.games.bondage.rules.state import TRAITS, Duel

_BY_HP = attrgetter("hp")


@cache
def team_plans(team: tuple[int, ...], rivals: tuple[int, ...]) -> tuple[Plan, ...]:
    """Both at the first rival, one each, one each crosswise, and both at the second: those that there are seats for."""
    plans: list[Plan] = []
    for targets in product(range(2), repeat=2):
        if max(targets) < len(rivals) and (len(team) == 2 or targets[0] == targets[1]):
            plans.append(tuple(Command("attack", seat, rivals[at]) for seat, at in zip(team, targets, strict=False)))
        else:
            plans.append(())
    return tuple(plans)


@lru_cache(maxsize=4096)
def _fighter(hp: int, most: int, restraints: int, traits: tuple[str, ...]) -> Features:
    return packed(
        1, log1p(hp / 4), min(hp, 9) / 8, hp == 1, hp <= 2, hp <= 3, hp <= 4, hp <= 6, min(most - hp, 3) / 3,
        restraints > 0, restraints > 1, restraints > 3, *(trait in traits for trait in TRAITS),
    )  # fmt: skip


_NOBODY = bytes(len(_fighter(1, 1, 0, ())))
_OWN, _RIVAL = packed(1), packed(0)


class Planning(Encoding[Duel]):
    name, mixes, shared = "bondage", True, 2

    def __init__(self, start: Duel, ruled_out: RuledOut) -> None:
        self._sides = [each.side for each in start.fighters]

    def look(self, duel: Duel, seat: int, /) -> Sight:
        sides, standing = self._sides, sorted(duel.standing, key=_BY_HP)
        team = [each for each in standing if sides[each.seat] == sides[seat]]
        rivals = [each for each in standing if sides[each.seat] != sides[seat]]
        features, seats = packed(duel.round % 2, not duel.options.capcapture), list[int | None]()
        for fighters, whose in ((team, _OWN), (rivals, _RIVAL)):
            for each in fighters:
                features += _fighter(each.hp, each.max_hp, each.restraints, each.sheet.traits) + whose
                seats.append(each.seat)
            if len(fighters) == 1:
                features += _NOBODY + whose
                seats.append(None)
        plans = team_plans(tuple([each.seat for each in team]), tuple([each.seat for each in rivals]))
        return features, plans, tuple(seats)
