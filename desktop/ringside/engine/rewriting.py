"""A played match with something taken out of it: what is private, what is indiscreet, or who a fighter was."""

import re
from collections.abc import Callable
from functools import partial
from itertools import count
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from ringside.engine.discretion import is_discreet, own
from ringside.engine.events import Step
from ringside.engine.fields import Name, Tags, fields_of, value_of
from ringside.engine.history import History
from ringside.engine.match import Match
from ringside.engine.script import has_secrets
from ringside.engine.shared.lineup import entry_line, entry_pairs
from ringside.engine.state import Fighter
from ringside.engine.syntax import Line, parse, spell
from ringside.engine.text import fold
from ringside.engine.wording import UNNAMED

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
    end = match.history.cursor
    while has_secrets(match.game, match.history.states[end]):
        end -= 1
    steps = [
        replace(step, narration=own(step.narration, None) if step.narration and step.narration.printed else None)
        for step in match.history.steps[:end]
        if step.verb != "note"
    ]
    if is_discreet():
        steps = [_without_words(_with_entrants(step, _plain)) for step in steps]
    shared = _rebuilt(match, steps, len(steps))
    shared.limits = ()
    return shared


def anonymised(match: Match, fighter_id: str, new_id: str) -> Match:
    """The match with a stranger in this fighter's seat, under every name that they had in it."""
    steps, last = match.history.steps, match.history.states[-1]
    for seat in (each.seat for each in last.fighters if each.id == fighter_id):
        names = {state.fighters[seat].name for state in match.history.states if seat < len(state.fighters)}
        taken = {fold(each.name) for state in match.history.states for each in state.fighters}
        stranger = next(name for number in count(seat + 1) if fold(name := f"Fighter {number}") not in taken)
        spellings = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
        rename = partial(re.compile(rf"(?<!\w)(?:{spellings})(?!\w)", re.IGNORECASE).sub, stranger)
        others = {each.name for state in match.history.states for each in state.fighters if each.seat != seat}
        steps = [_renamed(step, seat, stranger, new_id, rename, others) for step in steps]
    return _rebuilt(match, steps, match.history.cursor)


def _rebuilt(match: Match, steps: list[Step], cursor: int) -> Match:
    twin = match.fork(0)
    twin.history = History(twin.state, steps, cursor)
    return twin


def _plain(fighter: Fighter) -> Fighter:
    return replace(fighter, portrait="", sheet=neutral(fighter.sheet))


def _with_entrants(step: Step, change: Callable[[Fighter], Fighter]) -> Step:
    """Change any fighter whom a step brings in, and its line to match."""
    line, events = step.line, []
    for event in step.events:
        changes = {path: change(value) if path.isdigit() else value for path, value in event.changes.items()}
        for fighter in (value for path, value in changes.items() if path.isdigit()):
            line = entry_line(step.verb, fighter.name, entry_pairs(fighter))
        events.append(replace(event, changes=changes))
    return replace(step, line=line, events=tuple(events))


def _without_words(step: Step) -> Step:
    """Drop the name of an improvised move, and the note on a restraint."""
    if step.verb not in ("improvise", "restraint"):
        return step
    line, blanks = parse(step.line), {"name": UNNAMED, "note": ""}
    events = (
        replace(event, facts={key: blanks.get(key, fact) for key, fact in event.facts.items()}) for event in step.events
    )
    return replace(step, line=spell(line._replace(words=line.words[: step.verb == "restraint"])), events=tuple(events))


def _renamed(step: Step, seat: int, stranger: str, new_id: str, rename: Callable[[str], str], others: set[str]) -> Step:
    def said(text: str) -> str:
        return text if text in others else rename(text)

    def whole(text: str) -> str:
        """Where a fighter's name is the whole of a value."""
        return stranger if said(text) == stranger else text

    def unknown(fighter: Fighter) -> Fighter:
        return replace(_plain(fighter), name=stranger, id=new_id) if fighter.seat == seat else fighter

    line = parse(step.line)
    prose = step.verb in ("note", "improvise", "restraint")
    words = tuple(
        said(word) if prose else whole(word) if step.verb in ("join", "fighter") or place else word
        for place, word in enumerate(line.words)
    )
    line = Line(line.verb, line.actor and whole(line.actor), line.target and whole(line.target), words, line.pairs)
    events = (
        replace(
            event,
            facts={
                key: said(fact) if isinstance(fact, str) and key in ("text", "name", "note", "value") else fact
                for key, fact in event.facts.items()
            },
            rolls=tuple(
                replace(roll, word=whole(roll.word)) if roll.kind == "ruling" else roll for roll in event.rolls
            ),
            changes={path: stranger if path == f"{seat}.name" else value for path, value in event.changes.items()},
        )
        for event in step.events
    )
    narration = step.narration and replace(step.narration, text=rename(step.narration.text))
    return _with_entrants(replace(step, line=spell(line), events=tuple(events), narration=narration), unknown)
