"""How Rassle N Roll looks to its learnt players: for singles, and for three fighters or more."""

from collections.abc import Hashable
from functools import cache, lru_cache
from math import log1p
from operator import attrgetter

from ringside.analysis.learnt.encoding import Encoding, Features, Sight, packed
from ringside.dice.pool import Pool
from ringside.engine.game.analysis import Plan, RuledOut
from ringside.engine.model.command import Command
from ringside.games.rassle.analysis.plans import AT_ANY_RIVAL, Plans
from ringside.games.rassle.rules import moves
from ringside.games.rassle.rules.moves import ATTACKS, COMBINATIONS, CRITICAL, house_dice
from ringside.games.rassle.rules.state import Ring, Wrestler

MOST_FIGHTERS = 6  # that the networks have inputs for
_BY_HP = attrgetter("hp")
_NO_ATTACK: tuple[Plan, ...] = ((),) * len(AT_ANY_RIVAL)
_NO_AID: tuple[Plan, ...] = ((), ())


@lru_cache(maxsize=16384)
def _hp(hp: int, most: int) -> Features:
    left = max(hp, 0)
    return packed(
        log1p(left / 60), left / (left + 15), max(-2, min(hp, 13) / 13), min(left, 7) / 7, min(most - hp, 13) / 13,
        max(0.1, min(0.9, hp / most)), log1p(most / 100), hp <= 0,
    )  # fmt: skip


@lru_cache(maxsize=16384)
def _pleasure(pleasure: int, most: int) -> Features:
    room = most - pleasure
    return packed(log1p(room / 30), min(room, 13) / 13, min(room, 26) / 26, min(pleasure, 13) / 13, log1p(most / 50))


@cache
def _climaxes(climaxes: int, limit: int) -> Features:
    lives = limit - climaxes
    return packed(climaxes > 0, climaxes > 1, lives == 1, lives == 2, lives / 9)


@cache
def _status(due: bool, next_actions: int, pinned: bool, down: bool, count: int) -> Features:
    return packed(due, next_actions / 2, pinned, down, min(count, 10) / 9)


@cache
def _hold(held: bool, holding: bool, secured: bool, staggered: bool) -> Features:
    return packed(held, held and secured, holding, holding and secured, staggered)


@cache
def _turn(actions: int, overexerted: bool) -> Features:
    return packed(1, min(actions, 4) / 2, actions > 0, overexerted)


@cache
def _standing(wait: int, count: int, is_mate: bool, is_with_main_rival: bool, grips_actor: bool) -> Features:
    return packed(1, wait / count, wait == 1, is_mate, is_with_main_rival, grips_actor)


_WAITING = packed(0, 0, 0, 0)
_NOBODY = packed(*[0] * 38)


def _fighter(ring: Ring, each: Wrestler, held: Wrestler | None) -> Features:
    """`held` is whom they hold."""
    turn = _turn(each.actions, each.overexerted) if each.seat == ring.turn else _WAITING
    secured = held.secured if held else each.secured
    hold = _hold(each.held_by is not None, held is not None, secured, each.seat == ring.staggered)
    gauges = _hp(each.hp, each.max_hp) + _pleasure(each.pleasure, each.max_pleasure)
    status = _status(each.climax_due, each.next_actions, each.pinned, each.down, each.count)
    return gauges + _climaxes(each.climaxes, each.max_climaxes) + status + hold + turn


def _terms(ring: Ring, seat: int, ruled_out: RuledOut) -> Features:
    """All are 0 on the usual terms."""
    options = ring.options

    def barred(*verbs: str) -> bool:
        return any(verb in moves.barred(options) or ruled_out(Command(verb, seat)) for verb in verbs)

    no_strikes = all(barred(verb) for verb, attack in ATTACKS.items() if attack.strike)
    pin = "off" if barred("pin") else options.pin
    tko = options.tko and not barred("knockdown")
    terms: list[float] = [pin == "3", pin == "10", tko, tko and not options.referee]
    terms += no_strikes, barred("grab"), barred("caress"), barred("strip", "rough"), barred("strip", "sex")
    for verb in COMBINATIONS:
        dice = house_dice(options, verb).values()
        usual = house_dice(type(options)(), verb).values()
        for pool, usual_pool in zip(dice, usual, strict=True):
            terms.append(log1p(min(pool.mean, 5 * CRITICAL) / 7) - log1p(usual_pool.mean / 7))
    return packed(*terms)


