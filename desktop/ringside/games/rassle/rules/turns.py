"""Initiative, the passing of turns, and the end of the match."""

from itertools import groupby
lazy from fractions import Fraction

from ringside.engine.game.round_limit import call_time
from ringside.engine.model.rolls import DiceRequest
from ringside.engine.model.state import DRAW
from ringside.games.rassle.rules.events import RingEvent
from ringside.games.rassle.rules.gauges import eliminate
from ringside.games.rassle.rules.moves import TWO_D6
from ringside.games.rassle.rules.state import Bout, Wrestler

COUNT_STEP, FULL_COUNT = 3, 10


def start(bout: Bout) -> None:
    ring = bout.state
    ring.order = _initiative(bout, [fighter.seat for fighter in ring.present], tie=False)
    bout.tell(RingEvent.ORDER)
    ring.round = 1
    _begin(bout, next(ring.fighters[seat] for seat in ring.order if ring.fighters[seat].standing))
    settle(bout)


def _initiative(bout: Bout, seats: list[int], tie: bool) -> tuple[int, ...]:
    if len(seats) == 1:
        return tuple(seats)
    answers = bout.ask(*(DiceRequest(seat, "initiative", TWO_D6) for seat in seats))
    bout.tell(RingEvent.INITIATIVE, tie=tie)
    totals = {seat: -answer.value for seat, answer in zip(seats, answers, strict=True)}
    places = groupby(sorted(seats, key=totals.__getitem__), key=totals.__getitem__)
    return tuple(seat for _, tied in places for seat in _initiative(bout, list(tied), tie=True))


def end_turn(bout: Bout, fighter: Wrestler) -> None:
    secures = fighter.held_by is not None and not fighter.secured
    fighter.secured = fighter.held_by is not None
    if counts := fighter.pinned or fighter.down:
        fighter.count = min(fighter.count + COUNT_STEP, FULL_COUNT)
    bout.tell(RingEvent.END, fighter, secures=secures, count=fighter.count if counts else 0)
    if fighter.pinned and fighter.count >= int(bout.state.options.pin):
        eliminate(bout, fighter, "pinfall")
    elif fighter.down and fighter.count >= FULL_COUNT:
        eliminate(bout, fighter, "technical-knockout")
    if fighter.out or _pass_on(bout, fighter).out:  # or the next fighter's climax was their last
        settle(bout)


def settle(bout: Bout) -> None:
    """Clear the fallen from holds and counts, look for a result, and move the turn on if its fighter cannot."""
    ring = bout.state
    while True:
        for fighter in ring.fighters:
            if not fighter.standing:
                ring.part(fighter)
                fighter.stand()
        _judge(bout)
        assert ring.turn is not None
        current = ring.fighters[ring.turn]
        if ring.over or current.standing:
            return
        _pass_on(bout, current)


def give_turn(bout: Bout, fighter: Wrestler) -> None:
    ring = bout.state
    if ring.turn is not None:
        ring.fighters[ring.turn].actions = 0
    ring.staggered = None
    _begin(bout, fighter)


def _pass_on(bout: Bout, current: Wrestler) -> Wrestler:
    ring = bout.state
    order = ring.order
    place = order.index(current.seat)
    for _ in order:
        place = (place + 1) % len(order)
        if not place:
            if ring.options.rounds and ring.round >= ring.options.rounds:
                call_time(bout, _share_left)
                return current
            ring.round += 1
        fighter = ring.fighters[order[place]]
        if fighter.standing:
            give_turn(bout, fighter)
            break
        fighter.lost_actions = 0
    return fighter


def _share_left(fighter: Wrestler) -> Fraction:
    return Fraction(0) if fighter.submitted else fighter.share_left


def _begin(bout: Bout, fighter: Wrestler) -> None:
    bout.state.turn = fighter.seat
    fighter.actions = fighter.next_actions
    fighter.lost_actions = 0
    fighter.overexerted = fighter.climax_cancelled = fighter.climax_counted = False
    bout.tell(RingEvent.TURN, fighter)
    if fighter.climax_due:
        fighter.climax_due, fighter.pleasure = False, 0
        fighter.climaxes += 1
        bout.tell(RingEvent.CLIMAX, fighter)
        if fighter.climaxes >= fighter.max_climaxes:
            eliminate(bout, fighter, "climax")


def _judge(bout: Bout) -> None:
    ring = bout.state
    bout.judge()
    unbeaten = {fighter.side for fighter in ring.fighters if fighter.standing and not fighter.submitted}
    if ring.method is None and len(unbeaten) < 2:
        bout.conclude(next(iter(unbeaten), None), ring.last_fall if unbeaten else DRAW, over=False)
