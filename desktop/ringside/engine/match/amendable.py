"""Which rolls and moves of a past step can be amended. None of them is still a secret."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from ringside.engine.commands import dispatch
from ringside.engine.commands.common_verbs import verbs_of
from ringside.engine.consent.limit_filter import LimitFilter
from ringside.engine.consent.secrecy import is_reveal
from ringside.engine.game.record import Record
from ringside.engine.match.match import Match
from ringside.engine.model.command import Command, VerbKind
from ringside.engine.model.events import Step
from ringside.engine.model.rolls import Answer
from ringside.engine.model.state import seated
from ringside.engine.model.syntax import parse
from ringside.engine.presentation.log import entries_at


class Place(NamedTuple):
    """Names a roll, whatever becomes of the others of its step."""

    step: int
    seat: int | None
    label: str
    nth: int


def rolls_of(index: int, step: Step) -> Iterator[tuple[Place, Answer]]:
    seen: Counter[tuple[int | None, str]] = Counter()
    for answer in step.rolls:
        yield Place(index, answer.seat, answer.label, seen[answer.seat, answer.label]), answer
        seen[answer.seat, answer.label] += 1


def steps_behind(match: Record, index: int) -> range:
    """A logged step, with the silent ones that led up to it, such as the draw of cards that it revealed."""
    history, first = match.history, index
    while (
        first
        and history.states[first - 1].round == history.states[index].round
        and not match.game.rules.secrets(history.states[index + 1])
        and not entries_at(match, first - 1)
    ):
        first -= 1
    return range(first, index + 1)


def rolls_behind(match: Match, index: int) -> list[tuple[Place, Answer]]:
    """The rolls of a logged step that can be amended. A card is among them only if this step revealed it."""
    game, steps = match.game, match.history.steps
    revealed = is_reveal(game, steps[index].events)
    rolls = (roll for each in steps_behind(match, index) for roll in rolls_of(each, steps[each]))
    return [(place, answer) for place, answer in rolls if revealed or answer.label not in game.info.secret_rolls]


def moves_behind(match: Match, index: int) -> list[int]:
    """The steps of the moves that a logged step made, or of the last pick by each fighter that it revealed."""
    verbs, steps = verbs_of(match.game), match.history.steps
    if not is_reveal(match.game, steps[index].events):
        verb = verbs[steps[index].verb]
        return [index] if verb.kind is VerbKind.MOVE and not verb.secret else []
    first = index
    while first and match.game.rules.picks(match.history.states[first]):
        first -= 1
    picks = (each for each in range(first, index + 1) if verbs[steps[each].verb].kind is VerbKind.MOVE)
    return sorted({steps[each].actor: each for each in picks}.values())


def other_moves(match: Match, index: int) -> dict[Command, str]:
    """What the fighter of a past move could have done then, under today's limits, each with its title."""
    step, state = match.history.steps[index], match.history.states[index]
    moves = {}
    for offer in LimitFilter(match.game, state, match.limits).menu(seated(step.actor)).offers:
        for choice, command in offer.choices.items():
            is_a_move = verbs_of(match.game)[command.verb].kind is VerbKind.MOVE
            if is_a_move and command.actor == step.actor and not offer.reason:
                moves[command] = offer.title if len(offer.choices) == 1 else f"{offer.title} · {choice}"
    return moves


def move_at(match: Match, index: int) -> Command:
    return dispatch.look_up(match.game, match.history.states[index], parse(match.history.steps[index].line))
