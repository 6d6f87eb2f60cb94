"""Dirty moves as they land, and the referee."""

from ringside.engine.model.rolls import CoinRequest, DiceRequest, Request
from ringside.games.headscissor.rules.dirty_moves import Blow
from ringside.games.headscissor.rules.events import MatEvent
from ringside.games.headscissor.rules.gauges import D4, lose, set_hp, set_tol
from ringside.games.headscissor.rules.moves import Move
from ringside.games.headscissor.rules.options import Options
from ringside.games.headscissor.rules.state import CATCHES, Contest, Grappler, Mat


def parity_request(options: Options, seat: int | None) -> Request:
    return CoinRequest(seat, "parity") if options.parity == "coin" else DiceRequest(seat, "parity", D4)


def groin_damage(mat: Mat, target: Grappler) -> int:
    eighths = (target.max_tol - target.tol) * 8 // target.max_tol if mat.options.sexual else 0
    return 3 + 2 * eighths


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
    mat, target, effect = contest.state, contest.state.other(user), move.dirty.effect(works)
    blow = Blow(groin_damage(mat, target), 0, target.max_tol // 2) if move.pick == "groin" else effect.target
    _take(contest, target, blow)
    if not target.out:
        _take(contest, user, effect.user)
    countered = effect.counter and may_counter and user.standing and target.standing
    contest.tell(MatEvent.DIRTY, user, target, move=move.pick, works=works, amount=blow.hp, countered=countered)
    return countered


def face_referee(contest: Contest, users: list[Grappler]) -> None:
    if not contest.state.options.referee:
        return
    rolls = contest.ask(*(DiceRequest(user.seat, "referee", D4) for user in users))
    for user, roll in zip(users, rolls, strict=True):
        user.caught += roll.value == 1
        if user.caught >= CATCHES:
            lose(contest, user, "disqualification")
        contest.rolls = [roll]
        contest.tell(MatEvent.REFEREE, user, caught=roll.value == 1)


def _parities(contest: Contest, users: list[Grappler]) -> list[bool]:
    options = contest.state.options
    rolls = contest.ask(*(parity_request(options, user.seat) for user in users))
    return [roll.word == options.coin if roll.word else roll.value % 2 == 0 for roll in rolls]


def _take(contest: Contest, fighter: Grappler, blow: Blow) -> None:
    if blow.hp:
        set_hp(contest, fighter, fighter.hp - blow.hp)
    fighter.slowed += blow.spd
    if blow.tol and contest.state.options.sexual and not fighter.out:
        set_tol(contest, fighter, fighter.tol + blow.tol)
