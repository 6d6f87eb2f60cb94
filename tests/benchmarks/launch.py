"""Whole processes, each beside an empty PySide6 window."""

import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from ringside.engine.match.script import write_script
from tests.benchmarks import crowd
from tests.benchmarks.timing import report

EMPTY = """
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QWidget
app = QApplication([])
window = QWidget()
window.resize(1366, 768)
window.show()
QTimer.singleShot(0, lambda: (window.repaint(), window.close()))
app.exec()
"""
# Each quits once its first frame is on the screen, which under X11 is some turns of the event loop after it is shown.
QUIT_WHEN_PAINTED = "{0}.paintEvent = lambda self, event: QTimer.singleShot(0, self.close)"
EMPTY_PAINTED = f"""
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QWidget
class Empty(QWidget): pass
{QUIT_WHEN_PAINTED.format("Empty")}
app = QApplication([])
window = Empty()
window.resize(1366, 768)
window.show()
app.exec()
"""
PAINTED = f"""
import gc
gc.disable()
from ringside.cli.main import load_qt, main
load_qt(display=True)
from PySide6.QtCore import QTimer
from ringside.ui.shell.window import Window
{QUIT_WHEN_PAINTED.format("Window")}
main()
"""
# A child's peak memory starts from its parent's, so a small process does the measuring.
MEASURE = """
import os, subprocess, sys, time
began = time.perf_counter()
child = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL)
_, status, usage = os.wait4(child.pid, 0)
print(time.perf_counter() - began, usage.ru_maxrss / 1024)
sys.exit(status > 0)
"""
RUNS = 15


def run(*arguments):
    return tuple(
        map(
            float,
            subprocess.check_output([sys.executable, "-c", MEASURE, sys.executable, *map(str, arguments)]).split(),
        )
    )


def settled(folder):
    """The window's peak memory once it has loaded all that launching leaves for later."""
    with subprocess.Popen([sys.executable, "-m", "ringside", "--data-dir", folder]) as app:
        time.sleep(5)
        status = Path(f"/proc/{app.pid}/status").read_text()
        app.terminate()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


def main(scratch):
    usual, hardest, script = scratch / "usual", scratch / "hardest", scratch / "script.txt"
    crowd.fill(usual, all_from_roster=True)
    crowd.fill(hardest)
    script.write_text("\n".join(write_script(crowd.played(200)).splitlines()[:200]))
    empty, painted, ringside = ("-c", EMPTY), ("-c", EMPTY_PAINTED), ("-m", "ringside")
    commands = {  # each with the empty window that it is set against
        "Launch to a resumed match": ((*ringside, "--data-dir", usual, "--check-start"), empty),
        "The same, until its first frame is painted": (("-c", PAINTED, "--data-dir", usual), painted),
        "Launch, with a fighter known only by name": ((*ringside, "--data-dir", hardest, "--check-start"), empty),
        "ringside play, 200 lines": ((*ringside, "play", script), empty),
        "ringside print, 200 lines": ((*ringside, "print", script, "-o", scratch / "out.pdf"), empty),
    }
    everything = list(dict.fromkeys(each for pair in commands.values() for each in pair))
    rounds = [{command: run(*command) for command in everything} for _ in range(RUNS)]
    medians = {command: [median(each[command][part] for each in rounds) for part in (0, 1)] for command in everything}
    for title, (command, reference) in commands.items():
        (seconds, memory), (least_seconds, least) = medians[command], medians[reference]
        report(title, seconds, "an empty window", least_seconds)
        print(f"  peak memory {memory:.0f} MiB, {memory / least:.2f} of its ({least:.0f} MiB)")
    print(f"Peak memory 5 s after launch: {settled(usual) / medians[painted][1]:.2f} of a painted empty window's")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder))
