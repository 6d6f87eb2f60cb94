"""Mending a past roll. Every later command is played again with its recorded dice."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from ringside.engine.consent.limits import Limits
from ringside.engine.game.record import Record
from ringside.engine.match.match import Match, Pending
from ringside.engine.model.events import Step
from ringside.engine.model.prose import Passage
from ringside.engine.model.rolls import Answer, Given
from ringside.engine.model.syntax import Line, spell
from ringside.engine.model.text import figure, listed
from ringside.engine.presentation.log import entries_at, result_text, round_title
from ringside.errors import Illegal, Malformed, RingsideError


class Place(NamedTuple):
    """Names a roll, whatever becomes of the others of its step."""

    step: int
    seat: int | None
    label: str
    nth: int


class Amendment(NamedTuple):
    start: int
    amended: Match
    steps: dict[int, list[Step]]  # what each old step has become
    misfits: dict[int, str]  # why each that is dropped no longer fits
    fresh: list[Place]  # rolls that the new course calls for, which the app has made

    def apply_to(self, match: Match) -> None:
        match.history.amend(self.start, self.amended.history.steps[self.start :])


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


def amend(match: Match, texts: Mapping[Place, str], seed: int) -> Amendment:
    """The match with these rolls in place of those made. One seed gives one outcome, so a preview can be trusted."""
    if match.pending:
        raise Illegal("A roll is still due. Enter it, or cancel it, before amending the past.")
    history, start = match.history, min(place.step for place in texts)
    while history.states[start].given:  # a roll given ahead of time would be taken before its amendment
        start -= 1
    trial = match.fork(start)
    trial.limits = Limits()  # what was played stays played
    amendment = Amendment(start, trial, {}, {}, [])
    written: list[Passage] = []
    for index, step in enumerate(history.played[start:], start):
        if step.verb != "dice":  # its rolls are recorded where they were used
            trial.source = Random(seed + index)
            _replay(amendment, index, step, {place: text for place, text in texts.items() if place.step == index})
        written += step.prose
        if written and trial.history.cursor > start:  # a step may go, and what was written with it stays
            if index not in amendment.steps:
                written = [replace(passage, place="after") for passage in written]
            trial.history.annotate(-1, prose=(*trial.history.steps[-1].prose, *written))
            written = []
    unused = () if trial.state.over else history.state.given
    for given in unused:
        giver = None if given.seat is None else trial.state.fighters[given.seat].name
        with suppress(RingsideError):
            trial.enter(spell(Line("dice", giver, pairs=((given.label, given.text),))))
    return amendment


def _replay(amendment: Amendment, index: int, step: Step, texts: dict[Place, str]) -> None:
    trial, cursor = amendment.amended, amendment.amended.history.cursor
    rolls = {place: Given(roll.seat, roll.label, roll.text, roll.source) for place, roll in rolls_of(index, step)}
    rolls |= {place: Given(place.seat, place.label, text) for place, text in texts.items()}
    try:
        trial.attempt(Pending((step.line,), tuple(rolls.values())))
        while trial.wait:
            trial.answer([(request, None) for request in trial.wait.due])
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


def changes(match: Match, amendment: Amendment) -> list[tuple[str, str]]:
    """What an amendment does, each as a kind (`changed`, `fresh`, `dropped` or `ends`) and a sentence."""
    game, history, after = match.game, match.history, amendment.amended
    said, cursor = [], amendment.start
    for index in range(amendment.start, history.cursor):
        old = " ".join(entry.text for entry in entries_at(match, index))
        when = round_title(game, history.states[index].round)
        if index in amendment.misfits and (old or history.steps[index].narration):
            said.append(("dropped", f"{when}: “{old}” no longer fits. {amendment.misfits[index]}"))
        made = range(cursor, cursor + len(amendment.steps.get(index, ())))
        cursor = made.stop
        new = " ".join(entry.text for each in made for entry in entries_at(after, each))
        if made and new != old:
            said.append(("changed", f"{when}: {new}" if new else f"{when}: “{old}” no longer happens."))
        if labels := [place.label for place in amendment.fresh if place.step == index]:
            said.append(("fresh", f"{when} now needs {listed(dict.fromkeys(labels))}, which the app has rolled."))
    for was, now in zip(match.state.fighters, after.state.fighters, strict=False):
        for gauge in game.info.gauges.values():
            if (before := gauge.value(was)) != (value := gauge.value(now)):
                said.append(("ends", f"{now.name} is now on {figure(value)} {gauge.title}, not {figure(before)}."))
    if (match.state.method, match.state.winners) != (after.state.method, after.state.winners):
        said.append(("ends", f"The result becomes: {result_text(game, after.state)}."))
    return said
