"""A played match with a stranger in one fighter's place."""

import re
from collections.abc import Callable
from functools import partial
from itertools import count

from msgspec.structs import replace

from ringside.engine.commands.common_verbs import verbs_of
from ringside.engine.consent.redaction import faceless, with_entrant
from ringside.engine.match.match import Match
from ringside.engine.model.command import Verb
from ringside.engine.model.events import Fact, Step
from ringside.engine.model.history import History
from ringside.engine.model.prose import ChatMemory
from ringside.engine.model.state import Fighter, State
from ringside.engine.model.syntax import parse, spell
from ringside.engine.model.text import fold


def anonymised(match: Match, fighter_id: str, new_id: str) -> Match:
    """The match with a stranger in this fighter's seat, under every name that they had in it."""
    verbs = verbs_of(match.game)
    for seat in {each.seat for state in match.history.states for each in state.fighters if each.id == fighter_id}:
        history = match.history
        everyone = {(each.seat, each.name) for state in history.states for each in state.fighters}
        taken = {fold(name) for _, name in everyone}
        stranger = next(name for number in count(seat + 1) if fold(name := f"Fighter {number}") not in taken)
        names = sorted((name for own_seat, name in everyone if own_seat == seat), key=len, reverse=True)
        in_prose = _as_written(names, others=[name for own_seat, name in everyone if own_seat != seat])
        change = partial(_stranger, seat, stranger, new_id)
        steps = [
            with_entrant(
                verbs[step.verb],
                _renamed(verbs[step.verb], step, before, seat, stranger, partial(in_prose.sub, stranger)),
                after,
                change,
            )
            for step, before, after in zip(history.steps, history.states, history.states[1:], strict=False)
        ]
        match = _rebuilt(match, steps, history.cursor)
    return match


def _as_written(names: list[str], others: list[str]) -> re.Pattern[str]:
    """A name as people write it: whole, as a handle, or by one of its words that is in nobody else's."""
    whole = ["[ _.-]?".join(map(re.escape, name.split())) for name in names]
    shared = {"the", "and", *fold(" ".join(others)).split()}
    words = [word for name in names for word in name.split() if len(word) > 2 and fold(word) not in shared]
    parts = [re.escape(word) for word in words if word[0].isupper()]
    return re.compile(rf"(?<!\w)(?:{'|'.join([f'(?i:{each})' for each in whole] + parts)})(?!\w)")


def _rebuilt(match: Match, steps: list[Step], cursor: int) -> Match:
    twin = match.fork(0)
    twin.history = History(twin.state, steps, cursor)
    twin.chat = ChatMemory()  # a checksum could confirm a guess at a name
    return twin


def _stranger(seat: int, name: str, new_id: str, fighter: Fighter) -> Fighter:
    return replace(faceless(fighter), name=name, id=new_id) if fighter.seat == seat else fighter


def _renamed(verb: Verb, step: Step, before: State, seat: int, stranger: str, in_prose: Callable[[str], str]) -> Step:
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
        reword = set_to if key == "value" else in_prose if key == verb.prose_fact else str
        return reword(value) if isinstance(value, str) else value

    words = line.words
    if verb.prose_from is not None:
        words = (*words[: verb.prose_from], *map(in_prose, words[verb.prose_from :]))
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
    prose = tuple(  # their own writing would tell who they were
        replace(passage, text=in_prose(passage.text), heading=in_prose(passage.heading))
        for passage in step.prose
        if passage.seat != seat
    )
    return replace(step, line=spell(renamed), events=tuple(events), narration=narration, prose=prose)
