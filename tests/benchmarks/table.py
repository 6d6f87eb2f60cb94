"""From a command, an undo or a key to the repaint of each window, in each game; and the frames of a scene in motion.

The settings are the defaults, with the odds on. The GM's window and the player screen are each 1920×1080. Each time is
given by the clock, and as the processor time of the window's thread, which other programs disturb far less.
"""

from functools import partial
from itertools import count, islice, pairwise
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, thread_time

from PySide6.QtCore import QAbstractEventDispatcher, QObject, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from ringside.analysis.forecast import is_settled
from ringside.engine.consent.limits import Limits
from ringside.ui.context.preferences import Setting
from ringside.ui.tray.tray import SPEEDS
from tests.benchmarks import crowd
from tests.benchmarks.bench import p99, wait, window_on
from tests.benchmarks.timing import report
from tests.support import tactics_for

STEPS, FRAME = 300, 0.016
IDLE = 0.0003  # a turn of the loop that is quicker has painted nothing
PAIR = "!fighter Ana\n!fighter Bo\n"
FOUR = "!fighter Ana team=A\n!fighter Bo team=A\n!fighter Cy team=B\n!fighter Di team=B\n"
TABLES = {
    "Rassle N Roll": f"!match rassle\n{PAIR}!start",
    "Rassle N Roll, table dice": f"!match rassle\n{PAIR}!start\n!tabledice on",
    "Rassle N Roll, six fighters": f"!match rassle\n{FOUR}!fighter Ed team=C\n!fighter Flo team=C\n!start",
    "Headscissor": f"!match headscissor\n{PAIR}!start",
    "Bondage Battles, 2v2": f"!match bondage\n{FOUR}!start",
}


def moves(context, matches):
    """What a GM does, in one match after another to its end."""
    for match in matches:
        context.controller.begin(match)
        wait(0.5)
        choose = tactics_for(match.game, match.state, Limits(), match.source)
        while not match.state.over:
            if match.wait:
                yield partial(context.controller.answer, [(due, due.throw(match.source)) for due in match.wait.due])
            else:
                yield partial(context.controller.command, choose(match.state, match.game.rules.to_act(match.state)[0]))


def whole_matches(script):
    return (crowd.played(0, script, seed) for seed in count())


class Times:
    def __init__(self):
        self.clock, self.processor, self.following = [], [], []

    def measure(self, action):
        began, used = perf_counter(), thread_time()
        action()
        self.processor.append(thread_time() - used)
        self.clock.append(perf_counter() - began)

    def to_repaint(self, action):
        self.measure(lambda: (action(), repaint()))
        began = perf_counter()
        QApplication.processEvents()  # the player screen's turn
        repaint()
        self.following.append(perf_counter() - began)
        wait(0.03)  # lets the save finish, the odds begin and the processor's caches cool

    def tell(self, title):
        processor = f"processor: median {median(self.processor) * 1000:.1f} ms, p99 {p99(self.processor) * 1000:.1f} ms"
        report(f"{title} ({processor}), p99", p99(self.clock), "a frame", FRAME)
        report("  then the player screen, p99", p99(self.following), "a frame", FRAME)


class Turns(QObject):
    """The processor time of each turn of the event loop, from one sleep to the next."""

    def __init__(self, times):
        super().__init__()
        self._times, self._last = times, thread_time()
        QAbstractEventDispatcher.instance().aboutToBlock.connect(self._sleep)

    def _sleep(self):
        if (used := thread_time() - self._last) > IDLE:
            self._times.append(used)
        self._last = thread_time()


def repaint():
    for _ in range(3):  # a change of layout can take a turn of the loop to reach the screen
        QApplication.sendPostedEvents()  # and no timer, whose frames of motion `watch` times


def play(window, matches):
    """With motion, a command repaints as its dice are thrown. `watch` times their landing."""
    times = Times()
    for move in islice(moves(window.context, matches), STEPS):
        times.to_repaint(move)
        for tray in (window.table.tray, window.players.tray):
            tray.finish()
        wait(0.03)
    return times


def watch(window, script, steps):
    """Every frame of dice that roll and land, and of the scene that follows."""
    players, times = window.players, []
    for move in islice(moves(window.context, whole_matches(script)), steps):
        move()
        QApplication.processEvents()
        repaint()
        turns = Turns(times)
        while players.tray.rolling or players.scene.moving or players.overlay.moving:
            wait(0.2)
        del turns
    return [one + other for one, other in pairwise(times)]  # a frame takes a turn for each window


def until_forecast(context, move):
    began = perf_counter()
    move()
    while not (context.live_odds.forecast and is_settled(context.live_odds.forecast)):
        if perf_counter() - began > 5:  # on a busy computer, the workers get no turn
            break
        wait(0.01)
    return perf_counter() - began


def open_both(window):
    window.showNormal()
    window.show_player_screen()
    for each in (window, window.players):
        each.resize(1920, 1080)
    window.activateWindow()


def main(window):
    context = window.context
    open_both(window)
    for motion in ("Normal", "No motion"):
        context.preferences.choose(Setting.DICE_SPEED, SPEEDS[motion])
        for title, script in TABLES.items():
            play(window, whole_matches(script)).tell(f"Command, {title}, {motion}")
    early, late = play(window, [crowd.played(50)]), play(window, [crowd.played(5000)])
    report("Command from step 5,000, p99", p99(late.clock), "that from step 50", p99(early.clock))
    undos, keystrokes = Times(), Times()
    for _ in range(STEPS):
        undos.to_repaint(context.controller.undo)
    undos.tell("Undo")
    window.table.bar.setFocus()
    for key in [*"!punch @Bo", *[Qt.Key.Key_Backspace] * 10] * (STEPS // 20):
        keystrokes.to_repaint(partial(QTest.keyClick, window.table.bar, key))
    keystrokes.tell("Keystroke")
    for title in ("Rassle N Roll, six fighters", "Headscissor"):
        waits = [until_forecast(context, move) for move in islice(moves(context, whole_matches(TABLES[title])), 12)]
        report(f"To a settled win chance, {title}, slowest", max(waits), "budget", 1)
    context.preferences.choose(Setting.DICE_SPEED, SPEEDS["Normal"])
    for title in ("Rassle N Roll", "Headscissor", "Bondage Battles, 2v2"):
        times = watch(window, TABLES[title], 40)
        about = f"median {median(times) * 1000:.1f} ms, slowest {max(times) * 1000:.1f} ms"
        report(f"A frame in motion, {title} (processor: {about}), p99", p99(times), "a frame", FRAME)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch, window_on(Path(scratch) / "data") as opened:
        main(opened)
