"""Exact odds against icepool, forecasts against reference values, and the tactics against the rules."""

import json
from random import Random

import icepool
import pytest
from icepool import d
from pytest import approx

from ringside.analysis.actions import menu_odds
from ringside.analysis.balance import search
from ringside.analysis.forecast import batches, estimate, forecast, sparring_move
from ringside.analysis.playouts import Tally
from ringside.cli.main import main
from ringside.control.referee import Referee
from ringside.dice.pool import Pool
from ringside.engine.consent.limits import Limits
from ringside.engine.consent.topics import SUGGESTED
from ringside.engine.model.command import Command
from ringside.games import KEYS
from ringside.games.bondage.analysis.tactics import prospects
from ringside.storage.matches.validation import check_state
from tests.opponents import only_punching, share_won
from tests.random_play import any_match
from tests.support import BONDAGE, HEADSCISSOR, RASSLE, SECURED, answer, enter, play

DUEL = "!match bondage\n!fighter Ana {}\n!fighter Bo\n!start\n"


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
    assert "avg 9.0 · own 11.7" in found.brief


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


@pytest.mark.parametrize(
    ("keys", "wanted"), [("hp=10", 0.698334), ("traits=plus1", 0.730371), ("traits=regen", 0.756306)]
)
def test_reference_values(keys, wanted, tmp_path, capsys):
    (path := tmp_path / "duel.txt").write_text(DUEL.format(keys))
    assert main(["odds", str(path), "--json"]) == 0
    said = json.loads(capsys.readouterr().out)
    assert (said["win"]["Ana"], said["exact"], said["margin"]) == (approx(wanted, abs=1e-6), True, 0)


def test_playouts_agree_with_the_exact_chance_and_repeat_with_a_seed():
    match = play(DUEL.format("hp=10"))
    first, second = (estimate(sum(batches(match.game, match.state, Limits(), 1, 2000), Tally()), 2) for _ in range(2))
    assert (
        first == second
        and first.chances[0] == approx(0.698334, abs=first.margin * 1.5)
        and 0.015 < first.margin < 0.025
    )


def test_no_secret_reaches_the_odds():
    def seen(secrets):
        match = play(HEADSCISSOR.format("") + secrets)
        return menu_odds(match.game, match.state, Limits()), forecast(match.game, match.state, Limits(), 1, 30)

    assert seen("Ana: !strike 7 card=KS\nBo: !draw card=2H") == seen("Ana: !calm card=2D\nBo: !draw card=QC")


def test_a_stalled_playout_is_a_win_for_nobody():
    match = play(RASSLE.format("") + "!limit strikes, sexual, throw, grab, damage")
    found = forecast(match.game, match.state, match.limits, 1, 3)
    assert (found.chances, found.stalled) == ((0, 0), 3)


def test_the_tactics_beat_a_puncher():
    assert share_won(RASSLE, only_punching, 400) >= 0.95


@pytest.mark.parametrize("key", KEYS)
def test_a_sparring_partner_makes_only_legal_moves_within_the_limits(key):
    for seed in range(25):
        match = any_match(key, source := Random(seed))
        Referee(match).add_limits(source.sample([tag for tags in SUGGESTED.values() for tag in tags], 3))
        enter(
            match,
            *(
                Command("set", target=each.seat, words=("sparring",)).spelled(match.state)
                for each in match.state.fighters
            ),
            "!start",
        )
        for _ in range(150):
            while match.wait:
                answer(match, [(request, None) for request in match.wait.due])
            if not (command := sparring_move(match.game, match.state, match.limits, source)):
                break
            enter(match, command.spelled(match.state))
            check_state(match.game, match.state)
        assert match.state.round


def test_the_search_evens_an_uneven_duel():
    match = play(DUEL.format("hp=5").replace("!start", ""))
    *_, found = search(match.game, match.state, Limits(), 0.5)
    assert found.closest[0].chance == approx(0.5) and found.closest[0].title in (
        "Ana: Starting HP 8",
        "Bo: Starting HP 5",
    )
