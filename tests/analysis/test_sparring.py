"""The tactics and the sparring partner."""

from collections import Counter
from random import Random

import pytest

from ringside.analysis.sparring import Level, partner_move
from ringside.control.referee import Referee
from ringside.engine.consent.limits import Limits
from ringside.engine.consent.topics import SUGGESTED
from ringside.engine.model.command import Command
from ringside.games import KEYS
from ringside.games.bondage.analysis import solving
from ringside.storage.matches.validation import check_state
from tests.opponents import at_level, only_punching, share_won
from tests.random_play import any_match
from tests.support import BONDAGE, HEADSCISSOR, RASSLE, answer, enter, play, sparring_move, tactics_for


def test_the_tactics_beat_a_puncher():
    assert share_won(RASSLE, only_punching, 60) >= 0.9


def test_the_easy_level_loses_to_the_strong():
    assert share_won(RASSLE, at_level(Level.EASY), 40) >= 0.8


@pytest.mark.parametrize("key", KEYS)
def test_a_sparring_partner_makes_only_legal_moves_within_the_limits(key):
    for seed in range(18):
        match = any_match(key, source := Random(seed))
        Referee(match).add_limits(source.sample([tag for tags in SUGGESTED.values() for tag in tags], 3))
        seats = range(len(match.state.fighters))
        enter(
            match, *(Command("set", target=seat, words=("sparring",)).spelled(match.state) for seat in seats), "!start"
        )
        for _ in range(100):
            while match.wait:
                answer(match, [(request, None) for request in match.wait.due])
            if not (command := sparring_move(match.game, match.state, match.limits, source, list(Level)[seed % 3])):
                break
            enter(match, command.spelled(match.state))
            check_state(match.game, match.state)
        assert match.state.round


def moves_over_seeds(script, seat, level=Level.STRONG):
    match = play(script)
    return [partner_move(match.game, match.state, seat, Limits(), Random(seed), level) for seed in range(60)]


@pytest.mark.parametrize("level", Level)
def test_a_partner_sees_its_own_card_and_no_other_secret(level):
    def moves(own, others):
        return moves_over_seeds(HEADSCISSOR.format("") + f"Bo: !draw card={own}\nAna: !{others}", 1, level)

    assert moves("7D", "strike 1 card=KS") == moves("7D", "calm card=2H")
    assert moves("AD", "draw card=5H") != moves("KD", "draw card=5H")


def test_headscissor_picks_are_mixed():
    script = HEADSCISSOR.format("") + "Bo: !draw card={}D"
    assert any(len(set(moves_over_seeds(script.format(rank), 1))) > 1 for rank in "3579J")


def mixed_battle():
    key, solved = max(solving.known().items(), key=lambda each: sorted((0, *each[1].shares))[-2])
    hp = [fighter.split(".")[0] for team in key.split("|") for fighter in team.split()]
    names = ("Ana", "Bo", "Cy", "Di")
    return BONDAGE.format("") + "".join(
        f"!set @{name} hp {each}\n" for name, each in zip(names, hp, strict=True)
    ), solved


def test_teammates_mix_whole_plans_as_the_solution_says():
    script, solved = mixed_battle()
    duel = play(script).state
    plans = Counter(zip(moves_over_seeds(script, 0), moves_over_seeds(script, 1), strict=True))
    wanted = dict(zip(solving.plans_of(*solving.teams_of(duel, 0)), solved.shares, strict=True))
    assert len(plans) > 1 and all(abs(plans[plan] / 60 - share) < 0.2 for plan, share in wanted.items())
    assert all(wanted[plan] for plan in plans)


def test_teammates_in_a_playout_follow_one_plan():
    script, solved = mixed_battle()
    match = play(script)
    tactics = tactics_for(match.game, match.state, Limits(), Random(1))
    wanted = dict(zip(solving.plans_of(*solving.teams_of(match.state, 0)), solved.shares, strict=True))
    assert all(wanted[tactics(match.state, 0), tactics(match.state, 1)] for _ in range(60))
