"""How Rassle N Roll looks to its learnt players: for singles, and for three fighters or more."""

from functools import lru_cache
from math import log1p
from operator import attrgetter

from ringside.analysis.learnt.encoding import Encoding, Features
from ringside.engine.game.analysis import Plan, RuledOut
from ringside.engine.model.command import Command
from ringside.games.rassle.analysis.plans import AT_ANY_RIVAL, Plans
from ringside.games.rassle.rules import moves
from ringside.games.rassle.rules.moves import ATTACKS, COMBINATIONS, CRITICAL, house_dice
from ringside.games.rassle.rules.state import Ring, Wrestler

OTHER_RIVALS, MATES = 2, 2  # looked at one by one; any more count only in the totals
_BY_HP = attrgetter("hp")
_NOBODY = (0.0,) * 12


@lru_cache(maxsize=8192)
def _hp(hp: int, most: int, escape: int) -> Features:
    left = max(hp, 0)
    return log1p(left / 60), left / (left + 15), min(hp, 13) / 13, min(most - hp, 13) / 13, escape / 100


@lru_cache(maxsize=8192)
def _pleasure(pleasure: int, most: int, climaxes: int, limit: int) -> Features:
    room, lives = most - pleasure, limit - climaxes
    return (
        log1p(room / 30), min(room, 13) / 13, min(pleasure, 13) / 13, log1p(most / 50),
        climaxes > 0, climaxes > 1, lives == 1, lives == 2, lives / 9,
    )  # fmt: skip


def _fighter(each: Wrestler) -> Features:
    return (
        *_hp(each.hp, each.max_hp, each.escape_chance),
        *_pleasure(each.pleasure, each.max_pleasure, each.climaxes, each.max_climaxes),
        each.climax_due, each.next_actions / 2,
        each.held_by is not None, each.secured, each.pinned, each.down, each.count / 9,
    )  # fmt: skip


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
    return tuple(terms)


class Singles(Encoding[Ring]):
    """Also serves a larger match in which only two are left."""

    name, mixes = "rassle-singles", False

    def __init__(self, start: Ring, ruled_out: RuledOut) -> None:
        self.plans = Plans(ruled_out)
        self.terms = [_terms(start, each.seat, ruled_out) for each in start.fighters]
        self._ends = [(Command("end", each.seat),) for each in start.fighters]

    def look(self, ring: Ring, seat: int, /) -> tuple[Features, tuple[Plan, ...]]:
        fighters = ring.fighters
        actor = fighters[seat]
        if len(fighters) == 2:
            rival = fighters[1 - seat]
        else:
            rival = next(each for each in fighters if each.standing and each is not actor)
        in_a_hold = actor.held_by is not None or rival.held_by is not None
        plans = self.plans.own(ring, actor) + self.plans.against(ring, actor, rival, in_a_hold)
        return self.face_off(ring, actor, rival), self.with_end(actor, plans)

    def face_off(self, ring: Ring, actor: Wrestler, rival: Wrestler) -> Features:
        actions = actor.actions
        turn = min(actions, 4) / 2, actions > 0, actor.overexerted, ring.staggered == rival.seat
        return turn + _fighter(actor) + _fighter(rival) + self.terms[actor.seat]

    def with_end(self, actor: Wrestler, plans: tuple[Plan, ...]) -> tuple[Plan, ...]:
        wasteful = actor.actions and any(plans)
        return () if wasteful else self._ends[actor.seat], *plans


class HouseSingles(Singles):
    """Other House dice change the game more than any term does, so they have a player of their own."""

    name = "rassle-house"


class Melee(Encoding[Ring]):
    """Begins as `Singles` does, against the rival who matters most, so that it can be learnt on from there."""

    name, mixes = "rassle-melee", False

    def __init__(self, start: Ring, ruled_out: RuledOut) -> None:
        self._singles = Singles(start, ruled_out)
        self._sides = [each.side for each in start.fighters]

    def look(self, ring: Ring, seat: int, /) -> tuple[Features, tuple[Plan, ...]]:
        actor, sides, known = ring.fighters[seat], self._sides, self._singles.plans
        mates, rivals, fallen, in_holds = [], list[Wrestler](), [], set[int]()
        for each in sorted(ring.fighters, key=_BY_HP):
            if each.held_by is not None:
                in_holds.update((each.seat, each.held_by))
            if each.out or each is actor:
                continue
            if sides[each.seat] == sides[seat]:
                mates.append(each)
            elif each.hp <= 0:
                fallen.append(each)
            elif each.held_by == seat or each.seat == actor.held_by or (each.seat == ring.staggered):
                rivals.insert(0, each)
            else:
                rivals.append(each)
        main, busy = rivals[0], seat in in_holds
        features = self._singles.face_off(ring, actor, main)
        plans = known.own(ring, actor) + known.against(ring, actor, main, busy or main.seat in in_holds)
        for rival in rivals[1 : 1 + OTHER_RIVALS]:
            features += _bystander(ring, actor, rival, in_holds)
            plans += known.against(ring, actor, rival, busy or rival.seat in in_holds)[: len(AT_ANY_RIVAL)]
        for _ in range(len(rivals) - 1, OTHER_RIVALS):
            features += _NOBODY
            plans += ((),) * len(AT_ANY_RIVAL)
        for mate in mates[:MATES]:
            features += _bystander(ring, actor, mate, in_holds)
            plans += known.aiding(ring, actor, mate)
        for _ in range(len(mates), MATES):
            features += _NOBODY
            plans += (), ()
        features += (main.held_by == seat, main.seat in in_holds, busy, _wait(ring, actor, main))
        return features + self._totals(mates, rivals, fallen), self._singles.with_end(actor, plans)

    def _totals(self, mates: list[Wrestler], rivals: list[Wrestler], fallen: list[Wrestler]) -> Features:
        sides = self._sides
        against = [sides[each.seat] for each in rivals]
        revivable = [each for each in fallen if sides[each.seat] in against]
        nearest = revivable[-1].hp if revivable else 0
        teams = len(set(against))
        return (
            *_strength(mates), *_strength(rivals[1:]), *_strength(revivable),
            max(nearest, -26) / 13, teams > 1, (teams - 1) / 2, (against.count(against[0]) - 1) / 2,
        )  # fmt: skip


def _strength(fighters: list[Wrestler]) -> Features:
    hp = room = climaxes = 0
    for each in fighters:
        hp += each.hp
        room += each.max_pleasure - each.pleasure
        climaxes += each.climaxes + each.climax_due
    return len(fighters) / 2, log1p(max(hp, 0) / 150), log1p(room / 100), climaxes / 3


def _bystander(ring: Ring, actor: Wrestler, each: Wrestler, in_holds: set[int]) -> Features:
    hp = _hp(each.hp, each.max_hp, 0)
    pleasure = _pleasure(each.pleasure, each.max_pleasure, each.climaxes, each.max_climaxes)
    return (
        1, hp[0], max(hp[2], -2), pleasure[0], pleasure[6], each.climax_due, each.next_actions / 2,
        each.held_by is not None, each.seat in in_holds, each.pinned or each.down, each.hp <= 0,
        _wait(ring, actor, each),
    )  # fmt: skip


def _wait(ring: Ring, actor: Wrestler, other: Wrestler) -> float:
    """How far round the order the other fighter's turn is."""
    order = ring.order
    return (order.index(other.seat) - order.index(actor.seat)) % len(order) / len(order)
