"""A real window to time things in."""

import gc
from contextlib import contextmanager
from statistics import quantiles
from time import perf_counter

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from ringside.storage.store import Store
from ringside.ui import theme
from ringside.ui.shell.application import Application
from ringside.ui.shell.window import Window
from ringside.ui.workers.collector import collect_between_events


@contextmanager
def window_on(folder):
    app, store = QApplication.instance() or Application(), Store(folder)
    theme.apply(app)
    store.settings.dice_speed = 0
    window = Window(store)
    window.show()
    gc.freeze()
    collect_between_events(window)
    wait(2)
    yield window
    window.close()
    store.saver.close()


def wait(seconds):
    QTimer.singleShot(round(seconds * 1000), (loop := QEventLoop()).quit)
    loop.exec()


def timed(action, rest=0.03):
    """To the end of the repaint. The rest that follows lets the save finish and the processor's caches cool."""
    began = perf_counter()
    action()
    for _ in range(3):  # a change of layout can take a turn of the loop to reach the screen
        QApplication.processEvents()
    took = perf_counter() - began
    wait(rest)
    return took


def p99(times):
    return quantiles(times, n=100)[-1]
