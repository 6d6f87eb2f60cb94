"""A script that is opened as a file is asked the same question as one that is pasted."""

import pytest

from ringside.storage.roster.fighter import RosterFighter
from tests.support import RASSLE
from tests.ui.gm import settle


@pytest.mark.parametrize(("answer", "kicks"), [("Yes, the same", 0), ("No, someone new", 1)])
def test_a_near_miss_is_answered_before_any_move_is_played(gm, tmp_path, answer, kicks):
    gm.store.roster.put("New", RosterFighter(id="a" * 16, name="Ana", player="Sam"), ["kicking"])
    (path := tmp_path / "script.txt").write_text(RASSLE.format("").replace("Ana", "Anna") + "!kick chance=1 damage=5")
    gm.window.open_files([path])
    settle()
    gm.press("Return")
    assert not gm.match.state.round
    gm.click(f"Is “Anna” Ana? {answer}")
    settle()
    gm.click("Review")
    gm.press("Return")
    assert gm.match.state.round and [step.verb for step in gm.match.history.played].count("kick") == kicks


def test_a_table_with_limits_sees_a_scripts_named_moves_before_the_bell(gm, tmp_path):
    gm.store.roster.put("New", RosterFighter(id="a" * 16, name="Ana", player="Sam"), ["choking"])
    script = RASSLE.format("").replace("Bo", "Bo kickname=Gogoplata") + "!end\n!kick chance=1 damage=5"
    (path := tmp_path / "script.txt").write_text(script)
    gm.window.open_files([path])
    settle()
    gm.press("Return")
    assert not gm.match.state.round and "Gogoplata" in gm.reads()
