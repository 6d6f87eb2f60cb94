"""Playing one command of a chat with the chat's rolls, or saying why not."""

from collections.abc import Sequence

from ringside.chat.reading.items import Kind
from ringside.chat.refereeing.answering import Answering
from ringside.chat.refereeing.chat_rolls import WAITING
from ringside.chat.refereeing.hearing import Hearing, Missing
from ringside.chat.refereeing.rulings import Fate, Foul
from ringside.control.referee import RuledOut
from ringside.engine.commands import dispatch
from ringside.engine.consent.limit_filter import LimitFilter
from ringside.engine.model.command import Command, Order
from ringside.engine.model.rolls import Request, RulingRequest
from ringside.engine.model.syntax import Line, parse
from ringside.engine.model.text import listed
from ringside.errors import Illegal, RingsideError


def play_move(hearing: Hearing, place: int, line: Line) -> None:
    match = hearing.match
    reply = hearing.rolls.reply_to.get(place)
    if reply is not None:
        line = hearing.customs.as_answered(line, hearing.items[reply].text)
    try:
        move = dispatch.command_of(match.game, match.state, line)
    except RingsideError as error:
        _refused(hearing, place, error)
        return
    ends = hearing.customs.turns_ended(match.state, move) if move.actor is not None else []
    try:
        _play(hearing, place, [*ends, move])
    except RingsideError as error:
        is_refused_by_rules = type(error) is Illegal and move.actor is not None
        remedy = hearing.customs.remedy(match, move) if is_refused_by_rules else None
        if remedy is None:
            _refused(hearing, place, error)
        elif LimitFilter(match.game, match.state, match.limits).stops(move):
            _ruled_out(hearing, place, "That move is ruled out by the table's limits.")
        elif remedy.foul in hearing.mend(place).allowed:
            play_command(hearing, place, [*remedy.corrections, move])
            _note_allowed(hearing, place, remedy.foul, remedy.reason)
        else:
            said = f"{remedy.reason} That does not count."
            ruling = hearing.call_foul(place, remedy.foul, remedy.reason, can_allow=True, for_the_room=said)
            ruling.commands_for_the_room = remedy.commands_for_the_room


def play_command(hearing: Hearing, place: int, orders: Sequence[Order]) -> None:
    try:
        _play(hearing, place, orders)
    except RingsideError as error:
        _refused(hearing, place, error)


def finish_waiting(hearing: Hearing) -> str:
    """Go on with the command that an earlier paste left waiting. Say so if it has to be given up."""
    answering = Answering(hearing.referee, hearing.items, hearing.rolls, hearing.mend, WAITING)
    try:
        _answer(hearing, WAITING, answering)
    except RingsideError as error:
        if hearing.is_held_up_by(error):
            return str(error)
        hearing.match.drop_pending()
        return f"The command that was waiting for a roll is dropped. {error}"
    _rule_rolls(hearing, answering)
    if hearing.match.wait and not _can_wait(hearing, WAITING, answering):
        owed = _owed(hearing, hearing.match.wait.due)
        hearing.match.drop_pending()
        return f"The command that was waiting is dropped, as the chat went on without {owed}."
    return ""


def _play(hearing: Hearing, place: int, orders: Sequence[Order]) -> None:
    match, first = hearing.match, hearing.match.history.cursor
    hearing.referee.take(*orders)
    if not match.wait:
        hearing.rule(place, Fate.PLAYED, steps=range(first, match.history.cursor))
        return
    answering = Answering(hearing.referee, hearing.items, hearing.rolls, hearing.mend, place)
    try:
        _answer(hearing, place, answering)
    except RingsideError:
        match.drop_pending()
        raise
    if not match.wait:
        _make_up_the_difference(hearing, answering.beyond)
        hearing.rule(place, Fate.PLAYED, steps=range(first, match.history.cursor))
        _rule_rolls(hearing, answering)
        if Foul.WRONG_DICE in hearing.mend(place).allowed:
            _note_allowed(hearing, place, Foul.WRONG_DICE, "These are not the dice that the rules call for.")
        return
    owed = _owed(hearing, match.wait.due)
    if _can_wait(hearing, place, answering):
        hearing.rule(place, Fate.WAITING, f"It waits for {owed}.")
        _rule_rolls(hearing, answering)
        return
    match.drop_pending()
    if answering.wrong:
        wrong = answering.wrong[0]
        said = f"{wrong.reason} Please give the command again."
        hearing.call_foul(place, Foul.WRONG_DICE, wrong.reason, wrong.can_allow, said)
    else:
        said = f"That command lacks {owed}, so it does not count."
        hearing.call_foul(place, Foul.NO_ROLL, f"The chat does not give {owed}.", for_the_room=said)
    for roll in answering.taken:
        hearing.rule(roll, Fate.PASSED_OVER, f"It goes with line {hearing.items[place].said.number}.")


def _answer(hearing: Hearing, place: int, answering: Answering) -> None:
    answering.answer_all()
    _take_in_second_command(hearing, place, answering)
    match = hearing.match
    while match.wait and (left := [each for each in match.wait.due if _is_left_to_the_app(hearing, each)]):
        if answering.wrong:  # the app's dice are no way round a foul
            return
        hearing.referee.answer([(request, None) for request in left])
        answering.answer_all()


