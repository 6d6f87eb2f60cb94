import gc
import weakref

from PySide6.QtCore import QObject

from ringside.ui.workers.collector import collect_between_events


class Knot:
    def __init__(self):
        self.itself = self


def test_garbage_waits_for_the_event_loop_and_is_then_collected(qtbot):
    collect_between_events(parent := QObject())
    first = weakref.ref(Knot())
    for _ in range(10 * gc.get_threshold()[0]):
        Knot()
    assert first()
    qtbot.waitUntil(lambda: first() is None)
    parent.deleteLater()
