"""The match log: each event as a sentence, with its arithmetic."""

import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from ringside.engine.game.game import AnyGame
from ringside.engine.model.discretion import is_discreet, ours
from ringside.engine.model.display import Phrase, Span
from ringside.engine.model.events import SIGNALS, Common, Event
from ringside.engine.model.history import moments
from ringside.engine.model.rolls import Answer, card_name
from ringside.engine.model.state import Fighter, State
from ringside.engine.model.text import counted, figure
from ringside.engine.presentation import wording
lazy from ringside.engine.game.record import Record

_PIECES = re.compile(r"(\*|\{\w+\})")
_OBVIOUS = ("chance", "damage", "heal", "initiative")


class Entry(Struct, frozen=True):
    round: int
    spans: list[Span]
    working: str
    event: Event
    phrase: Phrase  # without its consequences

    @property
    def text(self) -> str:
        return plain(self.spans)

    @property
    def public(self) -> bool:
        """Whether it belongs to the story of the match, as notes and signals do not."""
        return self.event.kind not in (Common.NOTE, *SIGNALS, Common.DICE_MODE)


def plain(spans: Iterable[Span]) -> str:
    return "".join(span.text for span in spans)


def spans_of(phrase: Phrase, state: State, event: Event | None = None) -> list[Span]:
    named = {"who": event.who, "target": event.target} if event else {}
    values = {**event.facts, **phrase.values} if event else phrase.values
    spans, strong = [], False
    for piece in filter(None, _PIECES.split(ours(phrase.template))):
        key = piece[1:-1]
        if piece == "*":
            strong = not strong
        elif not piece.startswith("{"):
            spans.append(Span(piece, strong=strong))
        elif (seat := int(key) if key.isdigit() else named.get(key)) is not None:
            spans.append(Span(state.fighters[seat].name, state.fighters[seat].colour, True))
        else:
            spans.append(Span(str(values[key]), strong=strong))
    return spans


def arithmetic(answer: Answer) -> str:
    if answer.needs is not None:
        return f"{answer.text}, needing {answer.needs} or under"
    if answer.kind == "card":
        return card_name(answer.word)
    if len(answer.faces) > 1:
        return f"{' + '.join(map(str, answer.faces))} = {answer.value}"
    return answer.word or f"{answer.value} on {answer.dice}"


def rolled(answers: Sequence[Answer], state: State, actor: int | None, roll_title: Callable[[str], str]) -> list[str]:
    """The arithmetic of each roll, with whose it is and what it is for unless that goes without saying."""
    parts = []
    for answer in answers:
        words = []
        if answer.seat is not None and answer.seat != actor:
            words.append(state.fighters[answer.seat].name)
        if answer.kind == "ruling":
            words.append("GM's ruling:")
        elif answer.label not in _OBVIOUS:
            words.append(roll_title(answer.label))
        parts.append(" ".join([*words, arithmetic(answer)]))
    return parts


def standing_of(game: AnyGame, state: State, fighter: Fighter) -> str:
    """A fighter's gauges, as the tracker shows them."""
    gauges = game.rules.gauges_in_play(state).values()
    return ", ".join(f"{gauge.title} {figure(gauge.value(fighter))}/{gauge.maximum(fighter)}" for gauge in gauges)


def length_of(game: AnyGame, rounds: int, over: bool) -> str:
    if rounds:
        return counted(rounds, game.info.round_name.lower())
    return "played elsewhere" if over else "planned"


def entries_of(game: AnyGame, start: State, events: Sequence[Event]) -> list[Entry]:
    entries = []
    for event, before, after in moments(start, events):
        if phrase := wording.phrase(game, event, before, after):
            if phrase.working is None:
                parts = rolled(event.rolls, after, event.who, game.presentation.roll_title)
            else:
                parts = [phrase.working]
            working = " · ".join(filter(None, [*parts, *_gauge_changes(game, before, after)]))
            whole = Phrase(phrase.template + game.presentation.consequences(event, before, after), phrase.values)
            entries.append(Entry(before.round, spans_of(whole, after, event), working, event, phrase))
    return entries


def _gauge_changes(game: AnyGame, before: State, after: State) -> Iterator[str]:
    for old, new in zip(before.fighters, after.fighters, strict=False):
        for gauge in game.info.gauges.values():
            if (was := gauge.value(old)) != (now := gauge.value(new)):
                yield f"{new.name} {figure(was)} → {figure(now)} {gauge.title}"


def _in_its_round(match: Record, index: int, entry: Entry) -> Entry:
    earlier = match.game.presentation.round_of(entry.event, match.history.states, index)
    return entry if earlier is None else replace(entry, round=earlier)


_lately: deque[tuple[State, Sequence[Event], bool, list[Entry]]] = deque(maxlen=8)


def entries_at(match: Record, index: int) -> list[Entry]:
    """A step's entries. The last few are kept, as the log, the tray and the screen reader all ask for each new one."""
    before, events, discreet = match.history.states[index], match.history.steps[index].events, is_discreet()
    for kept_state, kept_events, kept_discreet, entries in _lately:
        if kept_events is events and kept_state is before and kept_discreet == discreet:
            return entries
    entries = [_in_its_round(match, index, entry) for entry in entries_of(match.game, before, events)]
    _lately.appendleft((before, events, discreet, entries))
    return entries


def whole_log(match: Record) -> list[Entry]:
    """Round by round, so that what was recorded late stands in its own."""
    entries = (entry for index in range(match.history.cursor) for entry in entries_at(match, index))
    return sorted(entries, key=lambda entry: entry.round)


def round_title(game: AnyGame, number: int) -> str:
    return f"{game.info.round_name} {number}" if number else "Start"


def team_name(team: Iterable[Fighter]) -> str:
    return " & ".join(fighter.name for fighter in team)


def match_title(state: State) -> str:
    return " vs ".join(map(team_name, state.teams())) or "New match"


def result_text(game: AnyGame, state: State) -> str:
    return plain(spans_of(wording.result(game, state), state))


def as_text(match: Record) -> str:
    lines, shown = [match_title(match.state), match.game.info.title], None
    for entry in whole_log(match):
        if entry.round != shown:
            shown = entry.round
            lines += ["", round_title(match.game, shown)]
        lines.append(f"  {entry.text}")
        if entry.working:
            lines.append(f"      {entry.working}")
    return "\n".join(lines)
