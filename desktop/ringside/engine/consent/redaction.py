"""A played match with something taken out of it: what is private, what is indiscreet, or who a fighter was."""

import re
from collections.abc import Callable
from functools import partial
from itertools import count
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from ringside.engine.commands.common_verbs.lineup import entry_line
from ringside.engine.match.history import History
from ringside.engine.match.match import Match
from ringside.engine.match.script import has_secrets
from ringside.engine.model.discretion import is_discreet, own
from ringside.engine.model.events import Fact, Step
from ringside.engine.model.fields import Name, Tags, fields_of, value_of, written
from ringside.engine.model.state import Fighter, State, seated
from ringside.engine.model.syntax import parse, spell
from ringside.engine.model.text import fold
from ringside.engine.presentation.wording import UNNAMED

T = TypeVar("T", bound=Struct)


def neutral(sheet: T) -> T:
    """A sheet that plays the same, without the words that its owner wrote."""
    usual, values = type(sheet)(), {}
    for key, field in fields_of(type(sheet)).items():
        if isinstance(field, Name | Tags):
            values[key] = getattr(usual, key)
        elif isinstance(inner := value_of(sheet, key), Struct):
            values[key] = neutral(inner)
    return replace(sheet, **values)


def for_sharing(match: Match) -> Match:
    """What was played, without limits, notes, the GM's own narration, or anything undone or still secret."""
    history, end, steps = match.history, match.history.cursor, []
    while has_secrets(match.game, history.states[end]):
        end -= 1
    for step, after in zip(history.steps[:end], history.states[1:], strict=False):
        if step.verb != "note":
            step = replace(
                step, narration=own(step.narration, None) if step.narration and step.narration.printed else None
            )
            steps.append(_without_words(_with_entrant(step, after, _plain)) if is_discreet() else step)
    shared = _rebuilt(match, steps, len(steps))
    shared.limits = ()
    return shared


def anonymised(match: Match, fighter_id: str, new_id: str) -> Match:
    """The match with a stranger in this fighter's seat, under every name that they had in it."""
    for seat in {each.seat for state in match.history.states for each in state.fighters if each.id == fighter_id}:
        history = match.history
        everyone = {(each.seat, each.name) for state in history.states for each in state.fighters}
        taken = {fold(name) for _, name in everyone}
        stranger = next(name for number in count(seat + 1) if fold(name := f"Fighter {number}") not in taken)
        names = sorted((name for own_seat, name in everyone if own_seat == seat), key=len, reverse=True)
        in_prose = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, names))})(?!\w)", re.IGNORECASE)
        change = partial(_stranger, seat, stranger, new_id)
        steps = [
            _with_entrant(_renamed(step, before, seat, stranger, partial(in_prose.sub, stranger)), after, change)
            for step, before, after in zip(history.steps, history.states, history.states[1:], strict=False)
        ]
        match = _rebuilt(match, steps, history.cursor)
    return match


def _rebuilt(match: Match, steps: list[Step], cursor: int) -> Match:
    twin = match.fork(0)
    twin.history = History(twin.state, steps, cursor)
    return twin


def _plain(fighter: Fighter) -> Fighter:
    return replace(fighter, portrait="", sheet=neutral(fighter.sheet))


def _stranger(seat: int, name: str, new_id: str, fighter: Fighter) -> Fighter:
    return replace(_plain(fighter), name=name, id=new_id) if fighter.seat == seat else fighter


def _with_entrant(step: Step, after: State, change: Callable[[Fighter], Fighter]) -> Step:
    """Change any fighter whom a step brings in or back, and its line to match."""
    if step.verb not in ("fighter", "join"):
        return step
    entering, *others = step.events
    fighter = change(after.fighters[seated(entering.who)])
    changes = dict(entering.changes)
    if str(fighter.seat) in changes:
        changes[str(fighter.seat)] = change(changes[str(fighter.seat)])
    changes |= {
        path: getattr(fighter, key)
        for key in ("sheet", "portrait", "id")
        if (path := f"{fighter.seat}.{key}") in changes
    }
    texts = written(fighter) | written(fighter.sheet)
    pairs = {key: texts[key] for key, _ in parse(step.line).pairs}
    return replace(
        step, line=entry_line(step.verb, fighter.name, pairs), events=(replace(entering, changes=changes), *others)
    )


def _without_words(step: Step) -> Step:
    """Drop the name of an improvised move, and the note on a restraint."""
    if step.verb not in ("improvise", "restraint"):
        return step
    line, blanks = parse(step.line), {"name": UNNAMED, "note": ""}
    events = (
        replace(event, facts={key: blanks.get(key, fact) for key, fact in event.facts.items()}) for event in step.events
    )
    return replace(step, line=spell(line._replace(words=line.words[: step.verb == "restraint"])), events=tuple(events))


def _renamed(step: Step, before: State, seat: int, stranger: str, in_prose: Callable[[str], str]) -> Step:
    name = fold(before.fighters[seat].name) if seat < len(before.fighters) else None
    line = parse(step.line)
    what = fold(line.words[0]) if step.verb == "set" else ""

    def whole(text: str) -> str:
        return stranger if fold(text) == name else text

    def set_to(text: str) -> str:
        """A status may be their new name, or may name them, as who holds another fighter does."""
        if what == "name":
            return stranger if fold(line.target or "") == name else text
        return text if what == "team" else whole(text)

    def fact(key: str, value: Fact) -> Fact:
        reword = set_to if key == "value" else in_prose if key in ("text", "name", "note") else str
        return reword(value) if isinstance(value, str) else value

    words = line.words
    if step.verb in ("note", "improvise", "restraint"):
        words = tuple(map(in_prose, words))
    elif what and words[1:]:
        words = words[0], set_to(" ".join(words[1:]))
    events = (
        replace(
            event,
            facts={key: fact(key, value) for key, value in event.facts.items()},
            rolls=tuple(
                replace(roll, word=whole(roll.word)) if roll.kind == "ruling" else roll for roll in event.rolls
            ),
            changes={path: stranger if path == f"{seat}.name" else value for path, value in event.changes.items()},
        )
        for event in step.events
    )
    renamed = line._replace(
        actor=line.actor and whole(line.actor), target=line.target and whole(line.target), words=words
    )
    narration = step.narration and replace(step.narration, text=in_prose(step.narration.text))
    return replace(step, line=spell(renamed), events=tuple(events), narration=narration)
