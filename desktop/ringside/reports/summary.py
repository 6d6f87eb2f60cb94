"""What a match summary says, with nothing about how it looks."""

import time
from collections.abc import Callable
from itertools import groupby

from msgspec import Struct

from ringside.control.view import View, view_for
from ringside.control.viewers import EXPORT, EXPORT_WITH_NOTES
from ringside.engine.match.match import Match
from ringside.engine.model.discretion import own
from ringside.engine.model.display import Card, Span
from ringside.engine.model.events import SIGNALS
from ringside.engine.model.fields import fields_of
from ringside.engine.model.state import State
from ringside.engine.model.text import shortened
from ringside.engine.presentation import wording
from ringside.engine.presentation.log import (
    Entry,
    entries_at,
    length_of,
    match_title,
    round_title,
    spans_of,
    standing_of,
)
from ringside.engine.presentation.luck import luck
from ringside.reports.moments import Moment, key_moments

_OUT_OF_PLAY = ("xcard", "resume", *SIGNALS, "note", "draw", "dice")
Pictures = Callable[[str], bytes]  # by digest


class FighterSummary(Struct, frozen=True):
    name: str
    colour: str
    picture: bytes
    caption: str
    card: Card
    statistics: dict[str, str]


class Course(Struct, frozen=True):
    """One gauge through the match: for each fighter, its value against the round."""

    title: str
    most: int
    lines: list[list[tuple[float, int]]]


class Round(Struct):
    title: str
    told: list[Entry | str] = []  # text is narration
    standings: list[Span] = []


class Summary(Struct, frozen=True):
    title: str
    subtitle: str
    credit: str
    round_name: str
    result: list[Span]
    terms: list[str]
    changed_rules: list[str]
    fighters: list[FighterSummary]
    courses: list[Course]
    moments: list[Moment]
    rounds: list[Round]


def summarise(played: Match, notes: bool = False, pictures: Pictures = lambda digest: b"") -> Summary:
    """Notes in the log stay out unless asked for, and narration for the GM alone always does."""
    match = view_for(played, EXPORT_WITH_NOTES if notes else EXPORT)
    game, state, history = match.game, match.state, match.history
    events = history.events
    logged = [entries_at(match, index) for index in range(history.cursor)]
    fighters = []
    for fighter in state.fighters:
        card = (
            game.presentation.card(state, fighter) if state.round else Card("", [])
        )  # or gauges would pass for its result
        caption = ("Winner" * (fighter.seat in state.winners), fighter.team and f"Team {fighter.team}", card.subtitle)
        statistics = (
            game.presentation.statistics(events, fighter) | luck(game, events, fighter.seat) if state.round else {}
        )
        picture = pictures(fighter.portrait) if own(fighter.portrait, "") else b""
        fighters.append(
            FighterSummary(fighter.name, fighter.colour, picture, " · ".join(filter(None, caption)), card, statistics)
        )
    day = time.strftime("%Y-%m-%d", time.localtime(match.created))
    about = game.info.title, day, length_of(game, state.round, state.over), "exhibition" * match.billing.exhibition
    return Summary(
        match_title(state),
        " · ".join(filter(None, about)),
        game.info.credit,
        game.info.round_name,
        spans_of(wording.result(game, state), state),
        game.presentation.terms(state),
        _changed_rules(match),
        fighters,
        _courses(match),
        key_moments(match, logged),
        _rounds(match, logged, notes),
    )


def _rounds(match: View, logged: list[list[Entry]], notes: bool) -> list[Round]:
    game, history = match.game, match.history
    rounds: dict[int, Round] = {}
    ends: dict[int, State] = {}

    def told(number: int) -> list[Entry | str]:
        return (rounds.get(number) or rounds.setdefault(number, Round(round_title(game, number)))).told

    for index, entries in enumerate(logged):
        for entry in entries:
            if entry.public or (notes and entry.event.kind == "note"):
                told(entry.round).append(entry)
        if (narration := own(history.steps[index].narration, None)) and narration.printed:
            told(entries[-1].round if entries else history.states[index].round).append(narration.text)
        ends |= {before.round: after for _, before, after in history.moments(index)}
    for number, each in rounds.items():
        for fighter in ends[number].present if number else ():
            gap = [Span("   ")] * bool(each.standings)
            each.standings += [
                *gap,
                Span(shortened(fighter.name), fighter.colour, True),
                Span(f" {standing_of(game, ends[number], fighter)}".replace(" ", "\xa0")),
            ]
    return list(rounds.values())


def _courses(match: View) -> list[Course]:
    history = match.history
    moments: list[tuple[float, State]] = []
    started = (index for index in range(history.cursor) if history.states[index + 1].round)
    for number, indexes in groupby(started, key=lambda index: history.states[index].round):
        states = [history.states[index + 1] for index in indexes if history.steps[index].verb not in _OUT_OF_PLAY]
        moments += [(max(0, number - 1 + place / len(states)), state) for place, state in enumerate(states, 1)]
    return [
        Course(
            gauge.title,
            max(gauge.maximum(fighter) for _, state in moments for fighter in state.fighters),
            [
                [(at, max(0, gauge.value(state.fighters[seat]))) for at, state in moments if seat < len(state.fighters)]
                for seat in range(len(match.state.fighters))
            ],
        )
        for gauge in match.game.rules.gauges_in_play(match.state).values()
        if gauge.harm and len(moments) > 1
    ]


def _changed_rules(match: View) -> list[str]:
    options, default = match.state.options, match.game.info.options_type()
    return [
        f"{field.title}: {field.show(getattr(options, key))} "
        f"({'House default' if field.origin == 'house' else 'default'} {field.show(getattr(default, key))})"
        for key, field in fields_of(type(options)).items()
        if getattr(options, key) != getattr(default, key)
    ]
