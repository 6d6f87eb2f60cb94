"""Hints, and the review of a match."""

from random import Random

import pytest
from pytest import approx

from ringside import games
from ringside.analysis import review_wording
from ringside.analysis.lookahead import hints
from ringside.analysis.move_wording import plan_title
from ringside.analysis.review import review
from ringside.control.view import view_for
from ringside.control.viewers import EXPORT, ROOM
from ringside.games import KEYS
from tests.random_play import any_match, random_steps
from tests.support import BONDAGE, HEADSCISSOR, RASSLE, SECURED, TRIO, play, whole_graph

BLUNDER = RASSLE.format("") + (
    "!set @Ana hp 12\n!set @Bo hp 2\nAna: !end\nBo: !punch chance=hit damage=12\n"
)  # fmt: skip


def said(match, found):
    return " ".join(line for side in found.sides for line in review_wording.in_lines(match.state, side))


def hinted(script):
    match = play(script)
    view = view_for(match, ROOM)
    found = filter(None, hints(view.game, view.state, view.limit_filter.limits))
    state = view.game.rules.unseen(view.state)
    return [{plan_title(view.game, state, each.plan): each.chance for each in hint.options} for hint in found]


def test_a_hint_takes_a_sure_knockout():
    (options,) = hinted(RASSLE.format("") + SECURED + "!set @Bo hp 2")
    assert options["Damage"] == approx(1) and list(options.values()) == sorted(options.values(), reverse=True)
    assert options["Caress"] < 1


def test_a_hint_names_its_target_and_keeps_within_the_limits():
    (options,) = hinted(TRIO.format("") + "!limit sexual, grab")
    assert {"Punch (Bo)", "Punch (Cy)"} <= set(options)
    assert not any(word in title for title in options for word in ("Caress", "Trap", "Tease", "Grab"))


def test_a_hint_for_a_solved_battle_is_exact_and_plans_for_each_team():
    red, blue = hinted(BONDAGE.format(""))
    assert len(red) == len(blue) == 4 and max(red.values()) == approx(0.5, abs=1e-4)
    assert "Ana → Cy, Bo → Di" in red


def test_a_hint_sees_no_secret():
    def seen(secrets):
        return hinted(HEADSCISSOR.format("") + secrets)

    assert seen("Ana: !strike 7 card=KS\nBo: !draw card=2H") == seen("Ana: !calm card=2D\nBo: !draw card=QC")


def test_a_review_names_the_slip_and_tells_choice_from_luck():
    match = play(BLUNDER)
    ana, bo = review(view_for(match, ROOM)).sides
    assert ana.worst.title == "End turn" and ana.worst.cost > 0.2 and ana.choice == approx(-bo.gift)
    assert ana.luck < -0.1 and ana.luck == approx(-bo.luck) and ana.ruling == approx(-bo.ruling) != 0
    assert review_wording.worst_slip(match.state, ana.worst).startswith("In round 1 Ana chose End turn, which cost")


def test_ending_a_spent_turn_is_nobodys_best_move():
    match = play(RASSLE.format("") + "!set @Ana hp 5\n!set @Bo hp 5\n!set @Ana pleasure 48\n!set @Ana actions 0\n!end")
    assert [side.best for side in review(view_for(match, ROOM)).sides] == [None, None]


def test_a_review_judges_revealed_picks_and_never_a_hidden_one():
    def reviewed(last, viewer=ROOM):
        turn = "Ana: !calm card=KS\nBo: !strike 1 card=2H\n"
        swings = review(view_for(play(HEADSCISSOR.format("") + turn + last), viewer)).swings
        return [(each.after, [(one.title, one.cost) for one in each.decisions]) for each in swings]

    assert reviewed("Ana: !strike 7 card=QS") == reviewed("Ana: !sexual 1 card=3D") == reviewed("", EXPORT)
    (calm, cost), (strike, _) = reviewed("")[-1][1]
    assert (calm, strike) == ("Calm", "Strike 1") and cost > 0


def test_a_plan_that_is_revealed_and_then_rolled_is_one_swing():
    picks = "Ana: !plan @Cy\nBo: !plan @Cy\nCy: !plan @Ana\nDi: !plan @Bo\n!reveal\n"
    match = play(BONDAGE.format("") + picks + "!resolve", "by fighter")
    (swing,) = review(view_for(match, ROOM)).swings
    assert [each.title for each in swing.decisions] == ["Ana → Cy, Bo → Cy", "Cy → Ana, Di → Bo"]


def test_a_discreet_review_has_no_sexual_word():
    match = play(RASSLE.format("") + "!set @Ana hp 5\n!set @Bo hp 2\n!tease chance=hit damage=2")
    found = review(view_for(match, ROOM))
    assert "Tease" in said(match, found)
    with games.discreetly(True):
        assert "Tease" not in said(match, found)


@pytest.mark.parametrize("key", KEYS)
def test_the_causes_add_up_to_the_whole_change_in_any_match(key):
    for seed in range(3):
        match = any_match(key, source := Random(seed))
        for _ in random_steps(match, source, 14):
            pass
        view = view_for(match, ROOM)
        found, graph = review(view), [each for each in whole_graph(view) if each]
        for side in found.sides:
            if graph and (seat := side.seats[0]) < len(graph[0]):
                assert side.choice <= 0
                assert side.choice + side.gift + side.luck + side.ruling == approx(
                    graph[-1][seat] - graph[0][seat], abs=0.05
                )
        assert said(match, found)


def test_the_review_puts_no_price_on_an_x_card():
    found = review(view_for(play(RASSLE.format("") + SECURED + "!xcard\n!resume\n!forfeit @Bo"), ROOM))
    assert "grab" in [swing.verb for swing in found.swings] and "xcard" not in [swing.verb for swing in found.swings]
