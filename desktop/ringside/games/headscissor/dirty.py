"""The three dirty moves, and the referee."""

from ringside.engine.rolls import CoinRequest, DiceRequest, Request
from ringside.games.headscissor.gauges import D4, lose, set_hp
from ringside.games.headscissor.options import Options
from ringside.games.headscissor.state import CATCHES, Contest, Grappler, Mat

HEADBUTT, BACKFIRE, GOUGE = (8, 3), (6, 3), (3, 10)  # HP lost, and the SPD penalty


def parity_request(options: Options, seat: int | None) -> Request:
    return CoinRequest(seat, "parity") if options.parity == "coin" else DiceRequest(seat, "parity", D4)


def groin_damage(mat: Mat, target: Grappler) -> int:
    eighths = (target.max_tol - target.tol) * 8 // target.max_tol if mat.options.sexual else 0
    return 3 + 2 * eighths


def headbutt(contest: Contest, user: Grappler, target: Grappler) -> None:
    (works,) = _parities(contest, [user])
    _hurt(contest, target if works else user, *(HEADBUTT if works else BACKFIRE))
    contest.tell("dirty", user, target, move="headbutt", works=works, amount=HEADBUTT[0] * works)


def groin_shot(contest: Contest, user: Grappler, target: Grappler) -> None:
    amount = groin_damage(contest.state, target)
    set_hp(contest, target, target.hp - amount)
    if contest.state.options.sexual and not target.out:
        target.tol = min(target.max_tol, target.tol + target.max_tol // 2)
    contest.tell("dirty", user, target, move="groin", works=True, amount=amount)


def gouge(contest: Contest, users: list[Grappler]) -> bool:
    """One gouge, or two at once. Say whether a lone one is countered."""
    parities = _parities(contest, users)
    alike = len(users) == 2 and parities[0] == parities[1]
    for user, even in zip(users, parities, strict=True):
        target = contest.state.other(user)
        if works := even or alike:
            _hurt(contest, target, *GOUGE)
        contest.tell("dirty", user, target, move="gouge", works=works, amount=GOUGE[0] * works, both=len(users) == 2)
    return parities == [False]


def face_referee(contest: Contest, users: list[Grappler]) -> None:
    if not contest.state.options.referee:
        return
    rolls = contest.ask(*(DiceRequest(user.seat, "referee", D4) for user in users))
    for user, roll in zip(users, rolls, strict=True):
        user.caught += roll.value == 1
        if user.caught >= CATCHES:
            lose(contest, user, "disqualification")
        contest.rolls = [roll]
        contest.tell("referee", user, caught=roll.value == 1)


def _parities(contest: Contest, users: list[Grappler]) -> list[bool]:
    options = contest.state.options
    rolls = contest.ask(*(parity_request(options, user.seat) for user in users))
    return [roll.word == options.coin if roll.word else roll.value % 2 == 0 for roll in rolls]


def _hurt(contest: Contest, fighter: Grappler, hp: int, slowed: int) -> None:
    set_hp(contest, fighter, fighter.hp - hp)
    fighter.slowed += slowed
