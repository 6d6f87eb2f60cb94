"""What the tray shows of a match: its latest rolls."""

from collections.abc import Sequence
from itertools import groupby

from ringside.control.view import View
from ringside.dice.notation import parse_pool
from ringside.engine.consent.secrecy import is_unseen
from ringside.engine.model.rolls import Answer
from ringside.engine.model.state import State
from ringside.engine.presentation.log import Entry, arithmetic, entries_at, entries_of, plain, spans_of
from ringside.ui import theme
from ringside.ui.tray.free_throw import free_throw
from ringside.ui.tray.throw import Group, Throw

LOOK_BACK = 12


def latest_throw(match: View) -> tuple[Throw | None, bool]:
    """The latest rolls that the table may see, and whether they belong to the very last step."""
    history = match.history
    if match.wait:
        entries = entries_of(match.game, match.state, match.wait.events)
        return _throw(
            match.state, entries, [each for each in match.wait.rolls if each.label not in match.game.info.secret_rolls]
        ), True
    end = history.cursor
    looked = 0
    while end and looked < LOOK_BACK:
        group = range(history.group_start(end - 1), end)
        if history.steps[group.start].verb == "xcard":
            break
        entries = [entry for index in group for entry in entries_at(match, index)]
        if throw := _throw(match.state, entries, ()):
            return throw, end == history.cursor
        end = group.start
        if not is_unseen(match.game, history.steps[end]):  # or the player screen would show that notes are being taken
            looked += 1
    return None, False


def _throw(state: State, entries: list[Entry], unfinished: Sequence[Answer]) -> Throw | None:
    if len(entries) == 1 and not unfinished and (free := entries[0].event.free_roll):
        event = entries[0].event
        said = plain(spans_of(entries[0].phrase, state, event))
        return free_throw(free, _colour(state, event.who), said)
    rolled = [(entry, shown) for entry in entries if (shown := _shown(entry.phrase.shows, entry.event.rolls))]
    unfinished = _shown(None, unfinished)
    batches = [(shown, entry.phrase.flourish) for entry, shown in rolled] + [(list(unfinished), "")]
    answers = [answer for shown, _ in batches for answer in shown]
    if not answers:
        return None
    seats, labels = {answer.seat for answer in answers}, {answer.label for answer in answers}
    groups: list[Group] = []
    for shown, flourish in batches:
        for _, alike in groupby(shown, key=lambda answer: (answer.seat, answer.label, answer.dice, answer.kind)):
            first, *more = (_group(state, answer, len(seats) > 1, len(labels) > 1) for answer in alike)
            groups += (
                [first._replace(faces=sum((each.faces for each in more), first.faces))]
                if first.faces
                else [first, *more]
            )
        if flourish:
            groups[-1] = groups[-1]._replace(flourish=flourish)
    if unfinished or not rolled:
        return Throw(tuple(groups), arithmetic(answers[-1]), "More to roll")
    entry = next((entry for entry in reversed(entries) if entry.phrase.headline), rolled[0][0])
    own = [] if entry.phrase.working is not None or len(seats) > 1 else _shown(None, entry.event.rolls)
    main = [answer for answer in own if answer.needs is None] or own
    headline = " · ".join(filter(None, (*map(arithmetic, main[:1]), entry.phrase.headline)))
    return Throw(tuple(groups), headline, plain(spans_of(entry.phrase, state, entry.event)))


def _shown(instead: tuple[Answer, ...] | None, rolls: Sequence[Answer]) -> list[Answer]:
    return [answer for answer in (rolls if instead is None else instead) if answer.kind != "ruling"]


def _colour(state: State, seat: int | None) -> str:
    return theme.CHALK if seat is None else state.fighters[seat].colour


def _group(state: State, answer: Answer, name_it: bool, label_it: bool) -> Group:
    fighter = None if answer.seat is None else state.fighters[answer.seat]
    label = answer.label.capitalize()
    if answer.needs is not None:
        label = f"Needs {answer.needs}"
    if fighter and name_it:
        label = f"{fighter.name}: {answer.label}" if label_it and answer.kind != "card" else fighter.name
    colour = _colour(state, answer.seat)
    if answer.kind == "card":
        return Group(label, colour, card=answer.word)
    if answer.faces:
        return Group(label, colour, parse_pool(answer.dice).sides, answer.faces)
    return Group(label, colour, token=answer.text.capitalize())
