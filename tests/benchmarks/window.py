"""Pages, memory and rest, on a crowded data folder. It needs Linux, for the memory figures."""

import gc
import os
import time
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from ringside.ui.context.navigator import Page
from ringside.ui.shell.rail import ICONS
from tests.benchmarks import crowd
from tests.benchmarks.bench import timed, wait, window_on
from tests.benchmarks.timing import report

PAGES = (*list(ICONS)[1:], Page.KEYS, Page.BACKUPS, Page.SUMMARY, Page.TABLE)


def memory():
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def switch_pages(window):
    for visit in ("first", "next"):
        times = {page: timed(partial(window.go, page), 1.5) for page in PAGES}
        print(", ".join(f"{page.value} {took * 1000:.0f}" for page, took in times.items()) + " ms")
        report(f"Switching page, {visit} time, slowest", max(times.values()), "budget", 0.05)


def press(title, widget, keys, budget):
    report(title, max(timed(partial(QTest.keyClick, widget, key)) for key in keys), "budget", budget)


def open_and_close(context):
    readings = []
    for number in range(400):
        timed(partial(context.controller.resume, f"{number:016x}"))
        timed(partial(context.controller.close, context.controller.match.id))
        if number % 100 == 99:
            readings.append(f"{memory():.1f}")
    print(f"Memory after each 100 matches opened and closed: {', '.join(readings)} MiB")


def main(folder):
    crowd.fill(folder)
    with window_on(folder) as window:
        report("Opening 5,000 matches, index unread", timed(partial(window.go, Page.MATCHES), 1), "budget", 0.1)
        press("Filtering 5,000 matches, slowest key", window.pages[Page.MATCHES].search.box, "iron lynx", 0.1)
    with window_on(folder) as window:
        wait(2)  # for the odds, which would take the other core
        switch_pages(window)
        window.go(Page.FIGHTERS)
        wait(1)
        press("Switching fighter, slowest", window.pages[Page.FIGHTERS].list, [Qt.Key.Key_Down] * 50, 0.05)
        open_and_close(window.context)
        window.context.controller.begin(crowd.played(4, "!match bondage\n!fighter Ana\n!fighter Bo\n!start"))
        wait(6)
        began = time.process_time()
        wait(3)
        print(f"At rest for 3 s: {(time.process_time() - began) * 1000:.1f} ms of CPU")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(scratch) / "data")
