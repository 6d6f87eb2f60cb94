"""Dirty moves as they land, and the referee."""

from collections.abc import Iterator

from ringside.engine.model.rolls import CoinRequest, DiceRequest, Request
from ringside.games.headscissor.rules.amounts import MOST, Amount, is_negative, pool_of
from ringside.games.headscissor.rules.dirty_moves import Blow, DirtyMove
from ringside.games.headscissor.rules.events import MatEvent
from ringside.games.headscissor.rules.gauges import D4, lose, set_hp, set_tol
from ringside.games.headscissor.rules.moves import Move
from ringside.games.headscissor.rules.options import Options
from ringside.games.headscissor.rules.state import CATCHES, Contest, Grappler, Mat

_TARGET, _USER = "dirty", "dirtyown"  # the labels of a move's dice are these and the gauge


def parity_request(options: Options, seat: int | None) -> Request:
    return CoinRequest(seat, "parity") if options.parity == "coin" else DiceRequest(seat, "parity", D4)


def eighths_lost(mat: Mat, fighter: Grappler) -> int:
    """Of TOL, in whole eighths."""
    return (fighter.max_tol - fighter.tol) * 8 // fighter.max_tol if mat.options.sexual and fighter.max_tol else 0


def dice_of(move: DirtyMove) -> Iterator[DiceRequest]:
    for effect in move.effects:
        for prefix, blow in ((_TARGET, effect.target), (_USER, effect.user)):
            for gauge, amount in (("hp", blow.hp), ("spd", blow.spd), ("tol", blow.tol)):
                if pool := pool_of(amount):
                    yield DiceRequest(None, prefix + gauge, pool)


def land(contest: Contest, user: Grappler, move: Move, may_counter: bool) -> bool:
    """Say whether the move is countered."""
    assert move.dirty
    works = not move.dirty.parity or _parities(contest, [user])[0]
    return _apply(contest, user, move, works, may_counter)


def double_gouge(contest: Contest, moves: dict[int, Move]) -> None:
    pair = contest.state.pair
    parities = _parities(contest, pair)
    for user, even in zip(pair, parities, strict=True):
        _apply(contest, user, moves[user.seat], even or parities[0] == parities[1], may_counter=False)


def _apply(contest: Contest, user: Grappler, move: Move, works: bool, may_counter: bool) -> bool:
    assert move.dirty
    target, effect = contest.state.other(user), move.dirty.effect(works)
    amount = _take(contest, user, target, effect.target, _TARGET)
    if not target.out:
        _take(contest, user, user, effect.user, _USER)
    countered = effect.counter and may_counter and user.standing and target.standing
    contest.tell(MatEvent.DIRTY, user, target, move=move.pick, works=works, amount=amount, countered=countered)
    return countered


def face_referee(contest: Contest, users: list[Grappler]) -> None:
    if not contest.state.options.referee:
        return
    rolls = contest.ask(*(DiceRequest(user.seat, "referee", D4) for user in users))
    for user, roll in zip(users, rolls, strict=True):
        if roll.value == 1:
            user.caught += 1
        if user.caught >= CATCHES:
            lose(contest, user, "disqualification")
        contest.rolls = [roll]
        contest.tell(MatEvent.REFEREE, user, caught=roll.value == 1)


def _parities(contest: Contest, users: list[Grappler]) -> list[bool]:
    options = contest.state.options
    rolls = contest.ask(*(parity_request(options, user.seat) for user in users))
    return [roll.word == options.coin if roll.word else roll.value % 2 == 0 for roll in rolls]


def _take(contest: Contest, user: Grappler, fighter: Grappler, blow: Blow, prefix: str) -> int:
    """Give the HP that it cost."""

    def rolled(amount: Amount, gauge: str) -> int:
        if isinstance(amount, int):
            return amount
        pool = pool_of(amount)
        size = contest.roll(user, prefix + gauge, pool) if pool else fighter.max_tol // 2
        return -size if is_negative(amount) else size

    mat = contest.state
    if harm := rolled(blow.hp, "hp") + blow.hp_per_eighth * eighths_lost(mat, fighter):
        set_hp(contest, fighter, fighter.hp - harm)
    fighter.slowed = min(MOST, fighter.slowed + rolled(blow.spd, "spd"))
    if blow.tol and mat.options.sexual and not fighter.out:
        set_tol(contest, fighter, fighter.tol + rolled(blow.tol, "tol"))
    return harm
