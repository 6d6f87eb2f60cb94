"""Collecting garbage on the window's thread alone.

Python collects on whichever thread happens to allocate, and a Qt object that is destroyed on the server's thread
takes the program down with it.
"""

import gc

from PySide6.QtCore import QObject, QTimer

_EVERY_MS = 500
_GENERATION_GAP = 10  # as in Python's own collector


class Collector(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._timer = QTimer(self, interval=_EVERY_MS)
        self._timer.timeout.connect(self._collect)
        self._rounds = 0

    def take_over(self) -> None:
        gc.disable()
        self._timer.start()

    def hand_back(self) -> None:
        self._timer.stop()
        gc.enable()

    def _collect(self) -> None:
        if gc.get_count()[0] < gc.get_threshold()[0]:
            return
        self._rounds += 1
        if self._rounds % _GENERATION_GAP**2 == 0:
            gc.collect(2)
        elif self._rounds % _GENERATION_GAP == 0:
            gc.collect(1)
        else:
            gc.collect(0)
