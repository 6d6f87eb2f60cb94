"""Who may give which command in a chat, and whom its names mean."""

from functools import lru_cache

from ringside.chat.reading.items import Item, Kind
from ringside.chat.reading.names import Role
from ringside.chat.refereeing.gauges import check_gauge, gauge_set_by
from ringside.chat.refereeing.hearing import Hearing, Missing
from ringside.chat.refereeing.moves import play_command, play_move
from ringside.chat.refereeing.rulings import Fate, Foul
from ringside.engine.commands import dispatch
from ringside.engine.game.game import AnyGame
from ringside.engine.model.command import Command, Verb
from ringside.engine.model.syntax import Line
from ringside.engine.model.text import fold, listed
from ringside.errors import RingsideError

MOST_WAITING = 60  # rolls given ahead of time
_ONESELF = ("yourself", "myself", "self", "me")
_ANY_FIGHTERS = ("start", "resume", "ocard", "slow", "stop", "limit", "dice", "roll", "coin", "note", "restraint")
_FOR_ONESELF = ("forfeit", "leave")


def play_item(hearing: Hearing, place: int) -> None:
    item = hearing.items[place]
    assert item.found
    line, verb = item.line, hearing.verbs.get(item.line.verb)
    if item.found.problem:
        hearing.rule(place, Fate.PASSED_OVER, item.found.problem)
    elif hearing.missing is Missing.AS_IN_A_SCRIPT:
        play_command(hearing, place, [line])
    elif item.who is Role.SPECTATOR:
        hearing.rule(place, Fate.PASSED_OVER, "A spectator cannot give commands.")
    elif item.who is None and item.said.speaker and not item.sets_the_stage:
        hearing.rule(place, Fate.PASSED_OVER, f"Nobody has said who {item.said.speaker} is.")
    elif not item.found.known:
        hearing.rule(place, Fate.PASSED_OVER, _unknown(hearing.match.game, line.verb))
    elif verb and verb.move and item.seat is None and (item.who is not Role.GM or item.said.speaker):
        reason = "Only a fighter can make a move." if item.who else "The chat does not make clear who said this."
        hearing.rule(place, Fate.PASSED_OVER, reason)
    elif (named := _with_names(hearing, item, verb)) is None:
        hearing.rule(place, Fate.PASSED_OVER, f"There is no fighter named {line.target} in this match.")
    elif verb and verb.move:
        if hearing.match.state.round or start_if_rolled(hearing, for_a_move=True):
            play_move(hearing, place, named)
            _note_unused(hearing, place, named)
            hearing.under_way = hearing.under_way or hearing.rulings[place].fate is Fate.PLAYED
        elif hearing.held_up_by:
            hearing.rule(place, Fate.QUEUED, hearing.held_up_by)
        else:
            hearing.rule(place, Fate.PASSED_OVER, hearing.why_not_started or "The match is over.")
    elif (gauge := gauge_set_by(hearing, named)) and named.target:
        check_gauge(hearing, place, dispatch.seat_named(hearing.match.state, named.target), gauge)
    elif item.kind is Kind.READING:
        hearing.rule(place, Fate.IGNORED, "This match has no such gauge.")
    else:
        _play_other(hearing, place, named)


def start_if_rolled(hearing: Hearing, for_a_move: bool = False) -> bool:
    """Nobody in a chat says `!start`: a match is on once its opening rolls are in, or at its first move."""
    match = hearing.match
    if match.state.round or match.state.over or match.wait or not (for_a_move or match.state.given):
        return False
    try:
        hearing.referee.take(Command("start"))
    except RingsideError as error:
        hearing.why_not_started = str(error)
        hearing.is_held_up_by(error)
    if match.wait:
        labels = " and ".join(dict.fromkeys(request.label for request in match.wait.due))
        hearing.why_not_started = f"The match has not started, as not every {labels} roll is in."
        while hearing.missing is Missing.ROLL and for_a_move and match.wait:
            hearing.referee.answer([(request, None) for request in match.wait.due])
        match.drop_pending()
    return match.state.round > 0


def _note_unused(hearing: Hearing, place: int, line: Line) -> None:
    ruling, history = hearing.rulings[place], hearing.match.history
    if not line.pairs or not ruling.steps or hearing.verbs[line.verb].keys:
        return
    used = {roll.label for index in ruling.steps for roll in history.steps[index].rolls}
    used |= {given.label for given in history.state.given}
    if unused := [f"{label}={text}" for label, text in line.pairs if label not in used]:
        ruling.reason = f"{ruling.reason} It did not need {listed(unused)}.".strip()


def _with_names(hearing: Hearing, item: Item, verb: Verb | None) -> Line | None:
    """The command with its speaker and its target as the match names them."""
    line, present = item.line, {fighter.seat: fighter.name for fighter in hearing.match.state.present}
    actor = None if item.seat is None else hearing.name(item.seat)
    if verb is None or verb.target == "none":
        return line._replace(actor=actor, target=None)
    if line.target is None:
        return line._replace(actor=actor, target=actor if verb.target == "actor" else None)
    seat = hearing.speakers.seat(line.target)
    if seat is None and fold(line.target) in _ONESELF:
        seat = item.seat
    if seat is None or seat not in present:
        return None
    return line._replace(actor=actor, target=present[seat])


def _play_other(hearing: Hearing, place: int, line: Line) -> None:
    item = hearing.items[place]
    is_own = line.verb in _ANY_FIGHTERS or (line.verb in _FOR_ONESELF and line.target == line.actor)
    if line.verb in dispatch.HISTORY_VERBS and line.verb != "limit":
        hearing.rule(place, Fate.PASSED_OVER, f"Only the GM can give !{line.verb}, at the table.")
    elif line.verb == "reset" and not hearing.under_way:
        hearing.rule(place, Fate.IGNORED, "It clears the chat's bars, before any move.")
    elif line.verb == "dice" and len(hearing.match.state.given) > MOST_WAITING:
        hearing.rule(place, Fate.PASSED_OVER, "Too many rolls are already waiting to be called for.")
    elif line.verb == "start" and hearing.match.state.round:
        hearing.rule(place, Fate.IGNORED, "The match has already started.")
    elif item.who is Role.GM or line.verb == "limit" or (is_own and item.seat is not None):
        play_command(hearing, place, [line if is_own else line._replace(actor=None)])
    elif Foul.GMS_WORD in hearing.mend(place).allowed:
        play_command(hearing, place, [line._replace(actor=None)])
        if hearing.rulings[place].fate is Fate.PLAYED:
            hearing.rulings[place].foul, hearing.rulings[place].can_allow = Foul.GMS_WORD, True
    else:
        reason = "That command is the GM's to give, so it does not count."
        hearing.call_foul(place, Foul.GMS_WORD, f"Only the GM can give !{line.verb} here.", True, reason)


@lru_cache(maxsize=256)
def _unknown(game: AnyGame, name: str) -> str:
    """Kept, as looking for the nearest command is slow and a room's other bot has the same few."""
    try:
        dispatch.verb_named(game, name)
    except RingsideError as error:
        return str(error)
    return ""
