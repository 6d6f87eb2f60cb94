"""One test for every game: random matches, with the engine's promises checked at each step."""

from copy import copy
from random import Random

import pytest

from ringside.control.scripts import play_script
from ringside.control.striking import last_move
from ringside.control.view import exported
from ringside.engine.consent.secrecy import is_reveal
from ringside.engine.consent.topics import SUGGESTED
from ringside.engine.match.anonymising import anonymised
from ringside.engine.match.script import write_script
from ringside.engine.model.history import History
from ringside.engine.presentation.log import as_text
from ringside.errors import RingsideError
from ringside.games import discreetly, game_named
from ringside.reports.summary import summarise
from ringside.storage.matches.match_file import MatchEncoder, open_match
from ringside.storage.matches.validation import check_match
from tests.every_game import KEYS, with_standoff  # noqa: F401 - a fixture
from tests.random_play import any_gm_line, any_match, any_move
from tests.support import answer, enter, limit_filter_of, refuse

pytestmark = pytest.mark.usefixtures("with_standoff")
BATCHES, MATCHES, MOST_COMMANDS = 4, 50, 40


def resolves(match, line):
    """Whether a line is taken, on a copy of the present moment."""
    trial = copy(match)
    trial.history = History(match.state)
    try:
        enter(trial, line)
    except RingsideError:
        assert trial.state is match.state and not trial.history.steps and not trial.pending
        return False
    return True


def check_menu(match, rng):
    """Give the commands on offer, having checked that they and no others are taken."""
    game, state = match.game, match.state
    offered = set()
    for seat in game.rules.to_act(state):
        for offer in limit_filter_of(match).menu(seat).offers:
            for command in offer.choices.values():
                assert resolves(match, command.spelled(state)) == (not offer.reason), (command, offer.reason)
            offered.update(() if offer.reason else offer.choices.values())
        legal = limit_filter_of(match).moves(seat)
        assert all(resolves(match, command.spelled(state)) for command in legal)
        assert {command for command in offered if command.actor == seat} <= set(legal)
    for _ in range(4):
        command = any_move(match, rng)
        # Beyond the menus of those due, there is only the draw, a changed pick, and a move that ends another's turn.
        beyond = game.info.verbs[command.verb].secret or game.rules.implied(state, command)
        if command not in offered and not beyond:
            refuse(match, command.spelled(state))
    return sorted(offered, key=repr) or [game.rules.way_on(state)]


def check_saved(match, encoder, path):
    path.write_bytes(encoder.snapshot()())
    twin = open_match(path)
    assert (twin.history.steps, twin.history.cursor, twin.state) == (
        match.history.steps,
        match.history.cursor,
        match.state,
    )
    assert (twin.pending, twin.wait, twin.limits) == (match.pending, match.wait, match.limits)


def do(match, line, rng, saved):
    before, cursor = match.state.draft(), match.history.cursor
    enter(match, line)
    while match.wait:
        saved()
        request = rng.choice(match.wait.due)
        typed = rng.choice([request.throw(rng), *request.shortcuts])
        answer(match, [(request, rng.choice((None, typed)))])
    after = match.state.draft()
    assert match.history.cursor > cursor
    enter(match, "!undo")
    if any(is_reveal(match.game, step.events) for step in match.history.steps[match.history.cursor :]):
        assert not match.game.rules.picks(match.state)
    elif match.limits and match.game.rules.picks(before) and not match.game.rules.picks(after):
        assert match.state == before or not match.game.rules.picks(match.state)
    else:
        assert match.state == before
    enter(match, "!redo")
    assert match.state == after
    saved()


def check_rewriting(match):
    """With a fighter anonymised and all else discreet, the match still plays to the same end."""
    with discreetly(True):
        shared = exported(anonymised(match, "", "0" * 16))
    *_, (_, replayed) = play_script(game_named, write_script(shared), policy="never roll")
    assert as_text(replayed) == as_text(shared)
    assert not any(name in as_text(shared) for name in ("Iron Rose", "Zed"))


def play_one(key, rng, path):
    match = any_match(key, rng)
    encoder = MatchEncoder(match)

    def saved():
        check_saved(match, encoder, path)

    do(match, "!start", rng, saved)
    for _ in range(MOST_COMMANDS):
        if match.state.over:
            break
        offered = check_menu(match, rng)
        for fighter in match.state.present:
            match.game.presentation.card(match.state, fighter)
        if match.state.paused and last_move(match) is not None and rng.random() < 0.5:
            enter(match, "!takeback")
            saved()
        elif rng.random() < 0.02 and len(match.limits.ruled_out) < 2:
            enter(match, f"!limit {rng.choice([tag for tags in SUGGESTED.values() for tag in tags[:4]])}")
            assert not any(map(limit_filter_of(match).stops, match.game.rules.picks(match.state)))
            saved()
        elif rng.random() < 0.15:
            line = any_gm_line(match, rng)
            do(match, line, rng, saved) if resolves(match, line) else refuse(match, line)
        else:
            do(match, rng.choice(offered).spelled(match.state), rng, saved)
    *_, (_, replayed) = play_script(game_named, write_script(match), policy="never roll")
    assert replayed.state == match.state
    assert as_text(replayed) == as_text(match)
    assert summarise(match).fighters
    check_match(match)
    check_rewriting(match)
    return match.state.method


@pytest.mark.parametrize("batch", range(BATCHES))
@pytest.mark.parametrize("key", KEYS)
def test_random_matches_keep_the_engines_promises(key, batch, tmp_path):
    seeds = range(batch * MATCHES, (batch + 1) * MATCHES)
    methods = {play_one(key, Random(seed), tmp_path / "match.json") for seed in seeds}
    assert methods & set(game_named(key).info.methods), "no match was won by the game's own rules"
