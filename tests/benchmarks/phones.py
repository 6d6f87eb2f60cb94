"""From a tap to six phones and the window's repaint, on loopback, with the phones in a process of their own."""

import json
import os
import subprocess
import sys
from bisect import bisect
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, thread_time

from PySide6.QtCore import QEvent, QObject

from ringside.phones.addresses import VARIABLE
from ringside.phones.guests import invited
from ringside.phones.routes import page_files
from ringside.ui.context.navigator import Page
from ringside.ui.context.preferences import Setting
from tests.benchmarks import crowd
from tests.benchmarks.bench import wait, window_on
from tests.benchmarks.timing import report

BUDGET, PAGE_BUDGET = 0.050, 100_000
NAMES = ("Ana", "Bo", "Cy", "Di", "Ed", "Flo")
SIX = "\n".join(["!match rassle", *(f"!fighter {name} hpranks=20" for name in NAMES), "!start"])


class Repaints(QObject):
    def __init__(self, window):
        super().__init__(window)
        self.times = []
        window.installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() != QEvent.Type.UpdateRequest:
            return False
        watched.event(event)
        self.times.append(perf_counter())
        return True

    def after(self, moment):
        return self.times[min(bisect(self.times, moment), len(self.times) - 1)]


def measure(window, repaints, title, *options):
    context = window.context
    context.controller.begin(crowd.played(0, SIX, 1))
    window.go(Page.PHONES, True)
    link = window.pages[Page.PHONES].link
    guests = [guest for guest, _ in invited(context.store.roster, context.controller.view.state, [])]
    links = [link.server.link(link.table.passes.code_for(guest)) for guest in guests]
    window.go(Page.TABLE)
    taken = []
    context.signals.changed.connect(note := lambda: taken.append(perf_counter()))
    command = [sys.executable, "-m", "tests.benchmarks.six_phones", *options]
    began = thread_time()
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as phones:
        phones.stdin.write(json.dumps(links))
        phones.stdin.close()
        while phones.poll() is None:
            wait(0.5)
        taps = json.load(phones.stdout)
    work = (thread_time() - began) / len(taps)
    context.signals.changed.disconnect(note)
    link.turn_off()
    times = [max(heard, repaints.after(done)) - sent for (sent, heard), done in zip(taps, taken, strict=True)]
    report(f"{title}, p95 (median {median(times) * 1000:.1f} ms)", quantiles(times, n=20)[-1], "budget", BUDGET)
    report("  Of the window's thread, processor time for each tap", work, "budget", BUDGET)


def main(window):
    size = sum(len(body) for body, _ in page_files().values())
    print(f"The page: {size / 1000:.1f} kB, {size / PAGE_BUDGET:.2f} of budget")
    repaints = Repaints(window)
    window.context.preferences.choose(Setting.ODDS, False)
    measure(window, repaints, "Tap to every screen")
    measure(window, repaints, "The same beside a client that sends nonsense without a pause", "nonsense")
    window.context.preferences.choose(Setting.ODDS, True)
    measure(window, repaints, "The same while the odds are being worked out")


if __name__ == "__main__":
    os.environ[VARIABLE] = "127.0.0.1:0"
    with TemporaryDirectory() as scratch, window_on(Path(scratch) / "data") as opened:
        main(opened)
