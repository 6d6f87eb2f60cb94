"""One typed line for all the table's rolls of a move or a round, such as `34 5 6`."""

import re
from collections import defaultdict, deque
from collections.abc import Sequence
from functools import reduce
from random import Random

from msgspec import Struct

from ringside.control.referee import Referee
from ringside.engine.match.match import Match, Wait, unchecked
from ringside.engine.model.events import applied
from ringside.engine.model.rolls import Answer, ChanceRequest, DiceRequest, Given, Request, RulingRequest, face_of
from ringside.engine.model.state import State
from ringside.errors import Malformed, RingsideError

MOST_ROLLS = 24  # that one line looks ahead to
_WORD = re.compile(r"[^\s,+;]+")
_JOINED_FACES = re.compile(r"[0-9](,|\s*\+\s*)[0-9]")


class LineRoll(Struct, frozen=True):
    request: Request
    target: int | None
    due: bool  # now; the others follow if the rolls before them call for it
    text: str = ""  # its part of the line
    answer: Answer | None = None

    @property
    def wrong(self) -> bool:
        return bool(self.text) and self.answer is None


class RollLine(Struct, frozen=True):
    rolls: list[LineRoll]
    left_over: list[str]

    @property
    def fits(self) -> bool:
        """Whether the line gives each roll, and nothing more."""
        return all(roll.answer for roll in self.rolls) and not self.left_over

    @property
    def next_roll(self) -> LineRoll | None:
        return next((roll for roll in self.rolls if roll.answer is None), None)


def read_line(match: Match, text: str) -> RollLine:
    """Numbers are faces, unless the line fits only as totals. No die is thrown, and the match does not change."""
    words = _WORD.findall(text)
    line = _read(match, words, as_totals=False)
    if words and not line.fits and not _JOINED_FACES.search(text):
        totals = _read(match, words, as_totals=True)
        if totals.fits:
            return totals
    if line.left_over and len(line.rolls) < len(_read(match, [], as_totals=False).rolls):
        return RollLine(line.rolls, [])  # all the dice were thrown at once, and a miss leaves some unused
    return line


def answer_line(referee: Referee, line: RollLine, app_rolls: int = 0) -> None:
    """Give the line's rolls as the rules call for them, and have the app make so many of those that it lacks."""
    typed: defaultdict[tuple[int | None, str], deque[str]] = defaultdict(deque)
    for roll in line.rolls:
        if roll.answer:
            typed[roll.request.seat, roll.request.label].append(roll.text)
    while wait := referee.match.wait:
        replies: list[tuple[Request, str | None]] = []
        for request in wait.due:
            if texts := typed[request.seat, request.label]:
                replies.append((request, texts.popleft()))
            elif app_rolls and not isinstance(request, RulingRequest):
                replies.append((request, None))
                app_rolls -= 1
        if not replies:
            return
        referee.answer(replies)


def _read(match: Match, words: Sequence[str], as_totals: bool) -> RollLine:
    """Play the move on a copy. Where a roll is not given, a likely one stands in to show what would follow."""
    trial, left = match.fork(), deque(words)
    trial.policy, trial.source = "never roll", Random(0)
    rolls: list[LineRoll] = []
    while (wait := trial.wait) and len(rolls) < MOST_ROLLS and not isinstance(wait.due[0], RulingRequest):
        state, given = _state_at(trial, wait), []
        for place, request in enumerate(wait.due):
            text = _stand_in(request, place, len(wait.due))
            if wait is match.wait or _is_for_the_table(state, request):
                roll = _take(left, request, as_totals)
                target = match.game.presentation.roll_target(state, request)
                rolls.append(LineRoll(request, target, wait is match.wait, roll, _answer(request, roll)))
                if rolls[-1].answer:
                    text = roll
            given.append(Given(request.seat, request.label, text))
        if match.game.rules.secrets(state):  # what would follow could give a pick away
            break
        try:
            trial.resume(given, unchecked)
        except RingsideError:
            break
    return RollLine(rolls, list(left))


def _state_at(match: Match, wait: Wait) -> State:
    return reduce(applied, wait.events, match.state)


def _is_for_the_table(state: State, request: Request) -> bool:
    return request.seat is not None and state.fighters[request.seat].dice == "table"


def _take(words: deque[str], request: Request, as_totals: bool) -> str:
    if not words:
        return ""
    count = 1
    if isinstance(request, DiceRequest):
        dice, sides = request.pool
        are_faces = not as_totals and len(words) >= dice and face_of(words[0], sides) <= sides
        if are_faces or request.faces_only:
            count = min(dice, len(words))
    return ",".join(words.popleft() for _ in range(count))


def _answer(request: Request, text: str) -> Answer | None:
    try:
        return request.read(text, "table") if text else None
    except Malformed:
        return None


def _stand_in(request: Request, place: int, due_together: int) -> str:
    """A chance is met, the first of a contest wins it with no tie, and nothing else is high enough to end the match."""
    if isinstance(request, ChanceRequest):
        return "hit"
    if not isinstance(request, DiceRequest):
        return request.throw(Random(0))
    dice, sides = request.pool
    if due_together > 1 and place == 0:
        return ",".join(str(sides) for _ in range(dice))
    first = min(sides, due_together - place)
    return ",".join([str(first), *("1" for _ in range(dice - 1))])
