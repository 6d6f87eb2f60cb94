"""Steps without the words that users wrote, for discreet mode and for a fighter who is made anonymous."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from ringside.engine.commands.common_verbs.lineup import entry_line
from ringside.engine.model.command import Verb, VerbKind
from ringside.engine.model.events import Step
from ringside.engine.model.fields import Name, Tags, fields_of, value_of, written
from ringside.engine.model.state import Fighter, State, seated
from ringside.engine.model.syntax import parse, spell


def neutral[T: Struct](sheet: T) -> T:
    """A sheet that plays the same, without the words that its owner wrote."""
    usual, values = type(sheet)(), {}
    for key, field in fields_of(type(sheet)).items():
        if isinstance(field, Name | Tags):
            values[key] = getattr(usual, key)
        elif isinstance(inner := value_of(sheet, key), Struct):
            values[key] = neutral(inner)
    return replace(sheet, **values)


def faceless(fighter: Fighter) -> Fighter:
    return replace(fighter, portrait="", sheet=neutral(fighter.sheet))


def with_entrant(verb: Verb, step: Step, after: State, change: Callable[[Fighter], Fighter]) -> Step:
    """Change any fighter whom a step brings in or back, and its line to match."""
    if verb.kind is not VerbKind.ENTRY:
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


def without_prose(verb: Verb, step: Step) -> Step:
    """Drop the user's own words from a command, such as the name of an improvised move."""
    if verb.prose_from is None:
        return step
    line = parse(step.line)
    events = tuple(
        replace(event, facts=event.facts | {verb.prose_fact: verb.without_prose})
        if verb.prose_fact in event.facts
        else event
        for event in step.events
    )
    return replace(step, line=spell(line._replace(words=line.words[: verb.prose_from])), events=events)
