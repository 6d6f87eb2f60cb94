"""Slow sums, done in another process: a thread would slow the dice, and could collect Qt's objects."""

import multiprocessing
from collections.abc import Callable
from multiprocessing.connection import Connection
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from ringside.ui.dice.serving import serve

_POLL_MS = 5


class Worker(QObject):
    """Answers only the latest question. The process starts with the first, and ends when its pipe is closed."""

    answered = Signal(object)  # None if the process failed

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._pipe: Connection | None = None
        self._next: tuple[Callable[..., object], tuple[Any, ...]] | None = None
        self._wanted = self._busy = False
        self._timer = QTimer(self)  # a pipe cannot wake Qt on Windows
        self._timer.timeout.connect(self._poll)

    def ask(self, function: Callable[..., object], *arguments: object) -> None:
        self._next, self._wanted = (function, arguments), True
        if not self._timer.isActive():
            self._timer.start(_POLL_MS)

    def cancel(self) -> None:
        self._next, self._wanted = None, False

    def _poll(self) -> None:
        answer = None
        try:
            if self._pipe and self._busy:
                if not self._pipe.poll():
                    return
                answer = self._pipe.recv()
            if self._next:
                self._pipe = self._pipe or self._start()
                self._pipe.send(self._next)
                self._next, self._busy = None, True
                return
        except (EOFError, OSError):
            self._pipe = answer = None
        self._busy = False
        self._timer.stop()
        if self._wanted:
            self.cancel()
            self.answered.emit(answer)

    def _start(self) -> Connection:
        context = multiprocessing.get_context("spawn")  # a fork would copy Qt's threads in mid-stride
        near, far = context.Pipe()
        with far:
            context.Process(target=serve, args=(far,), daemon=True).start()
        self.destroyed.connect(near.close)
        return near
