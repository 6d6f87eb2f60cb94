"""Slow sums, done in another process: a thread would slow the dice, and could collect Qt's objects."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any
lazy import multiprocessing
lazy from multiprocessing.connection import Connection

from PySide6.QtCore import QObject, QTimer, Signal

lazy from ringside.ui.workers.worker_process import serve

_POLL_MS = 8


class Worker(QObject):
    """Answers only the latest question. The process starts with the first, and ends when its pipe is closed."""

    progressed = Signal(object)  # each part that a generator gives
    answered = Signal(object)  # None from a generator, or if the process failed

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._pipe: Connection | None = None
        self._next: tuple[Callable[..., object], tuple[Any, ...]] | None = None
        self._ticket = 0
        # One question is sent at a time: on a busy computer more would fill the pipe, and the window would freeze.
        self._unanswered = self._told_to_stop = False
        self._timer = QTimer(self)  # a pipe cannot wake Qt on Windows
        self._timer.timeout.connect(self._poll)

    @property
    def busy(self) -> bool:
        return self._timer.isActive()

    def ask(self, function: Callable[..., object], *arguments: object) -> None:
        self._stop_question()
        self._next = function, arguments
        self._ticket += 1
        if not self.busy:
            self._timer.start(_POLL_MS)

    def cancel(self) -> None:
        self._stop_question()
        self._next = None
        self._ticket += 1
        self._timer.stop()

    def release(self) -> None:
        """Let the process go, and its memory with it, until the next question."""
        self.cancel()
        if self._pipe:
            self._pipe.close()
        self._pipe, self._unanswered = None, False

    def _stop_question(self) -> None:
        if self._pipe and self._unanswered and not self._told_to_stop:
            self._told_to_stop = True
            with suppress(OSError):
                self._pipe.send((0, None, ()))

    def _poll(self) -> None:
        try:
            self._pipe = pipe = self._pipe or self._start()
            while self.busy and pipe.poll():
                ticket, last, answer = pipe.recv()
                if last:
                    self._unanswered = False
                if ticket != self._ticket:
                    continue
                if last:
                    self._finish(answer)
                else:
                    self.progressed.emit(answer)
            if self._next and self._pipe and not self._unanswered:
                self._pipe.send((self._ticket, *self._next))
                self._next, self._unanswered, self._told_to_stop = None, True, False
        except EOFError, OSError:
            self._pipe, self._unanswered = None, False
            self._finish(None)

    def _finish(self, answer: object) -> None:
        self._timer.stop()
        self.answered.emit(answer)

    def _start(self) -> Connection:
        context = multiprocessing.get_context("spawn")  # a fork would copy Qt's threads in mid-stride
        near, far = context.Pipe()
        with far:
            context.Process(target=serve, args=(far,), daemon=True).start()
        self.destroyed.connect(near.close)
        return near
