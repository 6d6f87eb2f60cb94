"""From a key or a click to the repaint, on a crowded data folder. It needs Linux, for the memory figures."""

import gc
import os
import time
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

from tests.benchmarks import crowd
from tests.benchmarks.timing import report

COMMANDS = 300


def main(folder):
    # Imported here, as the window's other processes import this module afresh.
    from PySide6.QtCore import QEventLoop, Qt, QTimer
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    from ringside.engine.odds.forecast import tactics_for
    from ringside.library.store import Store
    from ringside.ui import theme
    from ringside.ui.rail import ICONS
    from ringside.ui.window import Window

    def wait(seconds):
        QTimer.singleShot(round(seconds * 1000), (loop := QEventLoop()).quit)
        loop.exec()

    def timed(action, rest=0.02):
        began = perf_counter()
        action()
        app.processEvents()
        took = perf_counter() - began
        wait(rest)
        return took

    def memory():
        gc.collect()
        return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20

    def p99(times):
        return quantiles(times, n=100)[-1]

    def commands(steps):
        desk.begin(match := crowd.played(steps))
        wait(1)
        choose, times = tactics_for(match.game, match.state, (), match.source), []
        for _ in range(COMMANDS):
            command = choose(match.state, match.state.turn)
            times.append(timed(lambda command=command: desk.command(command)))
        return times

    crowd.fill(folder)
    app, store = QApplication([]), Store(folder)
    theme.apply(app)
    store.settings.dice_speed = 0
    window = Window(store)
    desk = window.desk
    window.show()
    gc.freeze()
    wait(1)
    report("Command to repaint while the odds are being worked out, p99", p99(commands(50)), "budget", 0.008)
    desk.choose("odds", False)
    early, late = commands(50), commands(5000)
    report(f"Command to repaint from step 50, p99 (median {median(early) * 1000:.1f} ms)", p99(early), "budget", 0.008)
    report("Command to repaint from step 5,000, p99", p99(late), "that from step 50", p99(early))
    report("Undo to repaint, p99", p99([timed(desk.undo) for _ in range(COMMANDS)]), "budget", 0.008)
    window.table.bar.setFocus()
    keys = [*"!punch @Bo", *[Qt.Key.Key_Backspace] * 10] * 15
    report(
        "Keystroke to repaint, p99",
        p99([timed(lambda key=key: QTest.keyClick(window.table.bar, key), 0) for key in keys]),
        "budget",
        0.008,
    )

    desk.choose("odds", True)
    desk.begin(crowd.played(20))
    report("Opening 5,000 matches, index unread", timed(lambda: window.go("Matches"), 0.5), "budget", 0.1)
    for visit in ("first", "next"):
        times = {page: timed(lambda page=page: window.go(page), 0.1) for page in (*list(ICONS)[1:], "Table")}
        print(
            f"Switching page, {visit} time: "
            + ", ".join(f"{page} {took * 1000:.0f}" for page, took in times.items())
            + " ms"
        )
    report("Switching page, slowest", max(times.values()), "budget", 0.05)
    window.go("Fighters")
    roster = window.pages["Fighters"].list
    report(
        "Switching fighter, slowest",
        max(timed(lambda: QTest.keyClick(roster, Qt.Key.Key_Down)) for _ in range(50)),
        "budget",
        0.05,
    )
    window.go("Matches")
    search = window.pages["Matches"].search.box
    report(
        "Filtering 5,000 matches, slowest key",
        max(timed(lambda key=key: QTest.keyClick(search, key)) for key in "iron lynx"),
        "budget",
        0.1,
    )

    def open_and_close(numbers):
        for number in numbers:
            timed(lambda number=number: desk.resume(f"{number:016x}"))
            timed(lambda: desk.close(desk.match.id))
        return memory()

    before = open_and_close(range(30))
    print(
        f"Memory after 100 more matches opened and closed: {open_and_close(range(30, 130)) - before:+.1f} "
        f"MiB, from {before:.0f}"
    )
    desk.begin(crowd.played(4, "!match bondage\n!fighter Ana\n!fighter Bo\n!start"))
    wait(6)
    began = time.process_time()
    wait(3)
    print(f"At rest for 3 s: {(time.process_time() - began) * 1000:.1f} ms of CPU")
    window.close()
    store.saver.close()


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(scratch) / "data")