def _take_in_second_command(hearing: Hearing, place: int, answering: Answering) -> None:
    match = hearing.match
    if not match.wait or not match.pending or not match.wait.rolls or (seat := match.wait.due[0].seat) is None:
        return
    following = hearing.rolls.next_move(seat, place)
    if following is None or hearing.mend(following).left_out:
        return
    so_far = parse(match.pending.lines[-1])._replace(pairs=tuple((each.label, each.text) for each in match.wait.rolls))
    second = hearing.items[following].line
    if second.target and hearing.speakers.seat(second.target) == seat:
        return
    if whole := hearing.customs.completed_by(so_far, second):
        earlier = match.waiting[:-1]
        match.drop_pending()
        hearing.referee.take(*earlier, whole)
        hearing.rule(following, Fate.PLAYED, "It rolls the dice of the command before.")
        answering.turn_to(following)
        answering.answer_all()


def _is_left_to_the_app(hearing: Hearing, request: Request) -> bool:
    if isinstance(request, RulingRequest):
        return hearing.missing is Missing.PASS_OVER  # no die, but the House answer, as in a script
    if hearing.missing is Missing.AS_IN_A_SCRIPT:
        return request.seat is None or hearing.match.state.fighters[request.seat].dice == "app"
    return hearing.missing is Missing.ROLL


def _can_wait(hearing: Hearing, place: int, answering: Answering) -> bool:
    wait = hearing.match.wait
    if not wait or hearing.missing is Missing.PASS_OVER or hearing.mend(place).left_out:
        return False
    if hearing.rolls.is_called_off_after(place):
        return False
    if hearing.missing is Missing.AS_IN_A_SCRIPT or isinstance(wait.due[0], RulingRequest):
        return True
    is_bots_last_word = any(wrong.place in hearing.rolls.command_of for wrong in answering.wrong)
    return not is_bots_last_word and not hearing.rolls.goes_on_after(max(answering.commands))


def _owed(hearing: Hearing, due: Sequence[Request]) -> str:
    owed = []
    for request in due:
        whose = "the GM's" if request.seat is None else f"{hearing.name(request.seat)}'s"
        owed.append(f"{whose} {request.label} ({request.what})")
    return listed(owed)


def _rule_rolls(hearing: Hearing, answering: Answering) -> None:
    for place, requests in answering.taken.items():
        labels = listed(dict.fromkeys(request.label for request in requests))
        hearing.rule(place, Fate.PLAYED, f"The roll for {labels}.")
        if Foul.WRONG_DICE in hearing.mend(place).allowed:
            _note_allowed(hearing, place, Foul.WRONG_DICE, f"It stands for {labels}.")
    for wrong in answering.wrong:
        if hearing.items[wrong.place].kind is Kind.ROLL:
            said = f"{wrong.reason} That roll does not count."
            hearing.call_foul(wrong.place, Foul.WRONG_DICE, wrong.reason, wrong.can_allow, said)


def _make_up_the_difference(hearing: Hearing, beyond: int) -> None:
    """Other dice, once allowed, do what they showed, even where the right ones could not."""
    match = hearing.match
    if not beyond or match.state.over:
        return
    before, after = match.history.states[match.history.cursor - 1], match.state
    moved = [
        (new, gauge, gauge.value(new) - gauge.value(old))
        for old, new in zip(before.fighters, after.fighters, strict=False)
        for gauge in match.game.rules.gauges_in_play(after).values()
        if gauge.value(old) != gauge.value(new)
    ]
    if len(moved) == 1:
        fighter, gauge, change = moved[0]
        value = gauge.value(fighter) + (beyond if change > 0 else -beyond)
        value = max(gauge.low, min(value, gauge.maximum(fighter)))
        hearing.referee.take(Command("set", target=fighter.seat, words=(gauge.key, str(value))))
        match.history.annotate(match.history.cursor - 1, joined=True)


def _note_allowed(hearing: Hearing, place: int, foul: Foul, reason: str) -> None:
    ruling = hearing.rulings[place]
    if ruling.fate in (Fate.PLAYED, Fate.WAITING):
        ruling.foul, ruling.can_allow = foul, True
        ruling.reason = f"Allowed. {ruling.reason or reason}"


def _refused(hearing: Hearing, place: int, error: RingsideError) -> None:
    if isinstance(error, RuledOut):
        _ruled_out(hearing, place, str(error))
        return
    if hearing.is_held_up_by(error):
        hearing.rule(place, Fate.QUEUED, str(error))
        return
    reason = "The match is over." if hearing.match.state.over else str(error)
    hearing.call_foul(place, Foul.AGAINST_THE_RULES, reason, for_the_room=f"{reason} That does not count.")


def _ruled_out(hearing: Hearing, place: int, reason: str) -> None:
    """Nobody can allow this, and the room is not told whose limit it is."""
    said = "That move is ruled out at this table, and does not count. Please choose another."
    hearing.call_foul(place, Foul.LIMIT, reason, for_the_room=said)
