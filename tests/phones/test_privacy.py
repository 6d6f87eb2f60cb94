"""No secret, limit or prose is in what a phone is sent, and nothing tells which phone played a card."""

import re
from random import Random

import pytest
from msgspec.structs import replace

from ringside.control import seats
from ringside.control.viewers import seat_viewer
from ringside.engine.model.events import Narration
from ringside.phones.routes import page_files
from tests.control.test_secrecy import any_secret
from tests.every_game import KEYS, with_standoff  # noqa: F401 - a fixture
from tests.games.test_discreet_wording import SENSITIVE
from tests.phones.client import tiles_of
from tests.random_play import any_match, random_steps, take
from tests.support import BONDAGE, HEADSCISSOR, RASSLE

pytestmark = pytest.mark.usefixtures("with_standoff")


@pytest.fixture(autouse=True)
def one_moment(monkeypatch):
    monkeypatch.setattr("time.time", lambda: 1_800_000_000)


def wire_without_tickets(night, name):
    return re.sub(r'"ticket":\d+', "", night.wire(name))


@pytest.mark.parametrize("key", [key for key in KEYS if key != "rassle"])
def test_matches_that_differ_in_anothers_secret_send_the_same_bytes(night, key):
    night.table.full_wording = True
    rng, compared = Random(key), 0
    while compared < 40:
        match = any_match(key, rng)
        list(random_steps(match, rng, rng.randint(0, 8)))
        due = match.game.rules.to_act(match.state)
        if len(due) < 2 or match.state.paused:
            continue
        holder, seen = rng.choice(due), []
        for _ in range(2):
            twin = match.fork()
            pick = any_secret(twin, holder, rng)
            if pick and take(twin, pick.spelled(twin.state)) and twin.history.played[-1].unrevealed:
                night.controller.open(twin)
                others = [each.name for each in twin.state.present if each.seat != holder and not each.sparring]
                screens = [wire_without_tickets(night, name) for name in others]
                night.controller.send("!xcard")
                seen.append([*screens, *map(night.wire, others)])
        if len(seen) == 2:
            assert seen[0] == seen[1]
            compared += 1


def test_a_pick_that_waits_for_its_card_is_not_named_by_the_pause(night):
    night.sit_down(HEADSCISSOR.format("") + "!tabledice on\nAna: !gouge")
    assert "ouge" not in night.wire("Bo")
    night.controller.send("!xcard")
    assert night.update("Bo")["pause"]["recent"] == []


@pytest.mark.parametrize("key", KEYS)
def test_in_any_match_the_wording_is_discreet_and_every_open_move_has_a_button(night, key):
    rng = Random(key)
    for _ in range(6):
        match = any_match(key, rng)
        night.controller.open(match)
        for _ in random_steps(match, rng, 25):
            for fighter in [each for each in match.state.present if not each.sparring]:
                assert not SENSITIVE.findall(night.wire(fighter.name))
                if match.state.paused:
                    continue
                scene = night.scene(fighter.name)
                hand, tiles = scene["hand"], tiles_of(scene)
                offered = {choice["move"] for tile in tiles for choice in tile["choices"]} | {hand.get("draw")} - {None}
                moves = seats.open_moves(night.controller.view_for(seat_viewer(fighter.seat)))
                unnamed = [replace(move, pairs=()) for move in moves]  # one move may go by several names
                assert {unnamed[place] for place in offered} == set(unnamed)


def test_the_page_itself_is_discreet_and_small():
    files = [body.decode() for body, _ in page_files().values()]
    assert not SENSITIVE.findall("".join(files)) and sum(map(len, files)) < 100_000


def test_users_names_for_moves_are_sent_only_with_full_wording(night):
    night.sit_down('!match rassle\n!fighter Ana initiative=12 kickname="Thorn Kick"\n!fighter Bo initiative=2\n!start')
    night.controller.send("!kick")
    assert "Thorn" not in night.wire("Ana") + night.wire("Bo")
    night.table.full_wording = True
    assert "Thorn Kick" in night.wire("Ana") and "Thorn Kick" in night.wire("Bo")
    night.store.settings.discreet = True
    assert "Thorn" not in night.wire("Ana")
    night.controller.send("!xcard")
    assert "Thorn" not in night.wire("Ana")


@pytest.mark.parametrize(
    ("start", "line"),
    [
        (RASSLE, "!note zebra"),
        (RASSLE, "!limit zebra"),
        (RASSLE, "Ana: !improvise @Bo zebra odds=100 dice=1d4"),
        (RASSLE + "!tabledice on\n", "Ana: !improvise @Bo zebra odds=50 dice=1d4 chance=hit"),
        (BONDAGE + "!set @Ana hp 4\n", "!restraint @Ana piece zebra"),
    ],
)
def test_no_note_limit_or_prose_is_sent_even_with_full_wording(night, start, line):
    night.table.full_wording = True
    night.sit_down(start.format(""))
    assert night.controller.send(line), night.told
    night.controller.narrate(night.match.history.cursor - 1, Narration("zebra", printed=True))
    seen = night.wire("Ana") + night.wire("Bo")
    night.controller.send("!xcard")
    assert "zebra" not in (seen + night.wire("Ana")).lower()


def test_whichever_phone_plays_the_x_card_and_rules_out_the_same_is_stored_and_shown(new_night):
    results = []
    for name in ("Ana", "Bo"):
        night = new_night()
        night.sit_down(RASSLE.format("") + "!kick chance=99")
        night.update("Ana"), night.update("Bo")
        night.tap(name, kind="card", card="xcard")
        night.tap(name, kind="rule-out", move=night.update(name)["pause"]["recent"][0]["move"])
        night.controller.send("!resume")
        assert night.match.limits
        results.append((night.match.history.steps, night.match.limits, night.told, *map(night.wire, ("Ana", "Bo"))))
    assert results[0] == results[1]
