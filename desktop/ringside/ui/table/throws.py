"""What the tray shows of a match: its latest rolls."""

from collections.abc import Sequence

from ringside.dice.notation import parse_pool
from ringside.engine.history import moments
from ringside.engine.log import Entry, arithmetic, entries_of, plain, spans_of
from ringside.engine.match import Match
from ringside.engine.rolls import Answer
from ringside.engine.state import State
from ringside.ui import theme
from ringside.ui.tray.throw import Group, Throw

LOOK_BACK = 12


def latest_throw(match: Match) -> Throw | None:
    history = match.history
    if match.wait:
        entries = entries_of(match.game, moments(match.state, match.wait.events))
        return _throw(match.state, entries, match.wait.rolls)
    for index in reversed(range(max(0, history.cursor - LOOK_BACK), history.cursor)):
        if history.steps[index].verb == "xcard":
            break
        if history.steps[index].rolls:
            group = range(history.group_start(index), index + 1)
            entries = [entry for each in group for entry in entries_of(match.game, history.moments(each))]
            return _throw(match.state, entries, ())
    return None


def _throw(state: State, entries: list[Entry], unfinished: Sequence[Answer]) -> Throw | None:
    rolled = [(entry, shown) for entry in entries if (shown := _shown(entry.phrase.shows, entry.event.rolls))]
    pieces = [
        (answer, entry.phrase.flourish if answer is shown[-1] else "") for entry, shown in rolled for answer in shown
    ]
    pieces += [(answer, "") for answer in _shown(None, unfinished) if answer.kind != "card"]
    if not pieces:
        return None
    seats, labels = {answer.seat for answer, _ in pieces}, {answer.label for answer, _ in pieces}
    groups = tuple(
        _group(state, answer, len(seats) > 1, len(labels) > 1)._replace(flourish=flourish)
        for answer, flourish in pieces
    )
    if unfinished or not rolled:
        return Throw(groups, arithmetic(pieces[-1][0]), "More to roll")
    entry = next((entry for entry in reversed(entries) if entry.phrase.headline), rolled[0][0])
    own = [] if entry.phrase.working is not None or len(seats) > 1 else _shown(None, entry.event.rolls)
    main = [answer for answer in own if answer.needs is None] or own
    headline = " · ".join(filter(None, (*map(arithmetic, main[:1]), entry.phrase.headline)))
    return Throw(groups, headline, plain(spans_of(entry.phrase, state, entry.event)))


def _shown(instead: tuple[Answer, ...] | None, rolls: Sequence[Answer]) -> list[Answer]:
    return [answer for answer in (rolls if instead is None else instead) if answer.kind != "ruling"]


def _group(state: State, answer: Answer, name_it: bool, label_it: bool) -> Group:
    fighter = None if answer.seat is None else state.fighters[answer.seat]
    label = answer.label.capitalize()
    if answer.needs is not None:
        label = f"Needs {answer.needs}"
    if fighter and name_it:
        label = f"{fighter.name}: {answer.label}" if label_it and answer.kind != "card" else fighter.name
    colour = fighter.colour if fighter else theme.TEXT
    if answer.kind == "card":
        return Group(label, colour, card=answer.word)
    if answer.faces:
        return Group(label, colour, parse_pool(answer.dice).sides, answer.faces)
    return Group(label, colour, token=answer.text.capitalize())
