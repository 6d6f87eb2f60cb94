"""The match log: each event as a sentence, with its arithmetic."""

import re
from collections import deque
from collections.abc import Iterable, Sequence

from msgspec import Struct

from ringside.engine.game.game import AnyGame
from ringside.engine.game.record import Record
from ringside.engine.model.discretion import is_discreet, ours
from ringside.engine.model.display import Phrase, Span
from ringside.engine.model.events import SIGNALS, Common, Event
from ringside.engine.model.history import moments
from ringside.engine.model.rolls import Answer, card_name
from ringside.engine.model.state import Fighter, State, seated
from ringside.engine.model.text import counted, figure
from ringside.engine.presentation import wording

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
        return f"{answer.word} at {answer.needs}%" if answer.word else f"{answer.value} against {answer.needs}"
    if answer.kind == "card":
        return card_name(answer.word)
    if answer.kind == "total":
        return f"{answer.value} on {answer.dice}"
    if len(answer.faces) > 1:
        return f"{' + '.join(map(str, answer.faces))} = {answer.value}"
    return answer.word or f"{answer.value} on {answer.dice}"


def rolled(answers: Sequence[Answer], state: State, actor: int | None) -> list[str]:
    parts = []
    for answer in answers:
        whose = "" if answer.seat in (actor, None) else state.fighters[seated(answer.seat)].name
        label = "GM's ruling:" if answer.kind == "ruling" else "" if answer.label in _OBVIOUS else answer.label
        parts.append(" ".join(filter(None, (whose, label, arithmetic(answer)))))
    return parts


def standing_of(game: AnyGame, state: State, fighter: Fighter) -> str:
    """A fighter's gauges, as the tracker shows them."""
    gauges = game.rules.gauges_in_play(state).values()
    return ", ".join(f"{gauge.title} {figure(gauge.value(fighter))}/{gauge.maximum(fighter)}" for gauge in gauges)


def length_of(game: AnyGame, rounds: int, over: bool) -> str:
    return counted(rounds, game.info.round_name.lower()) if rounds else "played elsewhere" if over else "planned"


def entries_of(game: AnyGame, start: State, events: Sequence[Event]) -> list[Entry]:
    entries = []
    for event, before, after in moments(start, events):
        if phrase := wording.phrase(game, event, before, after):
            parts = rolled(event.rolls, after, event.who) if phrase.working is None else [phrase.working]
            for old, new in zip(before.fighters, after.fighters, strict=False):
                for gauge in game.info.gauges.values() if old is not new else ():
                    if (was := gauge.value(old)) != (now := gauge.value(new)):
                        parts.append(f"{new.name} {figure(was)} → {figure(now)} {gauge.title}")
            working = " · ".join(filter(None, parts))
            whole = Phrase(phrase.template + game.presentation.consequences(event, before, after), phrase.values)
            entries.append(Entry(before.round, spans_of(whole, after, event), working, event, phrase))
    return entries


_lately: deque[tuple[State, Sequence[Event], bool, list[Entry]]] = deque(maxlen=8)


def entries_at(match: Record, index: int) -> list[Entry]:
    """A step's entries. The last few are kept, as the log, the tray and the screen reader all ask for each new one."""
    before, events, discreet = match.history.states[index], match.history.steps[index].events, is_discreet()
    for kept in _lately:
        if kept[1] is events and kept[0] is before and kept[2] == discreet:
            return kept[3]
    _lately.appendleft((before, events, discreet, entries := entries_of(match.game, before, events)))
    return entries


def whole_log(match: Record) -> list[Entry]:
    return [entry for index in range(match.history.cursor) for entry in entries_at(match, index)]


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
