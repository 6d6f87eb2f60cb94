"""How Ringside wrestles: take hold, force two climaxes to take the opponent's actions, and finish the quickest way."""

from collections.abc import Callable
from functools import cache
from random import Random

from ringside.engine.game.analysis import Tactics
from ringside.engine.model.command import Command
from ringside.games.rassle.rules.state import Ring

ASSUMED = (
    "Each fighter takes hold when they can, attacks Pleasure for two climaxes, and then finishes the quickest way."
)
_SAFE_HP = 12  # above which overexerting cannot disable
_STRIKES = ("punch", "kick", "knee", "attack", "throw", "quick")
# By whether the aim is Pleasure: the moves to try, best first.
Choices = dict[bool, tuple[str, ...]]
_LOOSE: Choices = {False: (*_STRIKES, "caress", "tease"), True: ("caress", "tease", *_STRIKES)}
_TAKING: Choices = {False: ("grab", "trap", *_LOOSE[False]), True: ("trap", "grab", *_LOOSE[True])}
_SECURED: Choices = {False: ("damage", "arouse", *_LOOSE[False]), True: ("arouse", "damage", *_LOOSE[True])}
_EXPOSED: Choices = {False: ("rough", *_SECURED[False]), True: ("sex", *_SECURED[True])}


def tactics(start: Ring, ruled_out: Callable[[Command], bool], source: Random) -> Tactics:
    @cache
    def best(verbs: tuple[str, ...], seat: int, target: int | None = None) -> Command | None:
        return next((each for verb in verbs if not ruled_out(each := Command(verb, seat, target))), None)

    rivals = [[each.seat for each in start.fighters if each.side != own.side] for own in start.fighters]
    ends = [Command("end", each.seat) for each in start.fighters]
    pins, knockdowns = start.options.pin != "off", start.options.tko

    def choose(ring: Ring, seat: int) -> Command | None:
        fighters = ring.fighters
        actor, target, held = fighters[seat], None, None
        for rival in rivals[seat]:
            other = fighters[rival]
            if other.held_by == seat:
                target = held = other
                break
            if (
                other.hp > 0
                and not other.out
                and (
                    target is None
                    or other.hp - 2 * other.pleasure - 100 * other.climaxes
                    < target.hp - 2 * target.pleasure - 100 * target.climaxes
                )
            ):
                target = other
        assert target
        if (
            knockdowns
            and ring.staggered is not None
            and not held
            and fighters[ring.staggered].standing
            and (move := best(("knockdown",), seat, ring.staggered))
        ):
            return move
        if not actor.actions:
            spent = actor.climaxes > 1  # no turn will ever bring an action again
            if actor.overexerted or not (spent or (actor.hp > _SAFE_HP and (actor.pinned or target.hp < 6))):
                return ends[seat]
            by_pleasure = actor.hp <= _SAFE_HP and actor.max_pleasure - actor.pleasure > actor.hp
            return best(("arouse", "damage") if by_pleasure else ("damage",), seat, seat) or ends[seat]
        if actor.held_by is not None:
            if actor.pinned or actor.hp * 3 > actor.max_hp:
                return best(("hpescape",), seat)
        elif actor.down:
            return best(("hpstand",), seat)
        # Until a second climax each one takes an action too, so Pleasure is worth more than its face.
        left = target.max_pleasure - target.pleasure
        if target.climaxes > 1:
            left += (target.max_climaxes - target.climaxes - 1) * target.max_pleasure
        pleasure = not target.climax_due and left < target.hp
        if held and held.secured:
            if pins and not held.pinned and (move := best(("pin",), seat, held.seat)):
                return move
            if actor.max_pleasure - actor.pleasure < 20:
                verbs = _SECURED
            elif not held.exposed and (move := best(("strip",), seat, held.seat)):
                return move
            else:
                verbs = _EXPOSED if held.exposed else _SECURED
        elif held or actor.held_by is not None or (len(fighters) > 2 and (ring.in_hold(target) or ring.held(actor))):
            verbs = _LOOSE
        else:
            verbs = _TAKING
        return best(verbs[pleasure], seat, target.seat) or ends[seat]

    return choose
