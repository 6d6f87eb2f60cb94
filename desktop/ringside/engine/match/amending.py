"""Mending a past roll or move. Every later command is played again with its recorded dice."""

from collections.abc import Container, Mapping
from contextlib import suppress
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from ringside.engine.commands.common_verbs import verbs_of
from ringside.engine.consent.limits import Limits
from ringside.engine.match.amendable import Place, move_at, other_moves, rolls_of
from ringside.engine.match.match import Match, Pending, unchecked
from ringside.engine.model.command import Command
from ringside.engine.model.events import Step
from ringside.engine.model.prose import Passage
from ringside.engine.model.rolls import Given, Request
from ringside.engine.model.state import name_at
from ringside.engine.model.syntax import Line
from ringside.engine.model.text import figure, listed
from ringside.engine.presentation.log import entries_at, result_text, round_title
from ringside.errors import Illegal, Malformed, RingsideError


class Change(Enum):
    STEP = auto()
    FRESH_ROLL = auto()
    DROPPED = auto()
    OUTCOME = auto()


class Amendment(NamedTuple):
    start: int
    amended: Match
    steps: dict[int, list[Step]]  # what each old step has become
    misfits: dict[int, str]  # why each that is dropped no longer fits
    fresh: list[Place]  # rolls that the new course calls for, which the app has made

    def apply_to(self, match: Match) -> None:
        match.history.amend(self.start, self.amended.history.steps[self.start :])


def amend(match: Match, texts: Mapping[Place, str], seed: int, moves: Mapping[int, Command] | None = None) -> Amendment:
    """The match with these rolls, and by step these moves, in place of those made.

    One seed gives one outcome, so a preview can be trusted.
    """
    if match.pending:
        raise Illegal("A roll is still due. Enter it, or cancel it, before amending the past.")
    history, moves = match.history, moves or {}
    if any(move not in other_moves(match, index) for index, move in moves.items()):
        raise Illegal("The rules or the table's limits do not allow that move there.")
    start = min([*moves, *(place.step for place in texts)])
    while history.states[start].given:  # a roll given ahead of time would be taken before its amendment
        start -= 1
    trial = match.fork(start)
    trial.limits = Limits()  # what was played stays played
    amendment = Amendment(start, trial, {}, {}, [])
    written: list[Passage] = []
    for index, step in enumerate(history.played[start:], start):
        if index in moves:
            step = replace(step, line=_line_for(match, index, moves[index]))
        if step.verb != "dice":  # its rolls are recorded where they were used
            trial.source = Random(seed + index)
            _replay(amendment, index, step, {place: text for place, text in texts.items() if place.step == index})
        written += step.prose
        if written and trial.history.cursor > start:  # a step may go, and what was written with it stays
            if index not in amendment.steps:
                written = [replace(passage, place="after") for passage in written]
            trial.history.annotate(-1, prose=(*trial.history.steps[-1].prose, *written))
            written = []
    if not trial.state.over:
        for given in history.state.given:
            with suppress(RingsideError):
                trial.enter(Line("dice", name_at(trial.state, given.seat), pairs=((given.label, given.text),)))
    return amendment


def _line_for(match: Match, index: int, move: Command) -> str:
    """A pick at another target keeps its own verb, as that may be what set the round off."""
    verbs, played = verbs_of(match.game), move_at(match, index)
    if verbs[played.verb].secret and played.target is not None and move.target is not None:
        move = replace(played, target=move.target)
    return move.spelled(match.history.states[index])


def _play_again(trial: Match, line: str, rolls: dict[Place, Given], typed: Container[Place]) -> None:
    """A recorded roll that the new course's dice could not have given leaves `rolls`, and the app makes it afresh."""
    policy, trial.policy = trial.policy, "never roll"
    try:
        trial.attempt(Pending((line,), tuple(rolls.values())))
    except Malformed:
        unasked = dict(rolls)
        trial.attempt(Pending((line,)))
        while trial.wait:
            trial.resume([_fitting(trial, due, unasked, rolls, typed) for due in trial.wait.due], unchecked)
    else:
        while trial.wait:
            trial.answer([(request, None) for request in trial.wait.due])
    finally:
        trial.policy = policy


def _fitting(
    trial: Match, request: Request, unasked: dict[Place, Given], rolls: dict[Place, Given], typed: Container[Place]
) -> Given:
    for place in unasked:
        if (place.seat, place.label) == (request.seat, request.label):
            given = unasked.pop(place)
            try:
                request.read(given.text, given.source)
            except Malformed:
                if place in typed:
                    raise
                del rolls[place]
                break
            return given
    return Given(request.seat, request.label, request.throw(trial.source), "app")


def _replay(amendment: Amendment, index: int, step: Step, texts: dict[Place, str]) -> None:
    trial, cursor = amendment.amended, amendment.amended.history.cursor
    rolls = {place: Given(roll.seat, roll.label, roll.text, roll.source) for place, roll in rolls_of(index, step)}
    rolls |= {place: Given(place.seat, place.label, text) for place, text in texts.items()}
    try:
        _play_again(trial, step.line, rolls, texts)
    except RingsideError as error:
        if texts and isinstance(error, Malformed):
            raise
        trial.drop_pending()
        amendment.misfits[index] = "The match is over." if trial.state.over else str(error)
        return
    history = trial.history
    history.steps[cursor:] = [replace(each, at=step.at) for each in history.steps[cursor:]]
    history.annotate(cursor, joined=step.joined and index - 1 not in amendment.misfits)
    history.annotate(-1, narration=step.narration, chat_line=step.chat_line)
    amendment.steps[index] = history.steps[cursor:]
    amendment.fresh.extend(place for place, _ in rolls_of(index, history.steps[-1]) if place not in rolls)


def changes(match: Match, amendment: Amendment) -> list[tuple[Change, str]]:
    """What an amendment does, each as its kind and a sentence."""
    game, history, after = match.game, match.history, amendment.amended
    said: list[tuple[Change, str]] = []
    cursor = amendment.start
    for index in range(amendment.start, history.cursor):
        old = " ".join(entry.text for entry in entries_at(match, index))
        when = round_title(game, history.states[index].round)
        if index in amendment.misfits and (old or history.steps[index].narration):
            said.append((Change.DROPPED, f"{when}: “{old}” no longer fits. {amendment.misfits[index]}"))
        made = range(cursor, cursor + len(amendment.steps.get(index, ())))
        cursor = made.stop
        new = " ".join(entry.text for each in made for entry in entries_at(after, each))
        if made and new != old:
            said.append((Change.STEP, f"{when}: {new}" if new else f"{when}: “{old}” no longer happens."))
        if titles := [game.presentation.roll_title(place.label) for place in amendment.fresh if place.step == index]:
            needed = listed(dict.fromkeys(titles))
            said.append((Change.FRESH_ROLL, f"{when} now needs {needed}, which the app has rolled."))
    for was, now in zip(match.state.fighters, after.state.fighters, strict=False):
        for gauge in game.info.gauges.values():
            if (before := gauge.value(was)) != (value := gauge.value(now)):
                reading = f"{figure(value)} {gauge.title}"
                said.append((Change.OUTCOME, f"{now.name} is now on {reading}, not {figure(before)}."))
    if (match.state.method, match.state.winners) != (after.state.method, after.state.winners):
        said.append((Change.OUTCOME, f"The result becomes: {result_text(game, after.state)}."))
    return said
