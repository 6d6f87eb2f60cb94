"""A match with no line-up takes its fighters from the rulebook's `!set` lines."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from ringside.chat.reading.items import Item, Key, Kind
from ringside.chat.reading.names import Role, name_key
from ringside.chat.refereeing.rulings import UNMENDED, Mends
from ringside.control.referee import Referee
from ringside.engine.model.state import State
from ringside.engine.model.syntax import Line
from ringside.errors import RingsideError

Entry = Callable[[str, State], tuple[str, dict[str, str]]]  # the name and the keys with which a speaker would enter


def seat_newcomers(referee: Referee, items: Sequence[Item], mends: Mends, entry_for: Entry) -> set[Key]:
    """Give the `!set` lines that named the line-up, which count whoever typed them."""
    match = referee.match
    is_from_chat = any(step.verb == "fighter" and step.chat_line for step in match.history.played)
    if match.state.round or match.state.over or (len(match.state.present) > 1 and not is_from_chat):
        return set()
    names = [name for item in items for name in (item.said.speaker, item.found and item.line.target) if name]
    spelt = {name_key(name): name for name in sorted(names, key=_likeness_to_a_name)}
    stagers, tried = set(), {name_key(fighter.name) for fighter in match.state.fighters}
    for item in items:
        if item.kind is not Kind.COMMAND or item.who is Role.SPECTATOR or mends.get(item.key, UNMENDED).left_out:
            continue
        line = item.line
        if (verb := match.game.info.verbs.get(line.verb)) and verb.move:
            break
        if line.verb != "set" or len(line.words) != 2 or line.words[0] not in match.game.info.gauges:
            continue
        stagers.add(item.key)
        key = name_key(line.target or item.said.speaker)
        if key and key not in tried and (line.target or item.who is None):
            tried.add(key)
            name, pairs = entry_for(spelt[key], match.state)
            with suppress(RingsideError):  # its line then says that there is no such fighter
                referee.take(Line("fighter", words=(name,), pairs=tuple(pairs.items())))
                match.history.annotate(match.history.cursor - 1, chat_line=1)  # a later paste may name more
    return stagers


def _likeness_to_a_name(name: str) -> tuple[bool, bool, int]:
    """Iron Rose is a better name than Iron_Rose, and that than iron_rose."""
    return " " in name, not name.islower(), -len(name)
