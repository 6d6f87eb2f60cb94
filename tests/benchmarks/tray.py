"""Frame times of the tray, against its budgets: `python tests/benchmarks/tray.py`.

Each roll runs in real time on the tray's own timer. A frame is one whole paint event, with its poses and drawing;
the first frame is timed from the call to `throw`, and so includes the layout and the simulation.
"""

from random import Random
from statistics import median, quantiles
from time import perf_counter

from PySide6.QtCore import QEventLoop
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QApplication

from ringside.dice.pool import Pool
from ringside.engine.model.display import Span
from ringside.ui import theme
from ringside.ui.shell.application import Application
from ringside.ui.tray.throw import Group, Throw
from ringside.ui.tray.tray import Tray

FRAME_MS, FIRST_MS, READABLE_MS = 8, 30, 900
ROLLS = 8
CASES = (
    ((1200, 700), [Pool(20, 20)]),
    ((1200, 700), [Pool(20, 6)]),
    ((1200, 700), [Pool(1, 100), Pool(2, 6)]),
    ((280, 240), [Pool(1, 100), Pool(2, 6)]),
    ((1200, 700), [Pool(20, 4)]),
    ((280, 240), [Pool(100, 6)]),
    ((1200, 700), [Pool(100, 6)]),
    ((1200, 700), [Pool(100, 100)]),
)


class TimedTray(Tray):
    def __init__(self) -> None:
        super().__init__()
        self.frames: list[tuple[float, float]] = []

    def paintEvent(self, event: QPaintEvent) -> None:
        start = perf_counter()
        super().paintEvent(event)
        self.frames.append((start, perf_counter()))


def measure(size: tuple[int, int], pools: list[Pool]) -> str:
    tray, loop, source = TimedTray(), QEventLoop(), Random(1)
    tray.landed.connect(loop.quit)
    tray.hint = "Roll"
    tray.resize(*size)
    tray.show()
    while not tray.frames:
        QApplication.processEvents()
    frames, firsts, readable = [], [], []
    for _ in range(ROLLS):
        groups = tuple(Group(str(pool), theme.FOCUS, pool.sides, pool.throw(source)) for pool in pools)
        tray.frames.clear()
        thrown = perf_counter()
        tray.throw(Throw(groups, "Headline", (Span("Detail"),)))
        loop.exec()
        QApplication.processEvents()
        firsts.append((tray.frames[0][1] - thrown) * 1000)
        readable.append((tray.frames[-1][1] - thrown) * 1000)
        frames += [(end - start) * 1000 for start, end in tray.frames[1:]]
    tray.close()
    return (
        f"{'+'.join(map(str, pools))} at {size[0]}x{size[1]}: median frame {median(frames):.1f} ms, "
        f"p99 {against(quantiles(frames, n=100)[-1], FRAME_MS)}, "
        f"slowest first frame {against(max(firsts), FIRST_MS)}, readable in {against(max(readable), READABLE_MS)}"
    )


def against(took: float, budget: float) -> str:
    return f"{took:.1f} ms ({took / budget:.2f} of budget)"


def main() -> None:
    app = Application()
    theme.apply(app)
    for size, pools in CASES:
        print(measure(size, pools))


if __name__ == "__main__":
    main()
