"""Collecting garbage between events, on the window's thread alone.

Python collects wherever it happens to allocate. A Qt object that is destroyed on another thread takes the program down,
and one that is destroyed from inside another's destructor can wait for ever on a lock that Qt already holds.
"""

import gc

from PySide6.QtCore import QObject, QTimer

_EVERY_MS = 1000


def collect_between_events(parent: QObject) -> None:
    gc.disable()
    timer = QTimer(parent, interval=_EVERY_MS)
    timer.timeout.connect(collect_if_due)
    timer.start()


def collect_if_due() -> None:
    """The oldest generation that has passed its threshold, much as Python would."""
    counts, thresholds = gc.get_count(), gc.get_threshold()
    if counts[0] > thresholds[0]:
        gc.collect(max(generation for generation in range(3) if counts[generation] >= thresholds[generation]))
