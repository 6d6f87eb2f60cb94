"""What a sheet brings to a match: custom dirty moves, needed features and signature names."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ringside.engine.commands.common_verbs.lineup import entry_line
from ringside.engine.model.fields import updated, written
from ringside.errors import Malformed
from ringside.games import KEYS, game_named
from ringside.games.headscissor.rules.dirty_moves import OFFICIAL, Custom, DirtyMove
from ringside.storage.roster.fighter import random_fighter
from tests.support import RASSLE, expect, limit_filter_of, log_text, play, refuse

CUSTOM = Custom(title="Custom")


def with_custom(move, options="", other=""):
    return f'!match headscissor {options}\n!fighter Ana tol=40 custom1="{move}"\n!fighter Bo tol=40 {other}\n!start\n'


def test_a_custom_move_applies_each_of_its_effects():
    move = "Bite cost=2 hp=4 spd=5 tol=-6 ownhp=1 ownspd=2 owntol=-3"
    match = play(with_custom(move) + "Ana: !dirty 1 card=KS regain=1\nBo: !strike 7 card=2S regain=1")
    expect(match, "Bo.hp=76 Bo.tol=35 Ana.hp=79 Ana.tol=38")
    assert [each.slowed for each in match.state.fighters] == [2, 5]
    assert "Ana lands Bite." in log_text(match) and "cost 2 = 21" in log_text(match)


def test_a_failure_can_be_countered_but_a_counter_cannot():
    move = "Trip cost=0 parity=on hp=9 failownhp=2 failcounter=on"
    script = with_custom(move, "sexual=off referee=on", "dirty=gouge")
    match = play(script + "Ana: !dirty 1 card=KS parity=1 referee=1\nBo: !gouge card=2S parity=3 referee=2")
    expect(match, "Ana.hp=78 Bo.hp=80 Ana.caught=1")
    assert log_text(match).count("It is countered") == 1


def test_the_targets_loss_comes_first():
    match = play(with_custom("Last resort cost=0 tol=-40 owntol=-40") + "Ana: !dirty 1 card=KS\nBo: !calm card=2S")
    expect(match, "winners=Ana method=climax Ana.tol=40")


def test_custom_moves_count_toward_the_two_and_an_empty_slot_is_refused():
    play('!match headscissor\n!fighter Ana dirty=groin,gouge custom1="Bite cost=1"\n#= refused at most two')
    refuse(play(with_custom("Bite cost=1")), "Ana: !dirty 2", "not on Ana's sheet")


def test_the_builder_says_what_a_move_lacks():
    assert [move.advice for move in map(OFFICIAL.get, ("headbutt", "gouge"))] == ["", ""]
    assert "no drawback" in DirtyMove(hp=3).advice and "no payoff" in DirtyMove(ownhp=3).advice
    assert "no drawback" in DirtyMove(hp=3, failownhp=9).advice, "with no parity roll it cannot fail"


@given(st.text(max_size=30), st.text(max_size=30), st.integers(-99, 99))
def test_any_custom_move_is_read_back_as_written(name, tags, tol):
    try:
        move = updated(DirtyMove(), [("name", name), ("tags", tags.replace("=", "")), ("tol", str(tol))], "key")
    except Malformed:
        return
    assert CUSTOM.read(CUSTOM.write(move)) == move


def test_a_move_that_needs_a_missing_feature_is_not_offered():
    sheets = "!fighter Ana tol=9 features=vulva sexual1user=vulva sexual2target=penis\n!fighter Bo tol=9\n"
    match = play(f"!match headscissor\n{sheets}!start")
    titles = [offer.title for offer in limit_filter_of(match).menu(0).offers]
    assert "Sexual move 1" in titles and "Sexual move 2" not in titles
    refuse(match, "Ana: !sexual 2", "needs a feature")
    assert [each.question for each in match.game.rules.agreements(match.state)] == ["Does Ana reword Sexual move 2?"]


def test_a_signature_name_shows_on_its_tile_and_in_the_log():
    match = play(RASSLE.format("").replace("Ana ", 'Ana kickname="{who} *Thorn*" ') + "!kick chance=99")
    assert "{who} *Thorn*: Ana misses with a kick." in log_text(match)
    assert ("{who} *Thorn*", "60% · 2d6 HP") in [
        (each.title, each.hint) for each in limit_filter_of(match).menu(0).offers
    ]


@pytest.mark.parametrize("key", KEYS)
def test_a_random_fighter_is_always_playable(key):
    for seed in range(50):
        sheet = written(random_fighter(Random(seed)).sheet(game_named(key)))
        match = play(f"!match {key}\n{entry_line('fighter', 'Ana', sheet)}\n!fighter Bo\n!start", "by fighter")
        assert match.state.running
