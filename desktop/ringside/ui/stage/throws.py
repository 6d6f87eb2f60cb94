"""What the tray shows of a match: the latest thing that happened, and the rolls behind it."""

from collections.abc import Sequence
from itertools import groupby, islice
from typing import NamedTuple

from ringside.control.view import View
from ringside.dice.notation import parse_pool
from ringside.engine.consent.secrecy import is_unseen
from ringside.engine.model.display import Phrase, Span
from ringside.engine.model.events import Common, Event
from ringside.engine.model.history import moments
from ringside.engine.model.rolls import Answer
from ringside.engine.model.state import State
from ringside.engine.presentation.log import Entry, arithmetic, entries_at, entries_of, spans_of
from ringside.ui import theme
from ringside.ui.tray.free_throw import free_throw
from ringside.ui.tray.throw import SENTENCE_GAP, Group, Throw

LOOK_BACK = 12


class Told(NamedTuple):
    entry: Entry
    before: State
    after: State


class Latest(NamedTuple):
    told: list[Told]
    unfinished: Sequence[Answer]  # rolls of a command that waits for more
    is_last: bool  # no step has come since


def latest(match: View) -> Latest:
    """The last undo step that has something to tell the table."""
    game, history = match.game, match.history
    if match.wait:
        told = _told(match.state, match.wait.events, entries_of(game, match.state, match.wait.events))
        return Latest(told, [each for each in match.wait.rolls if each.label not in game.info.secret_rolls], True)
    # Unseen steps are not counted, or the player screen would show that notes are being taken.
    seen = (index for index in reversed(range(history.cursor)) if not is_unseen(game, history.steps[index]))
    for last in islice(seen, LOOK_BACK):
        group = range(history.group_start(last), last + 1)
        if any(event.kind == Common.X_CARD for index in group for event in history.steps[index].events):
            break
        told = [
            each
            for index in group
            for each in _told(history.states[index], history.steps[index].events, entries_at(match, index))
        ]
        if told:
            return Latest(told, (), last + 1 == history.cursor)
    return Latest([], (), False)


def latest_throw(match: View) -> tuple[Throw | None, bool]:
    """The latest rolls that the table may see, and whether they belong to the very last step."""
    told, unfinished, is_last = latest(match)
    if len(told) == 1 and not unfinished and (free := told[0].entry.event.free_roll):
        entry = told[0].entry
        return free_throw(free, _colour(match.state, entry.event.who), tuple(entry.spans)), is_last
    unfinished = _dice_among(unfinished)
    groups = _groups(match, [each.entry for each in told], unfinished)
    if unfinished:
        return Throw(groups, arithmetic(unfinished[-1]), (Span("More to roll"),)), is_last
    if not told or not (groups or match.state.round):
        return None, False
    main = _main(told)
    return Throw(groups, _headline(main.entry), _detail(match, main, told)), is_last


def _told(before: State, events: Sequence[Event], entries: list[Entry]) -> list[Told]:
    states = {id(event): (was, now) for event, was, now in moments(before, events)}
    return [Told(entry, *states[id(entry.event)]) for entry in entries if entry.public]


def _main(told: list[Told]) -> Told:
    headlined = [each for each in told if each.entry.phrase.headline]
    rolled = [each for each in told if _rolls_shown(each.entry)]
    return (headlined[::-1] or rolled or told)[0]


def _headline(entry: Entry) -> str:
    own = _dice_among(entry.event.rolls)
    if entry.phrase.headline or not own or entry.phrase.working is not None:
        return entry.phrase.headline
    return arithmetic(next((answer for answer in own if answer.needs is None), own[0]))


def _detail(match: View, main: Told, told: list[Told]) -> tuple[Span, ...]:
    """What happened and what it cost, with any fall or result. Where no headline sums a step up, more of it is told."""
    sentences = []
    headlined, rolled = bool(main.entry.phrase.headline), bool(main.entry.event.rolls)
    for each in told:
        if each is main:
            sentences.append(_without_heading(main.entry))
            if rolled or main.entry.event.target is not None:
                sentences += _gauge_changes(match, main)
        elif _is_decisive(each) or (not headlined and (not rolled or each.entry.event.kind in match.game.info.reveals)):
            sentences.append(each.entry.spans)
    return tuple(span for sentence in sentences for span in (SENTENCE_GAP, *sentence))[1:]


