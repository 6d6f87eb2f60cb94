"""Win chances against reference values, and against playouts."""

import json
from pathlib import Path
from random import Random

import pytest
from pytest import approx

from ringside.analysis.balance import search, title_of
from ringside.analysis.forecast import at_a_glance, batches, counted, forecast
from ringside.analysis.forecast_wording import accuracy, basis
from ringside.analysis.jobs import playouts
from ringside.analysis.lookahead import hints
from ringside.analysis.players import player_for
from ringside.analysis.playouts import Tally
from ringside.cli.main import main
from ringside.control.opening import open_match_or_script
from ringside.control.view import view_for
from ringside.control.viewers import ROOM
from ringside.engine.consent.limits import Limits
from ringside.games import KEYS
from tests.random_play import any_match, random_steps
from tests.support import BONDAGE, HEADSCISSOR, RASSLE, TRIO, play, whole_graph

DUEL = "!match bondage\n!fighter Ana {}\n!fighter Bo\n!start\n"
RANKED = "!match rassle\n!fighter Ana hpranks=4 initiative=9\n!fighter Bo pleasureranks=4 initiative=4\n!start"


def odds_json(script, tmp_path, capsys, *flags):
    (path := tmp_path / "match.txt").write_text(script)
    assert main(["odds", str(path), "--json", *flags]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize(
    ("keys", "wanted"), [("hp=10", 0.698334), ("traits=plus1", 0.730371), ("traits=regen", 0.756306)]
)
def test_reference_values(keys, wanted, tmp_path, capsys):
    said = odds_json(DUEL.format(keys), tmp_path, capsys)
    assert (said["win"]["Ana"], said["exact"], said["margin"]) == (approx(wanted, abs=1e-6), True, 0)


@pytest.mark.parametrize(
    ("script", "wanted"),
    [
        (RASSLE.format(""), 0.53),
        (RASSLE.format("") + "!set @Ana hp 70", 0.34),
        (RASSLE.format("") + "!set @Ana hp 60\n!set @Bo pleasure 40", 0.81),
        (RANKED, 0.48),
    ],
)
def test_a_singles_match_is_near_an_independent_strong_player(script, wanted, tmp_path, capsys):
    said = odds_json(script, tmp_path, capsys)
    assert said["win"]["Ana"] == approx(wanted, abs=0.05) and not said["exact"] and said["margin"] > 0
    assert set(said) == {"win", "exact", "margin", "matches", "stalled"}


def test_playouts_are_counted_when_asked_for_and_repeat_with_a_seed(tmp_path, capsys):
    first, second = (odds_json(RASSLE.format(""), tmp_path, capsys, "--matches", "60", "--seed", "3") for _ in range(2))
    assert first == second and first["matches"] == 60 and first["margin"] > 0.1


@pytest.mark.parametrize("script", [DUEL.format("hp=10"), BONDAGE.format("") + "!set @Cy hp 5"])
def test_playouts_agree_with_the_exact_chance(script):
    match = play(script)
    exact = forecast(match.game, match.state, Limits(), 1)
    played = counted(sum(batches(match.game, match.state, Limits(), 1, 1000), Tally()), len(exact.chances))
    assert exact.exact and played.chances[0] == approx(exact.chances[0], abs=played.margin * 1.5)


@pytest.mark.parametrize("script", [HEADSCISSOR.format(""), RASSLE.format("pin=3 tko=on") + "!limit sexual"])
def test_playouts_agree_with_the_estimate(script):
    match = play(script)
    glance = at_a_glance(match.game, match.state, match.limits)
    played = forecast(match.game, match.state, match.limits, 1, 400)
    assert glance.chances[0] == approx(played.chances[0], abs=2 * glance.margin + played.margin)


def test_the_balance_pages_playouts_mostly_end_by_knockout_as_strong_play_does():
    match, tally = play(RASSLE.format("")), Tally()
    for batch in playouts(match.game, match.state, Limits(), for_endings=True, seed=1):
        tally += batch
        if tally.matches >= 60:
            break
    assert sum(times for (_, method), times in tally.ways.items() if method == "knockout") > 0.85 * tally.matches


def test_the_chance_shown_is_that_after_the_move_which_the_tactics_would_make():
    match = play(RASSLE.format("") + "!set @Ana hp 60\n!set @Bo pleasure 40")
    (hint,) = filter(None, hints(match.game, match.state, Limits()))
    (likeliest, *_) = player_for(match.game, match.state, Limits()).plans(match.state, 0)
    after = next(each.chance for each in hint.options if each.plan == likeliest)
    assert at_a_glance(match.game, match.state, Limits()).chances == approx((after, 1 - after))


def test_a_fighter_who_cannot_be_revived_has_no_chance():
    match = play(TRIO.format("") + "!set @Cy hp 0\n!set @Bo hp 50")
    singles = play(RASSLE.format("") + "!set @Bo hp 50")
    three, two = (at_a_glance(each.game, each.state, Limits()).chances for each in (match, singles))
    assert three == approx((*two, 0))


def test_no_secret_reaches_the_forecast():
    def seen(secrets):
        match = play(HEADSCISSOR.format("") + secrets)
        return forecast(match.game, match.state, Limits(), 1, 30), whole_graph(match)

    assert seen("Ana: !strike 7 card=KS\nBo: !draw card=2H") == seen("Ana: !calm card=2D\nBo: !draw card=QC")


def test_a_match_that_cannot_end_gets_no_estimate_and_is_a_win_for_nobody():
    match = play(RASSLE.format("") + "!limit strikes, sexual, throw, grab, damage")
    found = forecast(match.game, match.state, match.limits, 1, 3)
    assert (found.chances, found.stalled) == ((0, 0), 3) and "3 stalled" in basis(match.game, found)
    assert at_a_glance(match.game, match.state, match.limits) is None


def test_a_free_for_all_does_not_stall_and_claims_no_close_figure():
    match = play(TRIO.format(""))
    assert forecast(match.game, match.state, Limits(), 1, 8).stalled <= 1
    assert forecast(match.game, match.state, Limits(), 1).margin >= 0.1


def test_a_margin_is_never_rounded_down():
    tally = Tally(stalled=0)
    tally.wins[0], tally.lengths[1] = 450, 900
    assert accuracy(counted(tally, 2)) == "±4"


@pytest.mark.parametrize("key", KEYS)
def test_the_graph_of_any_match_is_whole(key):
    for seed in range(3):
        match = any_match(key, source := Random(seed))
        for _ in random_steps(match, source, 40):
            pass
        graph = whole_graph(view_for(match, ROOM))
        for chances, state in zip(graph, match.history.states[1 : match.history.cursor + 1], strict=True):
            assert len(chances) == (len(state.fighters) if state.round else 0)
            assert all(0 <= each <= 1 for each in chances)


def test_the_search_evens_an_uneven_duel():
    match = play(DUEL.format("hp=5").replace("!start", ""))
    *_, found = search(match.game, match.state, Limits(), 0.5)
    assert found.closest[0].chance == approx(0.5)
    assert title_of(match.game, match.state, found.closest[0]) in ("Ana: Starting HP 8", "Bo: Starting HP 5")


def test_no_chance_from_a_version_1_save_is_kept():
    saves = list((Path(__file__).parents[1] / "saves/1/data/matches").iterdir())
    assert any(b'"chances"' in path.read_bytes() for path in saves)
    for path in saves:
        history = open_match_or_script(path, Random(1)).history
        revised = [step for revision in history.amended + history.unamended for step in revision.steps]
        assert not any(step.chances for step in history.steps + revised)
