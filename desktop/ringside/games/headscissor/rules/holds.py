"""Sexual holds and their ticks; submissions, chokes and teasing."""

from collections.abc import Hashable, Sequence

from msgspec.structs import replace

from ringside.dice.pool import Pool
from ringside.engine.model.play import Together
from ringside.engine.model.rolls import DiceRequest
from ringside.games.headscissor.rules import house
from ringside.games.headscissor.rules.events import MatEvent
from ringside.games.headscissor.rules.gauges import D4, D6, D8, D12, D20, lose, set_hp, set_tol
from ringside.games.headscissor.rules.moves import Move
from ringside.games.headscissor.rules.state import Contest, Grappler, Hold

TWO_D8, TWO_D12 = Pool(2, 8), Pool(2, 12)
SPECIAL_TICKS, LINGER_EVERY = 6, 3
SMALLER = {D20: D12, D12: D8}


def target_dice(move: Move, tick: int) -> dict[str, Pool]:
    dice = {"damage": TWO_D12 if move.special else TWO_D8 if move.two_way else D8}
    if move.special and move.two_way:
        dice["extra"] = D8
    if tick % LINGER_EVERY == 0:
        dice["linger"] = D8 if move.special else D6
    return dice


def holder_dice(move: Move, holder: Grappler) -> dict[str, Pool]:
    dice = {"passive": D4} if not move.special and holder.tol * 3 > holder.max_tol else {}
    return dice | ({"own": D12 if move.special else TWO_D8} if move.two_way else {})


def tick(contest: Contest, holder: Grappler, hold: Hold, move: Move) -> None:
    mat, target, number = contest.state, contest.state.other(holder), hold.turns + 1
    mat.hold = replace(hold, turns=number)
    dealt = _roll(contest, holder, target_dice(move, number), _sum_and_ones)
    set_tol(contest, target, target.tol - sum(dealt))
    contest.tell(MatEvent.TICK, holder, target, move=move.pick, tick=number, amount=sum(dealt))
    if target.out:
        return
    if own := _roll(contest, holder, holder_dice(move, holder)):
        doubled = move.two_way and not move.special and dealt[0] == 2
        set_tol(contest, holder, holder.tol - sum(own) * (2 if doubled else 1))
        contest.tell(MatEvent.OWN, holder, doubled=doubled)
    if move.special and number >= SPECIAL_TICKS and not holder.out:
        mat.hold = None
        contest.tell(MatEvent.SPENT, holder, move=move.pick)


def keep_sexual(contest: Contest, holder: Grappler, hold: Hold, move: Move) -> None:
    held = contest.state.other(holder)
    grip, struggle = contest.ask_about([DiceRequest(each.seat, "breakout", D12) for each in (holder, held)], _keeps)
    if not (kept := _keeps((grip.value, struggle.value))):
        contest.state.hold = None
    contest.tell(MatEvent.BREAKOUT, holder, held, kept=kept)
    if kept:
        tick(contest, holder, hold, move)


def keep_submission(contest: Contest, holder: Grappler, hold: Hold, move: Move, teasing: bool) -> None:
    mat, held = contest.state, contest.state.other(holder)
    die = house.escape_die(contest, held)
    if teasing:
        slips = die not in SMALLER
        amount = sum(_roll(contest, holder, {"damage": D20} | ({} if slips else {"extra": D8})))
        set_tol(contest, held, held.tol - amount)
        if slips and not held.out:
            mat.hold = None
        contest.tell(MatEvent.TEASE, holder, held, amount=amount, slips=mat.hold is None)
        if slips or held.out:
            return
        die = SMALLER[die]
    outcome, harm = house.escape_outcome(contest, held, hold, move, contest.roll(held, "escape", die))
    set_hp(contest, held, held.hp - harm)
    if outcome == "submits":
        lose(contest, held, "submission")
    else:
        mat.hold = replace(hold, turns=hold.turns + 1) if outcome == "held" else None
    contest.tell(MatEvent.ESCAPE, held, holder, outcome=outcome, amount=harm)


def _keeps(rolls: Sequence[int]) -> bool:
    return rolls[0] > rolls[1]


def _sum_and_ones(rolls: Sequence[int]) -> Hashable:
    return sum(rolls), rolls[0] == 2


def _roll(contest: Contest, holder: Grappler, dice: dict[str, Pool], matters: Together = sum) -> list[int]:
    requests = [DiceRequest(holder.seat, label, pool) for label, pool in dice.items()]
    return [roll.value for roll in contest.ask_about(requests, matters)]
