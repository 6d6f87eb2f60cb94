"""Each move's exact odds, against icepool."""

import icepool
import pytest
from icepool import d
from pytest import approx

from ringside.analysis.actions import menu_odds, seat_odds
from ringside.dice.pool import Pool
from ringside.engine.consent.limits import Limits
from ringside.engine.model.command import Command
from ringside.engine.model.rolls import DECK
from ringside.games.bondage.analysis.prospects import prospects
from tests.support import BONDAGE, HEADSCISSOR, RASSLE, SECURED, TRIO, play


def odds(script, line):
    match = play(script)
    return next(
        each
        for command, each in menu_odds(match.game, match.state, Limits()).items()
        if command.spelled(match.state) == line
    )


def chance(die):
    return approx(float(die.probability(True)))


@pytest.mark.parametrize("pool", [(1, 6), (2, 3), (3, 8), (7, 20)])
def test_the_ways_of_a_pool(pool):
    assert Pool(*pool).ways() == dict((pool[0] @ d(pool[1])).items())


def test_an_attack():
    found, damage = odds(RASSLE.format("") + "!set @Bo hp 9", "Ana: !punch @Bo"), (d(100) <= 60).if_else(2 @ d(6), 0)
    assert (found.lands, found.critical, found.finishes) == (
        chance(damage > 0),
        chance(damage == 12),
        chance(damage >= 9),
    )
    assert found.target == {"HP": approx(-float(damage.mean()))} and not found.user


def test_a_combination_with_its_risk_to_the_user():
    script = RASSLE.format("climaxes=1") + SECURED + "!strip\n!set @Ana pleasure 46\n!set @Bo pleasure 42"
    found = odds(script, "Ana: !sex @Bo")
    assert (found.finishes, found.backfires) == (chance(2 @ d(6) >= 8), chance(d(6) >= 4))
    assert found.user == {"Pleasure": approx(float(d(6).clip(0, 4).mean()))}


def test_a_two_way_move_costs_its_user_more_than_its_target():
    found = odds(HEADSCISSOR.format("").replace("tol=60", "tol=120"), "Ana: !sexual 2")
    own = icepool.map(lambda dealt, cost: cost * (1 + (dealt == 2)), 2 @ d(8), 2 @ d(8) + d(4))
    assert (found.target, found.user) == ({"TOL": approx(-9)}, {"TOL": approx(-float(own.mean()))})
    assert "9.0 on average · costs you 11.7" in found.brief


def test_keeping_a_hold():
    script = HEADSCISSOR.format("") + "Ana: !sexual 1 card=KS damage=5 passive=1\nBo: !strike 7 card=2H\n!set @Bo tol 4"
    found, kept = odds(script, "Ana: !keep"), d(12) > d(12)
    assert (found.lands, found.finishes) == (chance(kept), chance(kept & (d(8) >= 4)))


def test_a_pick_lands_as_often_as_two_cards_from_one_deck_allow():
    cards = icepool.Die({(own, other): 4 - (own == other) for own in range(1, 14) for other in range(1, 14)})
    costs = icepool.Die([1, 3, 5, 7] * 2 + [3] * 4 + [4, 5, 5])
    faster = icepool.map(lambda pair, cost: pair[0] - 7 > pair[1] - cost, cards, costs, star=False)
    assert odds(HEADSCISSOR.format(""), "Ana: !strike 7").lands == chance(faster)


def test_a_plans_prospects():
    found = prospects(play(BONDAGE.format("")).state, {0: 2, 1: 2, 2: 0, 3: 1})
    dealt = d(10).map(lambda face: {5: 1, 6: 1, 7: 1, 8: 2, 9: 2, 10: 3}.get(face, 0))
    assert (found[0].hits, found[2].hits, found[3].hits) == (chance(d(10) >= 5), chance(d(10) >= 7), chance(d(10) >= 2))
    assert found[0].loses == approx(float((d(10) - 2).map(lambda r: 2 if r == 8 else int(r >= 5)).mean()) + 0.1)
    assert found[2].restrained == chance(2 @ dealt + (d(10) <= 3) >= 3)


def test_a_picks_odds_follow_the_pickers_own_card_and_no_other():
    def lands(own, other):
        match = play(HEADSCISSOR.format("") + f"Ana: !draw card={own}\nBo: !draw card={other}")
        found = seat_odds(match.game, match.state, Limits(), 0)
        assert {command.actor for command in found} == {0} and all(each.by_card for each in found.values())
        return found[Command("strike", 0, words=("1",))].lands

    cards = icepool.Die({rank: 4 - (rank == 6) for rank in range(1, 14)})
    costs = icepool.Die([1, 3, 5, 7] * 2 + [3] * 4 + [4, 5, 5])
    assert lands("6H", "KS") == lands("6H", "2D") == chance(cards - costs < 6 - 1)
    assert lands("JH", "KS") > lands("6H", "KS") + 0.25


def test_odds_are_marked_house_where_the_gm_will_rule():
    ours, theirs = (odds(HEADSCISSOR.format(f"base={base}"), "Ana: !strike 7") for base in ("house", "table"))
    assert all("House" in text for text in (theirs.brief, theirs.briefest, theirs.in_full))
    assert "House" not in ours.brief + ours.briefest + ours.in_full


def test_each_target_has_its_own_odds():
    script = TRIO.format("") + "!set @Cy hp 2"
    assert (odds(script, "Ana: !punch @Bo").finishes, odds(script, "Ana: !punch @Cy").finishes) == (0, approx(0.6))


def test_a_bondage_attack_alone():
    position = icepool.Die([3, 0, 0, -2])
    found = odds(BONDAGE.format(""), "Ana: !plan @Cy")
    assert (found.lands, found.finishes) == (chance(d(10) + position >= 5), chance(d(10) + position >= 13))


def test_no_secret_reaches_the_odds():
    def seen(secrets):
        match = play(HEADSCISSOR.format("") + secrets)
        return menu_odds(match.game, match.state, Limits())

    assert seen("Ana: !strike 7 card=KS\nBo: !draw card=2H") == seen("Ana: !calm card=2D\nBo: !draw card=QC")


def test_the_last_two_cards_of_a_deck_are_counted_once_both_are_drawn():
    cards = [card for card in DECK if card not in ("KS", "2H")]
    turns = [f"Ana: !calm card={a}\nBo: !calm card={b}\n" for a, b in zip(cards[::2], cards[1::2], strict=True)]
    match = play(HEADSCISSOR.format("") + "".join(turns) + "Ana: !draw card=KS\nBo: !draw card=2H", "by fighter")
    assert seat_odds(match.game, match.state, Limits(), 0)[Command("strike", 0, words=("7",))].lands == approx(1)
