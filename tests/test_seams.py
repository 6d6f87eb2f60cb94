"""Slips that once passed the type check must fail it."""

import subprocess
import sys
from pathlib import Path

import pytest

SLIPS = {
    'Gauge[Wrestler]("hp", "HP", lambda each: each.hp, lambda each: each.max_hpp, set_maximum, set_hp)': "max_hpp",
    'bout.tell("pik")': "EventKind",
    "bout.tell(Common.PIK)": "PIK",
    'context.navigator.go("Tabel")': "Page",
    "context.navigator.go(Page.TABEL)": "TABEL",
    'context.preferences.choose("secret_pick", True)': "Setting",
    'GameInfo(key="no luck")': "lucky",
}
PLANTED = """
from collections.abc import Callable
from ringside.engine.game.info import GameInfo
from ringside.engine.game.info import Gauge
from ringside.engine.model.events import Common
from ringside.games.rassle.rules.gauges import set_hp
from ringside.games.rassle.rules.state import Bout
from ringside.games.rassle.rules.state import Wrestler
from ringside.ui.context.context import Context
from ringside.ui.context.navigator import Page
def slips(bout: Bout, context: Context, set_maximum: Callable[[Wrestler, int], None]) -> None:
"""


def test_each_planted_slip_is_an_error(tmp_path):
    pytest.importorskip("mypy", reason="the lint task installs it, and runs before the tests in CI")
    planted = tmp_path / "planted.py"
    planted.write_text(PLANTED + "".join(f"    {line}\n" for line in SLIPS), encoding="utf-8")
    run = subprocess.run(
        [sys.executable, "-m", "mypy", str(planted)], cwd=Path(__file__).parents[1], capture_output=True, text=True
    )
    for number, named in enumerate(SLIPS.values(), PLANTED.count("\n") + 1):
        assert any(f"planted.py:{number}: error" in line and named in line for line in run.stdout.splitlines()), named
