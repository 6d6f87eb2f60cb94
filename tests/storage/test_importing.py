"""A session that travels, and comes home."""

import json

import pytest
from msgspec.structs import replace

from ringside.control.view import exported
from ringside.engine.match.match import Billing
from ringside.engine.model.events import Narration
from ringside.engine.model.prose import Passage
from ringside.storage import restoring
from ringside.storage.importing import import_session
from ringside.storage.records.titles import Title
from ringside.storage.records.tournament import Entrant, Tournament
from ringside.storage.results.bracket import bracket
from ringside.storage.results.faces import Faces
from ringside.storage.roster.sharing import export_fighter, import_fighter, read_fighter
from ringside.storage.session_file import export_session, read_session
from tests.storage.computers import ANA, BO, BOUT
from tests.support import HEADSCISSOR, expect, log_text, play

KICK, PUNCH = "!kick chance=1 damage=5", "!punch chance=1 damage=7"
CUP = Tournament("cup", "knockout", "rassle", (Entrant("Ana", (ANA.id,)), Entrant("Bo", (BO.id,))))


@pytest.fixture
def carry(tmp_path):
    def from_one_to(source, target, session=None):
        session = session or source.store.sessions.latest_first()[0]
        (path := tmp_path / "session.json").write_bytes(export_session(source.store, session, exported))
        said = import_session(target.store, read_session(path))
        target.controller.reopen()
        return said

    return from_one_to


def test_a_walkover_given_elsewhere_comes_home_and_can_be_taken_back(computers, carry):
    home, away = computers
    home.store.sessions.put(replace(home.store.sessions.tonight(), tournaments=(CUP,), notes="Mine"))
    carry(home, away)
    away.store.sessions.put_tournament(replace(CUP.walked_over(CUP.bout_key(1, 1), 1), title="Away Cup"))
    home.store.sessions.put_tournament(replace(CUP, title="Home Cup"))
    assert "the other copy calls it Away Cup" in carry(away, home)
    (champion,) = bracket(home.store.sessions.tournament("cup"), [], Faces({}, {})).champions
    assert champion.name == "Bo"
    assert home.store.sessions.tonight().notes == "Mine"
    restoring.restore(home.store, restoring.point_source(home.store, home.store.disk.points.all()[0]))
    assert not home.store.sessions.tournament("cup").walkovers


def test_a_tournament_and_a_title_travel_with_a_night_that_only_plays_for_them(computers, carry):
    home, away = computers
    home.store.sessions.put(replace(home.store.sessions.new(), tournaments=(CUP,)))
    for title_id in ("belt", "other"):
        home.store.keep_titles(home.store.titles.including(Title(title_id, title_id.title(), "rassle")))
    match, second = play(BOUT), home.store.sessions.new()
    match.billing = Billing(second.id, CUP.bout_key(1, 1), title="belt")
    home.store.save_match(match)
    carry(home, away, second)
    assert away.store.sessions.tournament("cup") == CUP and [each.id for each in away.store.titles.titles] == ["belt"]
    carry(away, home)
    assert not home.store.sessions.by_id[second.id].tournaments


def test_a_match_that_went_another_way_comes_in_once_however_often_it_is_imported(computers, carry):
    home, away = computers
    home.begin()
    carry(home, away)
    away.controller.resume(home.match.id)
    home.play("!limit feet", PUNCH)
    away.play(KICK)
    assert "went another way" in carry(away, home)
    away.play("!end")
    carry(away, home)
    (branch,) = (home.store.open_match(each.id) for each in home.store.matches() if each.billing.exhibition)
    expect(branch, "Bo.hp=95 turn=Bo")
    assert branch.limits.ruled_out == ("feet",)