def _without_heading(entry: Entry) -> list[Span]:
    """A sentence that opens with its move's name need not, under a headline that gives it."""
    heading = [Span(entry.phrase.headline, strong=True), Span(":", strong=True), Span(" ")]
    return entry.spans[len(heading) :] if entry.spans[: len(heading)] == heading else entry.spans


def _is_decisive(told: Told) -> bool:
    fighters = zip(told.before.fighters, told.after.fighters, strict=False)
    return any(old.standing and not new.standing for old, new in fighters) or told.entry.event.kind == Common.RESULT


def _gauge_changes(match: View, told: Told) -> list[list[Span]]:
    sentences = []
    for old, new in zip(told.before.fighters, told.after.fighters, strict=False):
        for gauge in match.game.info.gauges.values():
            if told.before.round and (change := gauge.value(new) - gauge.value(old)):
                template = "{who} gains {amount} {gauge}." if change > 0 else "{who} loses {amount} {gauge}."
                phrase = Phrase(template, {"amount": abs(change), "gauge": gauge.title})
                sentences.append(spans_of(phrase, told.after, Event(Common.QUIET, new.seat)))
    return sentences


def _rolls_shown(entry: Entry) -> list[Answer]:
    return _dice_among(entry.event.rolls if entry.phrase.shows is None else entry.phrase.shows)


def _dice_among(rolls: Sequence[Answer]) -> list[Answer]:
    return [answer for answer in rolls if answer.kind != "ruling" and not _is_kept(answer)]


def _is_kept(answer: Answer) -> bool:
    """A reroll that the table declined."""
    return answer.kind == "verdict" and answer.needs is None and not answer.value


def _groups(match: View, entries: list[Entry], unfinished: list[Answer]) -> tuple[Group, ...]:
    state = match.state
    batches = [(shown, entry.phrase.flourish) for entry in entries if (shown := _rolls_shown(entry))]
    batches.append((unfinished, ""))
    answers = [answer for shown, _ in batches for answer in shown]
    name_it = len({answer.seat for answer in answers}) > 1
    say_why = len({answer.label for answer in answers}) > 1
    groups: list[Group] = []
    for shown, flourish in batches:
        for _, run in groupby(shown, key=lambda answer: (answer.seat, answer.label, answer.dice, answer.kind)):
            alike = list(run)
            label = _label(match, alike, name_it, say_why)
            if alike[0].faces:
                faces = tuple(face for answer in alike for face in answer.faces)
                groups.append(_group(state, alike[0], label)._replace(faces=faces))
            else:
                groups += [_group(state, answer, label) for answer in alike]
        if flourish:
            groups[-1] = groups[-1]._replace(flourish=flourish)
    return tuple(groups)


def _label(match: View, alike: list[Answer], name_it: bool, say_why: bool) -> str:
    answer = alike[0]
    purpose = match.game.presentation.roll_title(answer.label)
    if answer.needs is not None:
        purpose = f"needs {answer.needs} or under"
    if name_it and answer.seat is not None:
        name = match.state.fighters[answer.seat].name
        return f"{name}: {purpose}" if say_why and answer.kind != "card" else name
    if answer.needs is not None and answer.faces:
        return f"{answer.value}: {purpose}"
    purpose = purpose[:1].upper() + purpose[1:]
    return f"{purpose}: {answer.value}" if len(alike) == 1 and len(answer.faces) > 1 else purpose


def _colour(state: State, seat: int | None) -> str:
    return theme.CHALK if seat is None else state.fighters[seat].colour


def _group(state: State, answer: Answer, label: str) -> Group:
    colour = _colour(state, answer.seat)
    if answer.kind == "card":
        return Group(label, colour, card=answer.word)
    if answer.faces:
        return Group(label, colour, parse_pool(answer.dice).sides, answer.faces)
    return Group(label, colour, token=answer.text.capitalize())