class Singles(Encoding[Ring]):
    """Also serves a larger match in which only two are left."""

    name, mixes, shared = "rassle-singles", False, 15

    def __init__(self, start: Ring, ruled_out: RuledOut) -> None:
        self.plans = Plans(ruled_out)
        self.terms = [_terms(start, each.seat, ruled_out) for each in start.fighters]
        self._dice: Features = b""  # each fighter's, where they are not the usual ones
        self._ends = [(Command("end", each.seat),) for each in start.fighters]

    def look(self, ring: Ring, seat: int, /) -> Sight:
        fighters = ring.fighters
        actor = fighters[seat]
        if len(fighters) == 2:
            rival = fighters[1 - seat]
        else:
            rival = next(each for each in fighters if each.standing and each is not actor)
        holds, is_held = rival.held_by is not None, actor.held_by is not None
        own, theirs = _fighter(ring, actor, rival if holds else None), _fighter(ring, rival, actor if is_held else None)
        plans = self.plans.own(ring, actor) + self.plans.against(ring, actor, rival, holds or is_held)
        features = b"".join((self.terms[seat], own, self._dice, theirs, self._dice))
        return features, self._with_end(actor, plans), (seat, rival.seat)

    def _with_end(self, actor: Wrestler, plans: tuple[Plan, ...]) -> tuple[Plan, ...]:
        wasteful = actor.actions and any(plans)
        return () if wasteful else self._ends[actor.seat], *plans


class HouseSingles(Singles):
    """Other House dice change the game more than any term does, so they have a player of their own."""

    name = "rassle-house"

    def __init__(self, start: Ring, ruled_out: RuledOut) -> None:
        super().__init__(start, ruled_out)
        for verb in COMBINATIONS:
            *dealt, own = house_dice(start.options, verb).values()
            self._dice += packed(*(min(pool.mean, 5 * CRITICAL) / 7 - 1 for pool in (*dealt, own)))
            self._dice += packed(*(3 * _chance_of_critical(pool) for pool in dealt))


def _chance_of_critical(pool: Pool) -> float:
    if pool.mean > 5 * CRITICAL:  # too many ways to count
        return 1
    ways = pool.ways()
    return sum(ways[total] for total in ways if total >= CRITICAL) / sum(ways.values())


class Melee(Singles):
    """The fighter to act comes first, then the rival who matters most, the other rivals, the mates and the fallen."""

    name = "rassle-melee"

    def __init__(self, start: Ring, ruled_out: RuledOut) -> None:
        super().__init__(start, ruled_out)
        self._sides = [each.side for each in start.fighters]
        self.mixes = len(set(self._sides)) > 2  # or everyone would turn on the same one of several equal rivals

    def look(self, ring: Ring, seat: int, /) -> Sight:
        actor, sides, order = ring.fighters[seat], self._sides, ring.order
        held = {each.held_by: each for each in ring.fighters if each.held_by is not None}
        main, *others = self._others(ring, actor)
        features, own_place = [self.terms[seat]], order.index(seat)
        for each in (actor, main, *others):
            wait, side = (order.index(each.seat) - own_place) % len(order), sides[each.seat]
            grips = each.held_by == seat or each.seat == actor.held_by
            features.append(_fighter(ring, each, held.get(each.seat)))
            features.append(_standing(wait, len(order), side == sides[seat], side == sides[main.seat], grips))

        busy = actor.held_by is not None or seat in held
        plans = self.plans.own(ring, actor)
        plans += self.plans.against(ring, actor, main, busy or main.held_by is not None or main.seat in held)
        for each in others:
            if sides[each.seat] == sides[seat]:
                plans += _NO_ATTACK + self.plans.aiding(ring, actor, each)
            elif each.hp > 0:
                in_a_hold = busy or each.held_by is not None or each.seat in held
                plans += self.plans.against(ring, actor, each, in_a_hold)[: len(AT_ANY_RIVAL)] + _NO_AID
            else:
                plans += _NO_ATTACK + _NO_AID
        absent = MOST_FIGHTERS - 2 - len(others)
        plans += (_NO_ATTACK + _NO_AID) * absent
        seats = seat, main.seat, *[each.seat for each in others], *[None] * absent
        return b"".join(features) + _NOBODY * absent, self._with_end(actor, plans), seats

    def _others(self, ring: Ring, actor: Wrestler) -> list[Wrestler]:
        """Within each kind, the one with the least HP comes first."""
        sides, seat = self._sides, actor.seat
        rivals, mates, fallen, contending = list[Wrestler](), [], [], set[Hashable]()
        for each in sorted(ring.fighters, key=_BY_HP):
            if each.out or each is actor:
                continue
            if sides[each.seat] == sides[seat]:
                mates.append(each)
            elif each.hp <= 0:
                fallen.append(each)
            else:
                contending.add(sides[each.seat])
                matters_most = each.held_by == seat or each.seat in (actor.held_by, ring.staggered)
                rivals.insert(0 if matters_most else len(rivals), each)
        return rivals + mates + [each for each in fallen if sides[each.seat] in contending]
