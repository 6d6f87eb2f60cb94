"""What a match summary says, with nothing about how it looks."""

import time

from msgspec import Struct

from ringside.engine import wording
from ringside.engine.fields import fields_of
from ringside.engine.log import Entry, match_title, round_title, spans_of, whole_log
from ringside.engine.match import Match
from ringside.engine.text import counted
from ringside.engine.view import Card, Span


class FighterSummary(Struct, frozen=True):
    name: str
    colour: str
    caption: str
    card: Card
    statistics: dict[str, str]


class Summary(Struct, frozen=True):
    title: str
    subtitle: str
    credit: str
    result: list[Span]
    terms: list[str]
    changed_rules: list[str]
    fighters: list[FighterSummary]
    rounds: dict[str, list[Entry]]


def summarise(match: Match, notes: bool = False) -> Summary:
    """Notes are the GM's own, and stay out unless asked for."""
    game, state = match.game, match.state
    events = match.history.events
    rounds: dict[str, list[Entry]] = {}
    for entry in whole_log(match):
        if entry.event.kind not in ("ocard", "dice mode") and (notes or entry.event.kind != "note"):
            rounds.setdefault(round_title(game, entry.round), []).append(entry)
    fighters = []
    for fighter in state.fighters:
        card = game.card(state, fighter)
        caption = ("Winner" * (fighter.seat in state.winners), fighter.team and f"Team {fighter.team}", card.subtitle)
        statistics = game.statistics(events, fighter)
        fighters.append(
            FighterSummary(fighter.name, fighter.colour, " · ".join(filter(None, caption)), card, statistics)
        )
    date = time.strftime("%Y-%m-%d", time.localtime(match.created))
    return Summary(
        match_title(state),
        f"{game.title} · {date} · {counted(state.round, game.round_name.lower())}",
        game.credit,
        spans_of(wording.result(game, state), state),
        game.terms(state),
        _changed_rules(match),
        fighters,
        rounds,
    )


def _changed_rules(match: Match) -> list[str]:
    options, default = match.state.options, match.game.options_type()
    return [
        f"{field.title}: {field.show(getattr(options, key))} "
        f"({'House default' if field.origin == 'house' else 'default'} {field.show(getattr(default, key))})"
        for key, field in fields_of(type(options)).items()
        if getattr(options, key) != getattr(default, key)
    ]
