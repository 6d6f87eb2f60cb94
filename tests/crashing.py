"""Killing the real app at random moments: `python -m tests.crashing [KILLS]`.

The child plays and edits in the window, and prints what it holds whenever the top bar says "Saved".
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from ringside.engine.consent.limits import Limits
from ringside.storage.store import Store


def busy_gm(folder):
    from PySide6.QtCore import QTimer

    from ringside.analysis.players import tactics_for
    from ringside.storage.roster.fighter import RosterFighter
    from ringside.ui.shell import app
    from tests.support import RASSLE, play

    class Worked(app.Window):
        def showEvent(self, event):
            self.context.store.settings.dice_speed, self.context.store.settings.odds = 0, False
            self.timer = QTimer(self, interval=0, timeout=self.work)
            self.timer.start()

        def work(self):
            context, roster = self.context, self.context.store.roster
            edits = int(roster.fighters["f"].notes) if roster.fighters else 0
            if context.controller.is_open and self.top.saved.text() == "Saved":
                print(
                    json.dumps([context.controller.match.id, context.controller.match.history.cursor, edits]),
                    flush=True,
                )
            elif context.controller.is_open and source.random() < 0.7:
                return
            if not context.controller.is_open or context.controller.match.state.over:
                context.controller.begin(play(RASSLE.format(""), "by fighter"))
            elif source.random() < 0.3:
                roster.put("Notes", RosterFighter(id="f", name="F", notes=str(edits + 1)))
            else:
                game, state = context.controller.match.game, context.controller.match.state
                context.controller.command(
                    tactics_for(game, state, Limits(), source)(state, game.rules.to_act(state)[0])
                )

    source, app.Window = Random(), Worked
    app.run(Path(folder), [], False)


def kill_and_check(folder, kills, seed=1):
    """Give how many saved steps the kills came after."""
    source, steps = Random(seed), 0
    for _ in range(kills):
        command = [sys.executable, "-m", "tests.crashing", "child", str(folder)]
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, text=True, env=os.environ | {"QT_QPA_PLATFORM": "offscreen"}
        ) as child:
            first = child.stdout.readline()
            assert first, "the app did not reopen"
            time.sleep(source.uniform(0, 0.25))
            child.kill()
            shown = [json.loads(line) for line in (first, *child.stdout) if line.endswith("\n")]
        store = Store(folder)
        for match_id, cursor in {each[0]: each[1] for each in shown}.items():
            assert store.open_match(match_id).history.cursor >= cursor
        assert int(store.roster.fighters["f"].notes if store.roster.fighters else 0) >= shown[-1][2]
        assert store.matches() and store.settings.open_matches and not store.notices
        store.saver.close()
        steps += len(shown)
    return steps


if __name__ == "__main__":
    if sys.argv[1:2] == ["child"]:
        busy_gm(sys.argv[2])
    else:
        with TemporaryDirectory() as scratch:
            kills = int(sys.argv[1]) if sys.argv[1:] else 200
            print(f"{kills} kills, after {kill_and_check(Path(scratch), kills)} moments shown as saved: nothing lost")
