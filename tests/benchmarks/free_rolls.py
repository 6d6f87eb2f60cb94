"""`ringside roll` and the Dice page, on small and large inputs: `python -m tests.benchmarks.free_rolls`.

A stall is the longest that the window went without handling events while it waited for another process.
"""

import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

from ringside.ui.context.navigator import Page
from ringside.ui.shell.application import Application

COMMANDS = ("2d6", "2d6 --times 1000000", "100d1000kh50 --times 10000", "101d6")
CHARTS = ("4d6kh3", "20d20", "100d10", "10d100", "100d10kh99")  # the last is the slowest found within the limit
ROLLS = ("2d6", "20d20", "100d6")
SAVED_MATCHES = 200


def time_command(arguments: str) -> str:
    command = [sys.executable, "-m", "ringside", "roll", *arguments.split()]
    buffered = {key: value for key, value in os.environ.items() if key != "PYTHONUNBUFFERED"}
    took = []
    for _ in range(5):
        start = perf_counter()
        subprocess.run(command, capture_output=True, env=buffered)
        took.append(perf_counter() - start)
    return f"ringside roll {arguments}: {median(took) * 1000:.0f} ms"


def time_page(folder: Path) -> None:
    # Imported here, as the page's other processes import this module afresh.

    from ringside.dice.notation import parse, roll
    from ringside.storage.dice_box import FILE, MOST_ROLLS, DiceBox, KeptRoll
    from ringside.storage.store import Store
    from ringside.ui import theme
    from ringside.ui.shell.window import Window
    from tests.support import SCRIPTS, play

    def timed(title: str, action: Callable[[], object], done: Callable[[], object] | None = None) -> None:
        start = perf_counter()
        action()
        app.processEvents()
        painted = last = perf_counter()
        stall = 0.0
        while done and not done():
            sleep(0.001)
            app.processEvents()
            stall, last = max(stall, perf_counter() - last), perf_counter()
        waited = f", ready in {(last - start) * 1000:.0f} ms, stall {stall * 1000:.0f} ms" if done else ""
        print(f"{title}: painted in {(painted - start) * 1000:.0f} ms{waited}")

    def charted(text: str) -> Callable[[], bool]:
        ((_, (dice, sides), _, _),) = parse(text).terms
        return lambda: bool(view.chart.chances) and sum(view.chart.chances.ways) == sides**dice

    app, store = Application(), Store(folder)
    theme.apply(app)
    match = play((SCRIPTS / "matches" / "rassle-4.txt").read_text(encoding="utf-8"))
    for number in range(SAVED_MATCHES):
        match.id = str(number)
        store.save_match(match)
    full = [KeptRoll("100d6", roll("100d6", Random(seed)).faces, seed) for seed in range(MOST_ROLLS - 1)]
    store.save(FILE, DiceBox(rolls=[*full, KeptRoll("2d6", ((1, 2),), MOST_ROLLS)]))
    store.saver.flush()
    window = Window(store)
    window.context.controller.open(match)
    window.show()
    app.processEvents()

    timed(
        "First opening, full history",
        lambda: window.go(Page.DICE),
        lambda: window.pages[Page.DICE].rolling.chart.chances,
    )
    page = window.pages[Page.DICE]
    view = page.rolling
    for text in CHARTS:
        timed(f"Chart of {text}", lambda text=text: view.pool.offer(text), charted(text))
    for history in ("full", "empty"):
        for text in ROLLS:
            view.pool.offer(text)
            app.processEvents()
            timed(f"Roll of {text}, {history} history", view.pool.roll_asked.emit, lambda: not view.tray.rolling)
        view._clear.click()
    timed(f"Fairness of a match of {match.history.cursor} steps", page.view.buttons["fairness"].click)
    for time in ("first", "second"):
        timed(
            f"Fairness of {SAVED_MATCHES} such matches, {time} time",
            page.fairness.scope.buttons["all"].click,
            lambda: page.fairness.cards.rows,
        )
    store.saver.close()


def main() -> None:
    for arguments in COMMANDS:
        print(time_command(arguments))
    with TemporaryDirectory() as folder:
        time_page(Path(folder))


if __name__ == "__main__":
    main()
