"""Two matches that differ only in one fighter's secret are the same to everyone else."""

from random import Random

import pytest
from msgspec.structs import replace

from ringside.control.titles import redo_title, undo_title
from ringside.control.view import exported, view_for
from ringside.control.viewers import EXPORT, GM, GM_AT_SHARED_SCREEN, ROOM, seat_viewer
from ringside.engine.commands.common_verbs import verbs_of
from ringside.engine.commands.common_verbs.improvising import OWN_ROLLS
from ringside.engine.consent.secrecy import is_reveal
from ringside.engine.match.script import write_script
from ringside.engine.model.command import VerbKind
from ringside.engine.model.events import Narration
from ringside.engine.model.syntax import parse
from ringside.engine.presentation.log import as_text
from ringside.reports.summary import summarise
from ringside.storage.matches.match_file import MatchEncoder
from tests.every_game import KEYS, with_standoff  # noqa: F401 - a fixture
from tests.random_play import any_gm_line, any_legal_line, any_match, random_steps, take
from tests.support import enter, limit_filter_of, tactics_for

pytestmark = pytest.mark.usefixtures("with_standoff")
MATCHES = 120


@pytest.fixture(autouse=True)
def one_moment(monkeypatch):
    monkeypatch.setattr("time.time", lambda: 1_800_000_000)


def all_that_is_seen(match, viewer):
    view = view_for(match, viewer)
    game, state = view.game, view.state
    menus = [(view.limit_filter.menu(seat), view.limit_filter.moves(seat)) for seat in game.rules.to_act(state)]
    cards = [game.presentation.card(state, fighter) for fighter in state.fighters]
    return view.history.steps, view.history.states, view.wait, view.seen, as_text(view), menus, cards


def all_that_leaves_the_table(match):
    return write_script(view_for(match, EXPORT)), MatchEncoder(exported(match)).snapshot()(), summarise(match)


def sparring_moves(match, seat):
    view = view_for(match, seat_viewer(seat))
    known = view.game.rules.unseen(view.state, seat)
    if seat not in view.game.rules.to_act(known):
        return []
    return [tactics_for(view.game, known, view.limit_filter.limits, Random(seed))(known, seat) for seed in range(3)]


def assert_alike(one, other, holder):
    others = [each.seat for each in one.state.present if each.seat != holder]
    for viewer in (ROOM, GM_AT_SHARED_SCREEN, EXPORT, *map(seat_viewer, others)):
        assert all_that_is_seen(one, viewer) == all_that_is_seen(other, viewer), viewer
    assert all_that_leaves_the_table(one) == all_that_leaves_the_table(other)
    assert (undo_title(one), redo_title(one)) == (undo_title(other), redo_title(other))
    assert [sparring_moves(one, seat) for seat in others] == [sparring_moves(other, seat) for seat in others]


def any_secret(match, seat, rng):
    """A pick, with any card that it draws and a roll given ahead of time."""
    game = match.game
    picks = [move for move in limit_filter_of(match).moves(seat) if game.info.verbs[move.verb].kind is VerbKind.MOVE]
    picks = [move for move in picks if game.info.verbs[move.verb].secret]
    if not picks:
        return None
    examples = {request.label: request for request in game.rules.rolls(match.state)}
    unshared = [label for label in examples if label not in OWN_ROLLS]  # an improvised move would use those openly
    labels = [*game.info.secret_rolls, *rng.sample(unshared, min(len(unshared), rng.randint(0, 1)))]
    return replace(rng.choice(picks), pairs=tuple((label, examples[label].throw(rng)) for label in labels))


def has_revealed(match, since):
    """A roll that was given ahead of time is revealed too, once an open command has used it."""
    verbs, steps = verbs_of(match.game), match.history.steps[since:]
    used = [roll for step in steps if not verbs[step.verb].secret for roll in step.rolls if roll.source == "table"]
    return bool(used) or any(is_reveal(match.game, step.events) for step in steps)


def compare(key, rng):
    """Give how many moments were compared while the two matches differed."""
    one = any_match(key, rng)
    for _ in random_steps(one, rng, rng.randint(0, 8)):
        pass
    holder = rng.choice(one.game.rules.to_act(one.state) or [0])
    take(one, "!tabledice off")
    other, since, compared = one.fork(), one.history.cursor, 0
    for match in (one, other):
        if not (secret := any_secret(match, holder, rng)) or one.game.rules.dealt(match.state):
            return 0
        if not take(match, secret.spelled(match.state)):
            return 0
    for _ in range(8):
        if any(has_revealed(match, since) for match in (one, other)):
            break
        assert_alike(one, other, holder)
        compared += one.history.steps != other.history.steps
        limit = f"!limit {rng.choice(('feet', 'sexual', 'holds', 'lunge'))}"
        line = rng.choice(
            [any_gm_line(one, rng)] * 4
            + [any_legal_line(one, rng), limit, "!xcard", "!reset", "!repick", "!undo", "!redo"]
        )
        verb = verbs_of(one.game).get(parse(line).verb)
        if verb and verb.secret:
            line += "".join(f" {label}=5D" for label in one.game.info.secret_rolls)  # the two decks differ by a card
        seed, taken = rng.random(), []
        for match in (one, other):
            match.source = Random(seed)
            taken.append(take(match, line))
        assert taken[0] == taken[1], line
    return compared


@pytest.mark.parametrize("key", [key for key in KEYS if key != "rassle"])
def test_no_viewer_export_or_sparring_partner_can_tell_two_secrets_apart(key):
    assert sum(compare(key, Random(seed)) for seed in range(MATCHES)) > MATCHES


@pytest.mark.parametrize("key", KEYS)
def test_nobody_but_the_gm_can_tell_two_notes_or_narrations_apart(key):
    one = any_match(key, rng := Random(1))
    for _ in random_steps(one, rng, 6):
        pass
    other = one.fork()
    for match, words in ((one, "Ana is bluffing"), (other, "Nothing to see")):
        match.history.annotate(match.history.cursor - 1, narration=Narration(words))
        enter(match, f"!note {words}")
    for viewer in (ROOM, EXPORT, seat_viewer(0)):
        assert all_that_is_seen(one, viewer) == all_that_is_seen(other, viewer)
        assert not view_for(one, viewer).limits
    assert all_that_leaves_the_table(one) == all_that_leaves_the_table(other)
    assert "Ana is bluffing" in as_text(view_for(one, GM))
