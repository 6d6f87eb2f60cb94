"""The X-card's take-back: striking a move from the record for good."""

from collections.abc import Sequence

from msgspec.structs import replace

from ringside.control.reveals import first_pick
from ringside.engine.commands.common_verbs import verbs_of
from ringside.engine.consent.limit_filter import LimitFilter
from ringside.engine.consent.limits import Limits
from ringside.engine.consent.secrecy import is_reveal
from ringside.engine.match.match import Match, replay, unchecked
from ringside.engine.model.command import Command, VerbKind
from ringside.engine.model.events import Step
from ringside.engine.model.syntax import parse
from ringside.engine.model.tagged import Tagged
from ringside.errors import Illegal
lazy from ringside.engine.game.record import Record

LOOK_BACK = 12  # steps


def move_at(match: Record, index: int) -> Tagged | None:
    history = match.history
    return LimitFilter(match.game, history.states[index], Limits()).tagged_order(parse(history.steps[index].line))


def last_move(match: Record) -> int | None:
    """The index of the last step in which the table saw a fighter do something, or a restraint put on."""
    verbs = verbs_of(match.game)
    for index in reversed(range(match.history.cursor)):
        step = match.history.steps[index]
        verb = verbs.get(step.verb)
        if verb and verb.kind in (VerbKind.MOVE, VerbKind.WAY_ON) and not step.unrevealed:
            return index
        if verb and verb.prose_from is not None and move_at(match, index):
            return index
    return None


def recent_moves(match: Match) -> list[Tagged]:
    """What an X-card may have been about, latest first. A pick that was never revealed is not among them."""
    history, moves = match.history, [match.interrupted]
    for index in reversed(range(max(0, history.cursor - LOOK_BACK), history.cursor)):
        step, before = history.steps[index], history.states[index]
        if is_reveal(match.game, step.events):
            limit_filter = LimitFilter(match.game, before, Limits())
            moves.append(move_at(match, index))
            moves += [limit_filter.tagged(pick) for pick in match.game.rules.picks(before) if pick.actor != step.actor]
        elif not step.unrevealed:
            moves.append(move_at(match, index))
    return list({move.name: move for move in moves if move}.values())


def take_back(match: Match) -> list[Step]:
    """Strike the last move, and give its steps. What the GM did since is done again, where it still fits."""
    if not match.state.paused:
        raise Illegal("A move can be struck from the record only after the X-card. Use !undo otherwise.")
    index = last_move(match)
    if index is None:
        raise Illegal("There is no move to take back.")
    verbs, played = verbs_of(match.game), match.history.played
    first = first_pick(match, match.history.group_start(index))
    struck = [step for step in played[first:index] if verbs[step.verb].is_play] + [played[index]]
    kept = [step for step in played[first:index] + played[index + 1 :] if not verbs[step.verb].is_play]
    match.history = match.history.until(first)  # an amendment's old steps would still hold the move
    _strike_lead_up(match, struck)
    for step in kept:
        replay(match, replace(step, prose=()))  # what was written since is about the move
    for place, step in enumerate(match.history.steps):
        if step.chat_line:  # or undoing this far would make the struck move new to the next paste
            match.history.annotate(place, chat_line=0)
    match.play([Command("resume")], unchecked)
    return struck


def strike_from_copy(copy: Match, struck: Sequence[Step]) -> bool:
    """Strike a move from a match that shares its past. What came after is played again, where it still fits."""
    history, move = copy.history, struck[-1]
    versions = [history.steps, *(revision.steps for revision in (*history.amended, *history.unamended))]
    if not any(_same(step, move) for steps in versions for step in steps):
        return False
    places = [index for index, step in enumerate(history.played) if any(_same(step, each) for each in struck)]
    first = min(places, default=history.cursor)
    later = [step for index, step in enumerate(history.played) if index > first and index not in places]
    copy.history = history.until(first)
    copy.drop_pending()
    if places:
        _strike_lead_up(copy, struck)
    for step in later:
        replay(copy, step)
    return True


def _strike_lead_up(match: Match, struck: Sequence[Step]) -> None:
    """What its fighter or the narrator wrote just before a move tells of it, and goes with it."""
    last, authors = match.history.steps[-1], {None, *(step.actor for step in struck)}
    prose = list(last.prose)
    while prose and prose[-1].place == "after" and prose[-1].seat in authors:
        prose.pop()
        if last_move(match) is None:  # anything earlier sets the scene
            break
    match.history.annotate(-1, prose=tuple(prose))


def _same(one: Step, other: Step) -> bool:
    return (one.at, one.verb, one.actor, one.rolls) == (other.at, other.verb, other.actor, other.rolls)
