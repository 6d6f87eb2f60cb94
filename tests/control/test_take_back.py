"""A struck move leaves every copy of its match."""

from random import Random

import pytest

from ringside.control.controller import MatchController
from ringside.control.listeners import Listeners
from ringside.control.opening import open_match_or_script
from ringside.control.referee import RuledOut
from ringside.control.view import exported
from ringside.engine.match.rematch import branch
from ringside.engine.model.syntax import parse
from ringside.storage.roster.fighter import RosterFighter
from ringside.storage.session_file import export_session
from ringside.storage.store import Store
from tests.support import HEADSCISSOR, RASSLE, expect, log_text, play, refuse

KICKED = RASSLE.format("") + "!punch chance=1 damage=4\n!caress chance=1 damage=5\n"


@pytest.fixture
def table(tmp_path):
    told = []
    controller = MatchController(Store(tmp_path), Listeners(told=told.append))
    yield controller, told
    controller.store.saver.close()


def on_disk(controller):
    controller.store.saver.flush()
    return b"".join(path.read_bytes() for path in controller.store.folder.rglob("*") if path.is_file())


def test_a_branch_made_earlier_loses_the_move_and_keeps_what_followed(table):
    controller, _ = table
    controller.begin(match := play(KICKED, "by fighter"))
    controller.begin(other := branch(match, match.history.cursor))
    controller.type_in(["!end", "!kick chance=1 damage=6"])
    controller.resume(match.id)
    controller.type_in(["!xcard", "!takeback"])
    assert b"caress" not in on_disk(controller)
    assert b"caress" not in export_session(controller.store, controller.store.sessions.tonight(), exported)
    expect(controller.store.open_match(other.id), "Bo.hp=96 Bo.pleasure=0 Ana.hp=94")


def test_a_finished_match_is_not_rewritten_from_its_branch_and_the_gm_is_told(table):
    controller, told = table
    controller.begin(match := play(KICKED + "!forfeit @Bo", "by fighter"))
    controller.begin(branch(match, match.history.cursor - 1))
    controller.type_in(["!xcard", "!takeback"])
    assert "caress" not in log_text(controller.match) and "caress" in log_text(controller.store.open_match(match.id))
    assert "delete that match permanently" in told[-1]


def test_a_struck_special_takes_the_picks_that_led_to_it(table):
    controller, _ = table
    script = "!set @Bo hp 30\nAna: !groin card=KS\nBo: !strike 1 card=2H\nAna: !special"
    controller.begin(play(HEADSCISSOR.format("") + script, "by fighter"))
    controller.type_in(["!xcard", "!takeback"])
    assert b"!groin" not in on_disk(controller) and b"!special" not in on_disk(controller)
    expect(controller.match, "Bo.hp=30")


def test_a_correction_cannot_put_on_a_hold_that_is_ruled_out():
    refuse(play(HEADSCISSOR.format("") + "!limit choking"), '!set @Ana hold "grapple 5"', "ruled out")
    refuse(play(RASSLE.format("") + "!limit stripping"), "!set @Ana exposed", "ruled out")


def test_a_match_with_limits_cannot_be_played_round_its_referee():
    with pytest.raises(RuntimeError):
        play(RASSLE.format("") + "!limit kicking").enter(parse("!kick chance=1 damage=4"))


def test_a_script_that_names_a_roster_fighter_meets_their_limits(table, tmp_path):
    controller, _ = table
    controller.store.roster.put("New", RosterFighter(id="a1", name="Ana", player="Sam"), limits=["nothing sexual"])
    (path := tmp_path / "script.txt").write_text(KICKED)
    with pytest.raises(RuledOut, match="line 6: Caress is ruled out"):
        open_match_or_script(path, Random(1), controller.limits_of)
