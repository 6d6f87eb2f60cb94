"""What could come next in a half-typed command."""

import re
from typing import NamedTuple

from ringside.engine.commands.common_verbs import verbs_of
from ringside.engine.commands.common_verbs.corrections import statuses_of
from ringside.engine.commands.common_verbs.improvising import Improvisation
from ringside.engine.commands.common_verbs.lineup import entry_keys
from ringside.engine.commands.dispatch import HISTORY_VERBS
from ringside.engine.consent.limit_filter import LimitFilter
from ringside.engine.consent.limits import Limits
from ringside.engine.game.game import AnyGame
from ringside.engine.model.fields import fields_of
from ringside.engine.model.state import State
from ringside.engine.model.syntax import parse, quote
from ringside.engine.model.text import fold
from ringside.errors import Malformed

_LAST_WORD = re.compile(r'(?:"[^"]*"?|[^\s"])*')


NO_LIMITS = Limits()


class Suggestion(NamedTuple):
    start: int  # where the word being replaced begins
    text: str
    help: str


def suggest(game: AnyGame, state: State, text: str, limits: Limits = NO_LIMITS) -> list[Suggestion]:
    start = next(found.start() for found in _LAST_WORD.finditer(text) if found.end() == len(text))
    before, word = text[:start], fold(text[start:]).replace('"', "")
    if not word:
        return []
    if word.startswith("@"):
        options = {f"@{quote(fighter.name)} ": "" for fighter in state.present}
    elif not before.strip() or before.rstrip().endswith(":"):
        dead = LimitFilter(game, state, limits).dead_verbs()
        verbs = {name: verb for name, verb in verbs_of(game).items() if name not in dead}
        options = {f"!{name} ": f"{verb.usage}  {verb.help}".strip() for name, verb in verbs.items()}
        options |= {f"!{name} ": help for name, help in HISTORY_VERBS.items()}
        if not before.strip():
            options = {f"{quote(fighter.name)}: ": "" for fighter in state.present} | options
    else:
        options = _arguments(game, state, before)
    return [
        Suggestion(start, option, help)
        for option, help in options.items()
        if any(fold(form).replace('"', "").startswith(word) for form in (option, option.removeprefix("!")))
    ]


def _arguments(game: AnyGame, state: State, before: str) -> dict[str, str]:
    try:
        line = parse(before)
    except Malformed:
        return {}
    verb = verbs_of(game).get(line.verb)
    if verb is None or line.verb == "note":
        return {}
    if line.verb == "set":
        if line.words or not state.fighters:
            return {}
        statuses = statuses_of(game, state, state.fighters[0])
        titles = {key: gauge.title for key, gauge in game.info.gauges.items()}
        return {
            f"{key} ": title for key, title in (titles | {k: each.field.title for k, each in statuses.items()}).items()
        }
    if line.verb == "option":
        return {f"{key}=": field.title for key, field in fields_of(game.info.options_type).items()}
    if line.verb in ("fighter", "join"):
        return {f"{key}=": "" for key in entry_keys(game)} if line.words else {}
    if line.verb == "improvise":
        return {f"{key}=": field.title for key, field in fields_of(Improvisation).items()} | {"gauge=": "Gauge"}
    rolls = {f"{request.label}=": "A roll made at the table" for request in game.rules.rolls(state)}
    return {f"{word} ": "" for word in verb.words or ()} | (rolls if verb.move or line.verb == "dice" else {})
