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
    crowd.fill(scratch / "data")
    script = scratch / "script.txt"
    script.write_text("\n".join(write_script(crowd.played(200)).splitlines()[:200]))
    commands = {
        "empty": ("-c", EMPTY),
        "Launch, resuming a match, with 5,000 matches and 500 fighters": (
            "-m",
            "ringside",
            "--data-dir",
            scratch / "data",
            "--check-start",
        ),
        "ringside play, 200 lines": ("-m", "ringside", "play", script),
        "ringside print, 200 lines": ("-m", "ringside", "print", script, "-o", scratch / "out.pdf"),
    }
    rounds = [{title: run(*command) for title, command in commands.items()} for _ in range(RUNS)]
    (empty, least), *others = ([median(each[title][part] for each in rounds) for part in (0, 1)] for title in commands)
    for title, (seconds, memory) in zip(list(commands)[1:], others, strict=True):
        report(title, seconds, "an empty window", empty)
        print(f"  peak memory {memory:.0f} MiB, {memory / least:.2f} of its ({least:.0f} MiB)")
    print(f"Peak memory 5 s after launch: {settled(scratch / 'data') / least:.2f} of an empty window's")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder))
