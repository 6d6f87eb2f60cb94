"""The window's end of the pipe to another process."""

import time

from PySide6.QtCore import QObject

from ringside.ui.workers.worker import Worker


def slow():
    yield "begun"
    time.sleep(1)


def test_questions_do_not_pile_up_behind_a_slow_one_and_the_latest_is_answered(qtbot):
    parent, answers, sent = QObject(), [], []
    worker = Worker(parent)
    worker.answered.connect(answers.append)
    with qtbot.waitSignal(worker.progressed, timeout=60_000):
        worker.ask(slow)
    send = worker._pipe.send
    worker._pipe.send = lambda message: (sent.append(message), send(message))
    for number in range(5):
        worker.cancel()
        worker.ask(abs, -number)
        qtbot.wait(10)
    qtbot.waitUntil(lambda: answers[-1:] == [4], timeout=60_000)
    assert len(sent) < 5  # a stop and the last question, where there would be both for each
    worker.release()
