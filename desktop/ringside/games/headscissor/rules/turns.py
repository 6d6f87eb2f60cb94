"""A turn: cards and picks, the offer of a special, whose move lands, and the end of the turn."""

from fractions import Fraction
from functools import partial

from ringside.engine.game.round_limit import call_time
from ringside.engine.model.command import Command
from ringside.engine.model.events import Common
from ringside.engine.model.rolls import DECK, CardRequest, DiceRequest
from ringside.engine.model.state import seated
from ringside.games.headscissor.rules import dirty, holds, house
from ringside.games.headscissor.rules.events import MatEvent
from ringside.games.headscissor.rules.gauges import D8, D12, lose, set_hp, set_tol
from ringside.games.headscissor.rules.moves import HOLDING, Move, move_of, pick_of
from ringside.games.headscissor.rules.state import Contest, Grappler, Hold, Mat


def draw(contest: Contest, command: Command) -> None:
    _draw(contest, actor := contest.state.fighters[seated(command.actor)])
    contest.tell(MatEvent.DRAW, actor)


def pick(contest: Contest, command: Command) -> None:
    mat = contest.state
    actor = mat.fighters[seated(command.actor)]
    if actor.pick:
        contest.drop_waiting(actor)
    if not actor.card:
        _draw(contest, actor)
    actor.pick = pick_of(command)
    contest.tell(Common.PICK, actor)
    if mat.other(actor).pick:
        contest.tell(MatEvent.REVEAL)
        if offered := house.offered(contest):
            mat.offer = offered.seat
            contest.tell(MatEvent.OFFER, offered)
        else:
            _exchange(contest)


def put_card_back(mat: Mat, fighter: Grappler) -> None:
    """A card that was never shown goes back in the deck, so that what is left gives nothing away."""
    latest_first = list(reversed(mat.spent))
    if fighter.card in latest_first:
        latest_first.remove(fighter.card)
    mat.spent, fighter.card = tuple(reversed(latest_first)), ""


def take_picks_back(contest: Contest) -> None:
    contest.state.offer = None
    for fighter in contest.state.fighters:
        fighter.pick = ""


def answer_offer(contest: Contest, command: Command) -> None:
    actor = contest.state.fighters[seated(command.actor)]
    contest.state.offer = None
    if command.verb == "pass":
        contest.tell(MatEvent.PASS, actor)
    else:
        actor.pick = command.verb
    _exchange(contest)


def keep(contest: Contest, command: Command) -> None:
    mat = contest.state
    assert mat.hold
    holder = mat.fighters[mat.hold.holder]
    move = move_of(mat.hold.move, holder.sheet, mat.options)
    _lapse_penalties(contest)
    if move.kind == "sexual":
        holds.keep_sexual(contest, holder, mat.hold, move)
        _end_turn(contest, resting=[])
    else:
        teasing = command.verb == "tease"
        holds.keep_submission(contest, holder, mat.hold, move, teasing)
        _end_turn(contest, resting=[holder] if teasing else mat.pair)


def release(contest: Contest, command: Command) -> None:
    holder = contest.state.fighters[seated(command.actor)]
    contest.state.hold = None
    contest.tell(MatEvent.RELEASE, holder, contest.state.other(holder))


def submit(contest: Contest, command: Command) -> None:
    lose(contest, held := contest.state.fighters[seated(command.actor)], "submission")
    contest.tell(MatEvent.SUBMIT, held)
    contest.judge()


def _draw(contest: Contest, fighter: Grappler) -> None:
    # Drawing at random from what is left equals dealing a shuffled deck in halves, with no order to keep secret.
    mat = contest.state
    spent = mat.spent if len(mat.spent) < len(DECK) else ()  # shuffled only now, so the last two cards can be counted
    fighter.card = contest.ask(CardRequest(fighter.seat, "card", spent))[0].word
    mat.spent = (*spent, fighter.card)


def _exchange(contest: Contest) -> None:
    mat = contest.state
    moves = {each.seat: move_of(each.pick, each.sheet, mat.options) for each in mat.pair}
    landed: list[tuple[Grappler, Move]] = []
    if all(move.pick == "gouge" for move in moves.values()):
        _lapse_penalties(contest)
        dirty.double_gouge(contest, moves)
        landed = [(each, moves[each.seat]) for each in mat.pair]
    else:
        winner, harm = house.landing(contest, moves)
        contest.tell(
            MatEvent.LANDS,
            winner,
            **{f"speed{each.seat}": house.speed(mat, each, moves[each.seat]) for each in mat.pair},
        )
        _lapse_penalties(contest)
        if winner:
            other = mat.other(winner)
            landed.append((winner, moves[winner.seat]))
            if land(contest, *landed[0], mat.card_value(other), harm, may_counter=True):
                landed.append((other, moves[other.seat]))
                land(contest, *landed[1], 0, house.counter_damage(contest, *landed[1]))
    if all(each.standing for each in mat.pair):
        dirty.face_referee(contest, [user for user, move in landed if move.kind == "dirty"])
    _end_turn(contest, resting=[] if any(move.kind == "sexual" for _, move in landed) else mat.pair)


def land(contest: Contest, user: Grappler, move: Move, card: int, harm: int | None, may_counter: bool = False) -> bool:
    """Do what a move does, against a defender whose card is worth so much. Say whether it is countered."""
    mat, target = contest.state, contest.state.other(user)
    if move.power:
        amount = house.damage(mat, user, move, card) if harm is None else harm
        set_hp(contest, target, target.hp - amount)
        mat.hold = Hold(user.seat, move.pick) if move.kind in HOLDING else None
        contest.tell(MatEvent.HIT, user, target, move=move.pick, amount=amount, card=card, ruled=harm is not None)
    elif move.kind == "sexual":
        holds.tick(contest, user, Hold(user.seat, move.pick), move)
    elif move.kind == "calm":
        if user.tol < user.max_tol:
            set_tol(contest, user, user.tol + contest.roll(user, "calm", D12))
        contest.tell(MatEvent.CALM, user)
    else:
        return dirty.land(contest, user, move, may_counter)
    return False


def _lapse_penalties(contest: Contest) -> None:
    for fighter in contest.state.fighters:
        fighter.slowed = 0


def _end_turn(contest: Contest, resting: list[Grappler]) -> None:
    mat = contest.state
    for fighter in mat.fighters:
        fighter.card = fighter.pick = ""
    contest.judge()
    if mat.over:
        return
    if tired := [each for each in resting if mat.options.sexual and each.tol < each.max_tol]:
        for fighter, roll in zip(
            tired, contest.ask(*(DiceRequest(each.seat, "regain", D8) for each in tired)), strict=True
        ):
            set_tol(contest, fighter, fighter.tol + roll.value)
        contest.tell(MatEvent.REGAIN)
    contest.drop_given()
    if mat.options.rounds and mat.round >= mat.options.rounds:
        call_time(contest, partial(_share_left, mat))
    else:
        mat.round += 1


def _share_left(mat: Mat, fighter: Grappler) -> Fraction:
    hp = Fraction(fighter.hp, fighter.max_hp)
    return min(hp, Fraction(fighter.tol, fighter.max_tol)) if mat.options.sexual else hp
