"""From a command, an undo or a key to the repaint, in each game."""

from functools import partial
from itertools import count, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from ringside.analysis.forecast import MARGIN
from ringside.analysis.players import tactics_for
from ringside.engine.consent.limits import Limits
from ringside.ui.context.preferences import Setting
from tests.benchmarks import crowd
from tests.benchmarks.bench import p99, timed, wait, window_on
from tests.benchmarks.timing import report

STEPS, BUDGET = 400, 0.008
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


def until_forecast(context, move):
    began = perf_counter()
    move()
    while not (context.live_odds.forecast and context.live_odds.forecast.margin <= MARGIN):
        wait(0.01)
    return perf_counter() - began


def main(window):
    context = window.context

    def play(matches):
        return [timed(move) for move in islice(moves(context, matches), STEPS)]

    def tell(title, times):
        report(f"{title}, p99 (median {median(times) * 1000:.1f} ms)", p99(times), "budget", BUDGET)

    context.preferences.choose(Setting.ODDS, False)
    for title, script in TABLES.items():
        tell(f"Command, {title}", play(whole_matches(script)))
    early, late = play([crowd.played(50)]), play([crowd.played(5000)])
    report("Command from step 5,000, p99", p99(late), "that from step 50", p99(early))
    tell("Undo", [timed(context.controller.undo) for _ in range(STEPS)])
    window.table.bar.setFocus()
    keys = [*"!punch @Bo", *[Qt.Key.Key_Backspace] * 10] * (STEPS // 20)
    tell("Keystroke", [timed(partial(QTest.keyClick, window.table.bar, key)) for key in keys])
    context.preferences.choose(Setting.ODDS, True)
    tell("Command while the odds are being worked out", play(whole_matches(TABLES["Rassle N Roll"])))
    six = islice(moves(context, whole_matches(TABLES["Rassle N Roll, six fighters"])), 10)
    report(
        "Six fighters, to a win chance of ±3, slowest", max(until_forecast(context, move) for move in six), "budget", 1
    )


if __name__ == "__main__":
    with TemporaryDirectory() as scratch, window_on(Path(scratch) / "data") as opened:
        main(opened)
