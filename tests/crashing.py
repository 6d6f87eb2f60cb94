"""Killing the real app at random moments: `python -m tests.crashing [KILLS]`.

The child plays and edits in the window, and prints what it holds whenever the top bar says "Saved". Its
folder starts as one of format version 1, which it upgrades a file at a time, and starts so again every few kills.
"""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from ringside.storage.store import Store

VERSION_1 = Path(__file__).parent / "saves" / "1" / "data"
OLD_MATCHES = 40  # so that the upgrade is still under way when most kills come
KILLS_A_FOLDER = 4


def originals():
    """The files of a version 1 data folder, by name."""
    files = {path.relative_to(VERSION_1).as_posix(): path.read_bytes() for path in VERSION_1.rglob("*.json")}
    matches = [content for name, content in sorted(files.items()) if name.startswith("matches/")]
    return files | {f"matches/{number:016x}.json": matches[number % 3] for number in range(OLD_MATCHES)}


def start_afresh(folder):
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(VERSION_1, folder)
    for name, content in originals().items():
        (folder / name).write_bytes(content)


def upgrade(context, name):
    """Save a file unchanged, which is when it is upgraded."""
    from ringside.storage.kinds import parse

    store = context.store
    if name.startswith("matches/"):
        store.save_match(context.controller.fetch(Path(name).stem))
    elif name != "settings.json":  # which opening a match saves
        store.save(name, store.load(name, lambda content, path: parse(store.folder, name, content)))


def check_upgrade(store):
    """Give how many files have yet to be upgraded."""
    points, waiting = store.disk.points, 0
    for name, original in originals().items():
        if (store.folder / name).read_bytes() == original:
            waiting += 1
        else:
            assert [points.path(point, name).read_bytes() for point in points.holding(name)] == [original]
        if name.startswith("matches/"):
            saved, history = json.loads(original), store.open_match(Path(name).stem).history
            assert [step.line for step in history.played[: saved["cursor"]]] == [
                step["line"] for step in saved["steps"][: saved["cursor"]]
            ]
    assert store.roster.limits_of(store.roster.named("Iron Rose")) == ("tickling",)
    assert store.sessions.by_id["e7b858519055129f"].tournaments and store.presets.games and store.roster.moves.games
    return waiting


def busy_gm(folder):
    from PySide6.QtCore import QTimer

    from ringside.storage.roster.fighter import RosterFighter
    from ringside.ui.shell import app
    from tests.support import RASSLE, play, tactics_for

    class Worked(app.Window):
        def __init__(self, store):
            store.settings.dice_speed, store.settings.odds = 0, False  # first, so that no worker is started
            super().__init__(store)

        def showEvent(self, event):
            self.timer = QTimer(self, interval=0, timeout=self.work)
            self.timer.start()

        def work(self):
            context, roster = self.context, self.context.store.roster
            edits = int(roster.fighters["f"].notes) if "f" in roster.fighters else 0
            if context.controller.is_open and self.top.saved.text() == "Saved":
                print(
                    json.dumps([context.controller.match.id, context.controller.match.history.cursor, edits]),
                    flush=True,
                )
            elif context.controller.is_open and source.random() < 0.7:
                return
            if old_files and source.random() < 0.5:
                upgrade(context, old_files.pop())
            elif not context.controller.is_open or context.controller.match.state.over:
                context.controller.begin(play(RASSLE.format(""), "by fighter"))
            elif source.random() < 0.3:
                roster.put("Notes", RosterFighter(id="f", name="F", notes=str(edits + 1)))
            else:
                game, state = context.controller.match.game, context.controller.match.state
                context.controller.command(
                    tactics_for(game, state, context.controller.match.limits, source)(
                        state, game.rules.to_act(state)[0]
                    )
                )

    source, app.Window = Random(), Worked
    old_files = [name for name, content in originals().items() if (Path(folder) / name).read_bytes() == content]
    source.shuffle(old_files)
    app.run(Path(folder), [], False)


def kill_and_check(folder, kills, seed=1):
    """Give how many moments shown as saved the kills came after, and how many kills came in mid-upgrade."""
    source, steps, mid_upgrade = Random(seed), 0, 0
    for kill in range(kills):
        if kill % KILLS_A_FOLDER == 0:
            start_afresh(folder)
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
        assert int(store.roster.fighters["f"].notes if "f" in store.roster.fighters else 0) >= shown[-1][2]
        assert store.matches() and store.settings.open_matches and not store.notices
        if 1 < check_upgrade(store) < len(originals()):
            mid_upgrade += 1
        assert store.saver.flush() and not store.notices
        store.saver.close()
        steps += len(shown)
    return steps, mid_upgrade


if __name__ == "__main__":
    if sys.argv[1:2] == ["child"]:
        busy_gm(sys.argv[2])
    else:
        with TemporaryDirectory() as scratch:
            kills = int(sys.argv[1]) if sys.argv[1:] else 200
            steps, mid_upgrade = kill_and_check(Path(scratch) / "data", kills)
            print(f"{kills} kills, {mid_upgrade} in mid-upgrade, after {steps} moments shown as saved: nothing lost")
