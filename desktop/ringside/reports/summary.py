"""What a match summary says, with nothing about how it looks."""

from collections.abc import Callable
from datetime import date
from itertools import groupby

from msgspec import Struct

from ringside.control.view import View, view_for
from ringside.control.viewers import EXPORT, EXPORT_WITH_NOTES
from ringside.engine.game.game import AnyGame
from ringside.engine.match.match import Match
from ringside.engine.model.discretion import own
from ringside.engine.model.display import Card, Span
from ringside.engine.model.events import SIGNALS, Common
from ringside.engine.model.state import LEFT, State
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
from ringside.reports.moments import Chances, Moment, chances_of, key_moments
from ringside.reports.terms import changed_rules
from ringside.storage.matches.match_header import night_of

_OUT_OF_PLAY = ("xcard", "resume", *SIGNALS, "note", "draw", "dice")
Pictures = Callable[[str], bytes]  # by digest
Points = list[tuple[float, float]]  # a value against the round


class Occasion(Struct, frozen=True):
    """A match's place among others."""

    billing: str = ""
    news: list[str] = []  # what its result settled
    day: date | None = None  # its session's


class FighterSummary(Struct, frozen=True):
    name: str
    colour: str
    picture: bytes
    caption: str
    card: Card
    statistics: dict[str, str]
    won: bool
    present: bool


class Course(Struct, frozen=True):
    """A gauge, or the chance of winning, through the match."""

    title: str
    most: int
    lines: dict[int, Points]  # by seat
    steps: dict[int, tuple[float, float]] = {}  # where the first line stands after each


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
    chances: Course | None
    moments: list[Moment]
    rounds: list[Round]
    news: list[str]
    best_moves: list[str] = []


def summarise(
    played: Match,
    notes: bool = False,
    pictures: Pictures = lambda digest: b"",
    occasion: Occasion | None = None,
    odds: bool = True,
) -> Summary:
    """Notes in the log stay out unless asked for, and narration for the GM alone always does."""
    match, occasion = view_for(played, EXPORT_WITH_NOTES if notes else EXPORT), occasion or Occasion()
    game, state, timeline = match.game, match.state, _timeline(match)
    chances = chances_of(match) if odds else [() for _ in match.history.played]
    day = str(occasion.day or night_of(match.created))
    about = [occasion.billing, game.info.title, day, length_of(game, state.round, state.over)]
    if match.billing.exhibition and not occasion.billing:
        about.append("exhibition")
    return Summary(
        match_title(state),
        " · ".join(filter(None, about)),
        game.info.credit,
        game.info.round_name,
        spans_of(wording.result(game, state), state),
        game.presentation.terms(state),
        changed_rules(game, state.options),
        _fighters(match, pictures),
        _gauge_courses(match, timeline),
        _chance_course(state, timeline, chances),
        key_moments(match, chances),
        _rounds(match, notes),
        occasion.news,
    )


def _fighters(match: View, pictures: Pictures) -> list[FighterSummary]:
    game, state, events, fighters = match.game, match.state, match.history.events, []
    for fighter in state.fighters:
        card, statistics = Card("", []), {}  # of a match played elsewhere, full gauges would pass for its result
        if state.round:
            card = game.presentation.card(state, fighter)
            statistics = game.presentation.statistics_in_play(state, events, fighter) | luck(game, events, fighter.seat)
        won = fighter.seat in state.winners
        caption = ("Winner" if won else "", f"Team {fighter.team}" if fighter.team else "", card.subtitle)
        picture = pictures(fighter.portrait) if own(fighter.portrait, "") else b""
        about, present = " · ".join(filter(None, caption)), fighter.out != LEFT
        fighters.append(FighterSummary(fighter.name, fighter.colour, picture, about, card, statistics, won, present))
    return fighters


def _rounds(match: View, notes: bool) -> list[Round]:
    game, history = match.game, match.history
    rounds: dict[int, Round] = {}
    ends: dict[int, State] = {}

    def told(number: int) -> list[Entry | str]:
        return (rounds.get(number) or rounds.setdefault(number, Round(round_title(game, number)))).told

    for index in range(history.cursor):
        entries = entries_at(match, index)
        for entry in entries:
            if entry.public or (notes and entry.event.kind == Common.NOTE):
                told(entry.round).append(entry)
        if (narration := own(history.steps[index].narration, None)) and narration.printed:
            told(entries[-1].round if entries else history.states[index].round).append(narration.text)
        ends |= {before.round: after for _, before, after in history.moments(index)}
    for number, each in rounds.items():
        if number:
            each.standings = _standings(game, ends[number])
    return list(rounds.values())


def _standings(game: AnyGame, state: State) -> list[Span]:
    spans = []
    for fighter in state.present:
        gauges = f" {standing_of(game, state, fighter)}".replace(" ", "\xa0")
        spans += [Span("   "), Span(shortened(fighter.name), fighter.colour, True), Span(gauges)]
    return spans[1:]


def _timeline(match: View) -> dict[int, float]:
    """For each step of play, how far into the match it ends, in rounds."""
    history = match.history
    timeline: dict[int, float] = {}
    started = (index for index in range(history.cursor) if history.states[index + 1].round)
    for number, indexes in groupby(started, key=lambda index: history.states[index].round):
        played = [index for index in indexes if history.steps[index].verb not in _OUT_OF_PLAY]
        timeline |= {index: max(0, number - 1 + place / len(played)) for place, index in enumerate(played, 1)}
    return timeline


def _gauge_courses(match: View, timeline: dict[int, float]) -> list[Course]:
    moments = [(at, match.history.states[index + 1]) for index, at in timeline.items()]
    courses = []
    for gauge in match.game.rules.gauges_in_play(match.state).values():
        if gauge.harm and len(moments) > 1:
            lines: dict[int, Points] = {}
            for at, state in moments:
                for fighter in state.fighters:
                    lines.setdefault(fighter.seat, []).append((at, max(0, gauge.value(fighter))))
            most = max(gauge.maximum(fighter) for _, state in moments for fighter in state.fighters)
            courses.append(Course(gauge.title, most, lines))
    return courses


def _chance_course(state: State, timeline: dict[int, float], chances: Chances) -> Course | None:
    """A line for each team, in the colour of its first fighter, and the winners' first."""
    seats = sorted((team[0].seat for team in state.teams()), key=lambda seat: seat not in state.winners)
    by_step = {
        seat: {index: (at, 100 * chances[index][seat]) for index, at in timeline.items() if seat < len(chances[index])}
        for seat in seats
    }
    if not seats or len(by_step[seats[0]]) < 2:
        return None
    lines = {seat: list(points.values()) for seat, points in by_step.items()}
    return Course("Chance of winning", 100, lines, by_step[seats[0]])
