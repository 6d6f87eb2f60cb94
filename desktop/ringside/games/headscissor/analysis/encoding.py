"""How Headscissor looks to its learnt player, who knows both sheets and its own card."""

from functools import lru_cache
from math import log1p
from statistics import fmean

from ringside.analysis.learnt.encoding import Encoding, Features, Sight, packed
from ringside.engine.game.analysis import Plan, RuledOut
from ringside.engine.model.command import Command
from ringside.games.headscissor.rules import house
from ringside.games.headscissor.rules.dirty_moves import OFFICIAL
from ringside.games.headscissor.rules.holds import LINGER_EVERY
from ringside.games.headscissor.rules.moves import HOLDING, Move, command_for, move_of
from ringside.games.headscissor.rules.sheet import CUSTOM_SLOTS, POWERS
from ringside.games.headscissor.rules.state import Grappler, Hold, Mat
from ringside.games.headscissor.rules.verbs import VERBS

STRIKES = tuple(f"strike {power}" for power in POWERS)
GRAPPLES = tuple(f"grapple {power}" for power in POWERS)
CUSTOM = tuple(f"dirty {slot}" for slot in CUSTOM_SLOTS)
PICKS = (*STRIKES, *GRAPPLES, "one-way", "two-way", "calm", *OFFICIAL, *CUSTOM)
PLACES = (*PICKS, "draw", "special", "sexspecial", "pass", "keep", "tease", "release")
_USUAL_CARD, _USUAL_COST, _RANKS = 7, 3, 13
_NO_HOLD, _OFFER = packed(*[0] * 12), packed(*[0] * 11, 1)


def allowed_moves(start: Mat, actor: Grappler, ruled_out: RuledOut) -> dict[str, Move]:
    """By place. Sexual moves differ only in being one-way or two-way, so the first of each kind stands for it."""
    mat, found = start.draft(), dict[str, Move]()
    mat.hold = None
    for pick in actor.sheet.picks:
        move, command = move_of(pick, actor.sheet, mat.options), command_for(actor.seat, pick)
        mat.offer = actor.seat if move.special else None
        if VERBS[command.verb].refusal(mat, command) or ruled_out(command):
            continue
        if command.verb == "sexual":
            found.setdefault("two-way" if move.two_way else "one-way", move)
        else:
            found[pick] = move
    return found


class Grappling(Encoding[Mat]):
    name, mixes, shared = "headscissor", True, 19

    def __init__(self, start: Mat, ruled_out: RuledOut) -> None:
        self._ruled_out = ruled_out
        self._picks, self._draws, self._offers, self._sheets = {}, {}, {}, {}
        self._holds: dict[tuple[int, str], tuple[Plan, ...]] = {}
        for each in start.pair:
            moves = allowed_moves(start, each, ruled_out)
            self._picks[each.seat] = _row(each.seat, {key: move.pick for key, move in moves.items() if key in PICKS})
            self._draws[each.seat] = _row(each.seat, {"draw": "draw"})
            specials = {key: key for key, move in moves.items() if move.special}
            self._offers[each.seat] = _row(each.seat, specials | {"pass": "pass"})
            self._sheets[each.seat] = _sheet(start, each, moves)
        options = start.options
        self._costs = (*(int(power) * options.powercost for power in POWERS), options.sexualcost)
        self._terms = packed(
            not options.sexual, options.referee, options.knockout, log1p(min(options.failures, 12) / 3),
            log1p(options.powercost), log1p(options.sexualcost / 3), log1p(min(options.specialpower, 40) / 10),
        )  # fmt: skip

    def look(self, mat: Mat, seat: int, /) -> Sight:
        actor = mat.fighters[seat]
        other = mat.other(actor)
        lead = actor.sheet.spd - actor.slowed - other.sheet.spd + other.slowed
        card, hold = 0, _NO_HOLD
        if mat.hold:
            plans, hold = self._holding(mat, actor, mat.hold), _hold(mat, actor, mat.hold)
        elif mat.offer is not None:
            plans, hold = self._offers[seat], _OFFER
        elif actor.card:
            plans, card = self._picks[seat], mat.card_value(actor)
        else:
            plans = self._draws[seat]
        own = _speed(lead, card, self._costs, True), _fighter(mat, actor), self._sheets[seat]
        theirs = _speed(-lead, 0, self._costs, False), _fighter(mat, other), self._sheets[other.seat]
        features = b"".join((self._terms, hold, *own, *theirs))
        return features, plans, (seat, other.seat)

    def _holding(self, mat: Mat, actor: Grappler, hold: Hold) -> tuple[Plan, ...]:
        if (key := (actor.seat, hold.move)) not in self._holds:
            verbs = ["release"]
            if not self._ruled_out(command_for(actor.seat, hold.move)):
                verbs.append("keep")
                tease = Command("tease", actor.seat)
                if not VERBS["tease"].refusal(mat, tease) and not self._ruled_out(tease):
                    verbs.append("tease")
            self._holds[key] = _row(actor.seat, {verb: verb for verb in verbs})
        return self._holds[key]


