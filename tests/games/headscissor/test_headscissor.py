"""Rules that the shared examples leave out."""

from ringside.control.view import exported
from ringside.engine.match.script import write_script
from ringside.engine.model.rolls import DECK
from tests.support import HEADSCISSOR, answer, expect, log_text, play, refuse

START, TABLE = HEADSCISSOR.format(""), HEADSCISSOR.format("base=table")
PICKS = "Ana: !strike 7 card=KS\nBo: !strike 1 card=2S\n"


def test_the_app_deals_a_whole_deck_before_it_repeats_a_card():
    match = play(START + "Ana: !calm\nBo: !calm\n" * 27, "by fighter")
    cards = [roll.word for step in match.history.steps for roll in step.rolls if roll.kind == "card"]
    assert sorted(cards[:52]) == sorted(DECK) and len(cards) == 54


def test_speed_and_damage_are_explained_as_the_houses():
    log = log_text(play(START + PICKS))
    assert "House: Ana SPD 10 + card 13 − cost 7 = 16 · Bo SPD 10 + card 2 − cost 1 = 11" in log
    assert "House: power 7 + ATK 10 ÷ 4 − (DEF 10 + card 2) ÷ 6 = 7" in log


def test_moves_go_by_the_names_on_the_sheet():
    match = play(START.replace("tol=60", 'tol=60 strike7="Rose Thorn"') + PICKS)
    assert "Ana lands Rose Thorn." in log_text(match)
    assert "Rose Thorn" in [offer.title for offer in match.game.presentation.menu(match.state, 0).offers]


def test_a_sexual_special_ends_after_its_sixth_tick():
    take = "!set @Bo hp 39\nAna: !strike 7 card=2S\nBo: !strike 1 card=KH\nAna: !sexspecial damage=2\n"
    keep = "Bo: !dice breakout=1\nAna: !keep breakout=2 damage=2 linger=1\n"
    play(START + take + keep * 4 + "#= Bo.held_by=Ana\n" + keep + "#= Bo.held_by=- Bo.tol=106")


def test_the_hold_says_what_the_next_tick_does_to_both():
    match = play(START + "Ana: !sexual 2 card=KS damage=5 passive=1 own=2\nBo: !strike 1 card=2S\n!set @Ana ticks 2")
    assert (
        match.game.presentation.menu(match.state, 0).detail.template
        == "Turn 3 of the hold would cost {1} 2d8 + 1d6 TOL, and {0} 1d4 + 2d8 TOL."
    )


def test_releasing_takes_no_turn():
    match = play(START + "Ana: !sexual 1 card=KS damage=5 passive=1\nBo: !strike 1 card=2S\n!release\n#= Bo.tol=115")
    assert match.state.round == 2


def test_two_disqualifications_at_once_are_a_draw():
    script = (
        "!set @Ana caught 2\n!set @Bo caught 2\nAna: !gouge card=2S parity=2 referee=1\n"
        "Bo: !gouge card=3S parity=2 referee=1\n"
    )
    play(HEADSCISSOR.format("referee=on") + script + "#= over=true winners=- method=draw")


def test_without_sexual_moves():
    match = play(HEADSCISSOR.format("sexual=off") + "Ana: !groin card=KS\nBo: !strike 1 card=2S\n#= Bo.hp=77 Bo.tol=-")
    for line in ("Ana: !sexual 1", "Ana: !calm"):
        refuse(match, line, "no sexual moves")
    assert not any("Sexual" in title for title in match.game.presentation.menu(match.state, 0).groups)


def test_a_sheet_must_be_playable():
    play(
        "!match headscissor\n!fighter Ana submissions=3 chokes=3\n#= refused both\n"
        "!fighter Ana dirty=groin,gouge,headbutt\n#= refused at most two dirty moves"
    )
    play(START + "Ana: !headbutt\n#= refused not on Ana's sheet")


def test_at_the_table_one_question_settles_an_exchange_with_the_house_as_default():
    match = play(TABLE + PICKS, "by fighter")
    assert [(each.label, each.default) for each in match.wait.due] == [("lands", "Ana"), ("harm", "house")]
    answer(match, [(request, None) for request in match.wait.due])
    expect(match, "Bo.hp=73")


def test_at_the_table_the_gm_decides_offer_damage_and_hold():
    script = """!set @Bo hp 30
        Ana: !strike 7 card=2S
        Bo: !strike 1 card=KH offer=nobody lands=Bo harm=11
        #= Ana.hp=69 Bo.hp=30
        Ana: !grapple 3 card=2S
        Bo: !strike 1 card=KS offer=- lands=Ana harm=0
        #= Bo.held_by=Ana Bo.hp=30
        Bo: !dice escape=1
        Ana: !keep escapedie=d20 outcome=held harm=9
        #= Bo.held_by=Ana Bo.hp=21
        Bo: !dice escape=1
        Ana: !keep escapedie=d8 outcome=submits harm=house
        #= winners=Ana method=submission"""
    assert "House" not in log_text(play(TABLE + script))


def test_a_script_for_the_room_stops_before_unrevealed_cards():
    match = play(START + PICKS + "Ana: !groin card=QD")
    assert "QD" in write_script(match)
    assert write_script(exported(match)) == write_script(play(START + PICKS))