def test_a_match_with_secret_picks_is_played_on_elsewhere_and_keeps_its_notes(computers, carry):
    home, away = computers
    home.controller.begin(play(HEADSCISSOR.format(""), "by fighter"))
    home.play("Ana: !gouge")
    home.controller.annotate(home.match.history.cursor - 1, prose=(Passage("She thinks again.", 0),))
    home.play("Ana: !groin", "!note mine", "Bo: !gouge")
    home.controller.narrate(home.match.history.cursor - 1, Narration("Private"))
    carry(home, away)
    assert "here already" in carry(away, home)
    away.controller.resume(home.match.id)
    away.play("Ana: !gouge", "Bo: !gouge")
    carry(away, home)
    assert len(home.store.matches()) == 1 and home.match.state == away.match.state
    assert "mine" in log_text(home.match) and any(step.narration for step in home.match.history.played)
    assert [each for step in home.match.history.played for each in step.prose] == [
        Passage("She thinks again.", 0, left_out=True)
    ]


@pytest.mark.parametrize("played_on", [[], ["!end"]])
@pytest.mark.parametrize("deleted", [False, True])
def test_an_import_never_brings_a_struck_move_back(computers, carry, played_on, deleted):
    home, away = computers
    home.begin()
    home.play(KICK)
    carry(home, away)
    away.controller.resume(match_id := home.match.id)
    away.play(*played_on)
    home.play("!xcard", "!takeback")
    if deleted:
        home.controller.close(match_id)
        home.store.delete_match(match_id)
    carry(away, home)
    assert b'"verb":"kick"' not in home.everything()


def test_nor_does_it_once_the_match_here_has_been_undone_to_before_the_move(computers, carry):
    home, away = computers
    home.begin()
    home.play(KICK)
    carry(home, away)
    home.play("!xcard", "!takeback")
    home.controller.undo_x_card()
    home.play("!note forgotten", "!undo")
    assert "here already" in carry(away, home) and b'"verb":"kick"' not in home.everything()


def test_a_move_made_again_at_once_after_its_strike_still_travels(computers, clock, carry):
    home, away = computers
    home.begin()
    home.play(KICK, "!xcard", "!takeback", KICK)
    carry(home, away)
    assert "here already" in carry(away, home)


def test_a_deleted_match_that_is_imported_comes_back_with_its_notes_and_limits(computers, carry):
    home, away = computers
    home.begin()
    home.play("!note mine", "!limit feet", KICK)
    carry(home, away)
    home.controller.close(match_id := home.match.id)
    home.store.delete_match(match_id)
    assert "with 1 match." in carry(away, home)
    match = home.store.open_match(match_id)
    assert "mine" in log_text(match) and match.limits.ruled_out == ("feet",)


@pytest.mark.parametrize("replaced", [True, False])
def test_a_sessions_fighters_are_the_rosters_and_bring_their_limits(computers, carry, tmp_path, replaced):
    home, away = computers
    ours = replace(ANA, id="c" * 16)
    home.store.roster.put("New", ours, ["kicking"])
    if replaced:
        (path := tmp_path / "ana.json").write_bytes(export_fighter(ANA, b"", None))
        import_fighter(home.store.roster, read_fighter(path), "", ours)
        home.store.roster.put("Name", replace(home.store.roster.fighters[ours.id], name="Anastasia"))
    away.store.sessions.put(replace(away.store.sessions.tonight(), tournaments=(CUP,)))
    away.begin()
    assert ("By name" in carry(away, home)) != replaced
    assert home.store.sessions.tournament("cup").entrants[0].fighters == (ours.id,)
    home.controller.resume(away.match.id)
    assert home.match.state.fighters[0].id == ours.id and not home.controller.send(KICK)
    assert "here already" in carry(away, home)


def test_numbers_as_text_are_read_in_a_matchs_options(computers, tmp_path):
    home, _ = computers
    home.begin(BOUT.replace("!match rassle", "!match rassle climaxes=2 pin=3"))
    document = json.loads(export_session(home.store, home.store.sessions.tonight(), exported))
    document["matches"][0]["options"] |= {"climaxes": "2", "pin": 3}
    (path := tmp_path / "session.json").write_text(json.dumps(document))
    assert read_session(path).matches[0].state.options == home.match.state.options