def _row(seat: int, picks: dict[str, str]) -> tuple[Plan, ...]:
    return tuple((command_for(seat, picks[place]),) if place in picks else () for place in PLACES)


@lru_cache(maxsize=4096)
def _speed(lead: int, card: int, costs: tuple[int, ...], acts: bool) -> Features:
    """With a rough chance that a move of each cost is the faster. A card of 0 is not drawn yet."""
    ahead = lead + (card or _USUAL_CARD) - _USUAL_CARD
    faster = (max(0, min(1, 0.5 + (ahead + _USUAL_COST - cost) / _RANKS)) for cost in costs)
    leads = (max(-2.5, min(2.5, each / 10)) for each in (lead, ahead))
    return packed(acts, *leads, card > 0, card / _RANKS, *faster)


def _fighter(mat: Mat, each: Grappler) -> Features:
    tol = _tol(each.tol, each.max_tol) if mat.options.sexual else _tol(0, 0)
    status = _status(each.sheet.res, house.usual_escape_die(mat, each).sides, each.caught, each.slowed)
    return _hp(each.hp, each.max_hp) + tol + status


@lru_cache(maxsize=1024)
def _status(res: int, escape_die: int, caught: int, slowed: int) -> Features:
    return packed(min(1, res / escape_die), min(caught, 9) / 2, min(slowed, 20) / 10)


@lru_cache(maxsize=8192)
def _hp(hp: int, most: int) -> Features:
    return packed(log1p(hp / 30), hp / (hp + 8), hp / most, hp * 2 < most, hp * 3 < most, hp * 3 > 2 * most)


@lru_cache(maxsize=8192)
def _tol(tol: int, most: int) -> Features:
    return packed(log1p(tol / 25), tol / (tol + 10), log1p((most - tol) / 15), tol * 3 > most)


def _hold(mat: Mat, holder: Grappler, hold: Hold) -> Features:
    move = move_of(hold.move, holder.sheet, mat.options)
    if move.kind == "sexual":
        lingers = (hold.turns + 1) % LINGER_EVERY == 0
        return packed(1, 1, move.two_way, move.special, lingers, move.special * min(hold.turns, 25) / 5, *[0] * 6)
    left = min(mat.options.failures - hold.turns, 6)
    finishes = mat.other(holder).hp <= move.power
    return packed(1, *[0] * 5, move.kind == "choke", log1p(move.power / 4), max(left, 0) / 3, finishes, left <= 1, 0)


def _sheet(mat: Mat, actor: Grappler, moves: dict[str, Move]) -> Features:
    """What a fighter's moves come to against this opponent."""
    found: list[float] = [place not in moves for place in (STRIKES[0], GRAPPLES[0], "one-way", "calm", "special")]
    found += (place in moves for place in ("two-way", "sexspecial", *OFFICIAL))
    found += "sexspecial" in moves and moves["sexspecial"].two_way, min(actor.sheet.res, 20) / 6
    for pick in (*GRAPPLES, "special"):
        move = move_of(pick, actor.sheet, mat.options)
        damage = fmean(house.damage(mat, actor, move, card) for card in range(1, _RANKS + 1))
        found += log1p(damage / 4), pick in moves and move.kind in HOLDING, pick in moves and move.kind == "choke"
    for place in CUSTOM:
        found += _custom(moves.get(place))
    return packed(*found)


def _custom(move: Move | None) -> tuple[float, ...]:
    if not move or not move.dirty:
        return (0.0,) * 9
    effects = [(*each.target.means(), *each.user.means()) for each in move.dirty.effects]
    means = (max(-3, min(3, fmean(part) / 10)) for part in zip(*effects, strict=True))
    return 1, min(move.cost, 35) / 7, *means, fmean(each.counter for each in move.dirty.effects)
