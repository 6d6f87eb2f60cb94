"""Whatever a game can put into words comes out neutral, and names come out as they were written."""

import re
from random import Random

import pytest
from msgspec import to_builtins

from ringside.control.view import view_for
from ringside.control.viewers import GM
from ringside.engine.commands.common_verbs import verbs_of
from ringside.engine.consent.limit_filter import LimitFilter
from ringside.engine.consent.limits import Limits
from ringside.engine.game.game import methods_of
from ringside.engine.model.command import Command
from ringside.engine.model.fields import fields_of
from ringside.engine.presentation.log import as_text, plain, spans_of
from ringside.games import KEYS, discreetly, game_named
from tests.random_play import any_match, random_steps
from tests.support import enter

SENSITIVE = re.compile(
    r"\b(sex(ual)?|climax\w*|pleasure|arouse\w*|caress|strips?|exposed|teas\w+|bondage|restrain\w+|hoods?|groin|penis"
    r"|vulva|breasts|kneeling|garment)\b",
    re.IGNORECASE,
)
NAME = "Red Hood of Climax"


def all_wording(view):
    game, state = view.game, view.state
    said = [as_text(view), *game.presentation.terms(state), plain(game.presentation.count(state))]
    for fighter in state.present:
        card = game.presentation.card(state, fighter)
        said += [card.subtitle, *(each.title for each in (*card.bars, *card.pips)), *(each.text for each in card.chips)]
        said += game.presentation.statistics(view.history.events, fighter)
    for seat in game.rules.to_act(state):
        menu = view.limit_filter.menu(seat)
        said += [*menu.groups, *(plain(spans_of(each, state)) for each in (menu.prompt, menu.detail) if each)]
        for offer in menu.offers:
            said += [offer.title, offer.hint, offer.reason, offer.help, *offer.choices]
    return "\n".join(said)


@pytest.mark.parametrize("key", KEYS)
def test_no_moment_of_a_match_has_a_sensitive_word_or_a_changed_name(key):
    for seed in range(12):
        rng = Random(seed)
        match = any_match(key, rng)
        enter(match, Command("set", target=0, words=("name", NAME)).spelled(match.state))
        for _ in random_steps(match, rng, 30):
            with discreetly(True):
                said = all_wording(view_for(match, GM))
            assert not SENSITIVE.findall(said.replace(NAME, ""))
            assert "Red Blind" not in said and "of Stumble" not in said


@pytest.mark.parametrize("key", KEYS)
def test_a_games_fixed_text_has_no_sensitive_word(key):
    game = game_named(key)
    with discreetly(True):
        fields = [*fields_of(game.info.options_type).values(), *fields_of(game.info.sheet_type).values()]
        said = [game.info.title, game.info.pitch, *game.info.primer.values(), *methods_of(game).values()]
        said += [f"{each.title} {each.help}" for each in (*fields, *verbs_of(game).values())]
        said += [shown for field in fields for shown in getattr(field, "choices", {}).values()]
        sections = [*game.presentation.rules_card(), *game.presentation.printed_sheet(None)]
        said += [str(to_builtins(section.worded())) for section in sections]
    assert not SENSITIVE.findall(" ".join(said))


@pytest.mark.parametrize("key", KEYS)
def test_discreet_wording_changes_nothing_that_a_limit_stops(key):
    match = any_match(key, Random(3))
    for limit in ("sexual", "caress", "teasing", "groin", "hood", "bondage", "kneeling"):
        limit_filter = LimitFilter(match.game, match.state, Limits((limit,)))
        stopped = list(filter(limit_filter.stops, limit_filter.repertoire()))
        with discreetly(True):
            assert list(filter(limit_filter.stops, limit_filter.repertoire())) == stopped
