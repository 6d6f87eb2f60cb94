"""What a sheet brings to a match: custom dirty moves, needed features and signature names."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ringside.engine.commands.common_verbs.lineup import entry_line
from ringside.engine.match.script import write_script
from ringside.engine.model.fields import updated, written
from ringside.errors import Malformed
from ringside.games import KEYS, game_named
from ringside.games.headscissor.rules.dirty_moves import OFFICIAL, Custom, DirtyMove
from ringside.storage.roster.fighter import random_fighter
from tests.support import RASSLE, enter, expect, limit_filter_of, log_text, play, refuse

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
    assert [move.advice for move in OFFICIAL.values()] == ["", "", ""]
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


def test_a_custom_move_rolls_its_dice_and_scales_with_lost_tol():
    script = with_custom("Knee lift cost=0 hp=1d6 pereighth=3 tol=-1d4 ownspd=1d4") + "!set @Bo tol 29\n"
    dice = "dirtyhp=5 dirtytol=4 dirtyownspd=2"
    refuse(play(script), "Ana: !dirty 1 card=KS dirtyhp=7", "1d6")
    match = play(script + f"Ana: !dirty 1 card=KS {dice}\nBo: !strike 7 card=2S regain=1")
    expect(match, "Bo.hp=69 Bo.tol=26")
    assert match.state.fighters[0].slowed == 2 and "2 full eighths · 5 + 3 × 2 = 11 HP" in log_text(match)


def test_the_groin_shot_is_a_move_that_anyone_could_build():
    script = with_custom(CUSTOM.write(OFFICIAL["groin"])) + "!set @Bo tol 9\n"
    expect(play(script + "Ana: !dirty 1 card=KS\nBo: !strike 7 card=2S regain=1"), "Bo.hp=65 Bo.tol=30")


@pytest.mark.parametrize(
    "keys", ["hp=-1d6", "hp=-2", "hp=half", "hp=7d4", "hp=1d100", "tol=100", "tol=--3", "spd=lots"]
)
def test_an_impossible_amount_is_refused(keys):
    with pytest.raises(Malformed, match="like 1d6"):
        CUSTOM.read(f"Bite cost=1 {keys}")


def test_a_move_says_in_words_what_heals_and_what_harms():
    assert CUSTOM.read("Bite cost=1 tol=-1d6 owntol=4").description == (
        "Always: the target loses 1d6 TOL; the user regains 4 TOL."
    )


def wrestling(keys):
    return RASSLE.format("").replace("Ana ", f"Ana {keys} ")


def titles(match, seat=0):
    return [each.title for each in limit_filter_of(match).menu(seat).offers]


def test_each_of_an_actions_names_has_a_tile_and_can_be_ruled_out_alone():
    match = play(wrestling('kickname="Big boot|Heel hook | Dropkick"') + "!kick as=3 chance=99")
    assert {"Big boot", "Heel hook", "Dropkick"} <= set(titles(match)) and "Dropkick: Ana" in log_text(match)
    refuse(match, "!kick as=4", "up to 3")
    enter(match, "!limit boots")
    refuse(match, "!kick as=1", "“Big boot” is ruled out")
    enter(match, "!kick chance=99")
    assert "Big boot" not in titles(match) and "Heel hook: Ana" in log_text(match)
    assert log_text(play(write_script(match))) == log_text(match)


def test_a_way_out_loses_a_name_that_a_limit_stops_and_stays_open():
    match = play(wrestling('hpescapename="Bite free"') + "!end\n!grab chance=1 damage=2\n!end\n!limit biting, escape")
    assert "Escape" in titles(match) and "Bite free" not in titles(match)
    enter(match, "!hpescape chance=1")
    expect(match, "Ana.held_by=-")
    assert "Bite" not in log_text(match)


def test_a_description_shows_on_its_tile_and_makes_a_limit_doubtful():
    match = play(wrestling('grababout="Both hands round the throat."'))
    assert any("round the throat" in each.help for each in limit_filter_of(match).menu(0).offers)
    enter(match, "!limit choking")
    refuse(match, "!grab", "until the table allows it")
    match = play(with_custom("Nip cost=1 about=A quick one.", other='strike1about="A stiff jab."'))
    assert [each.description for each in limit_filter_of(match).every_move() if each.description] == [
        "A quick one.",
        "A stiff jab.",
    ]
