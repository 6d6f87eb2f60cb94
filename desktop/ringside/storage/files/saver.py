"""The one thread that writes the data folder. It knows no Qt."""

import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress

from ringside.errors import BadFile

RETRY_SECONDS = 2.0
HEAD_START_SECONDS = 0.015  # for the window to repaint, before this thread competes with it
Job = Callable[[], None]


class Saver:
    def __init__(self) -> None:
        self.problem = ""
        self.on_change: Callable[[], None] = lambda: None  # called on any thread
        self._queue: dict[object, Job] = {}
        self._chores: deque[Iterator[None]] = deque()
        self._changed = threading.Condition()
        self._passes = 0
        self._closed = self._awaited = False
        self._thread = threading.Thread(target=self._work, name="saver", daemon=True)
        self._thread.start()

    @property
    def saved(self) -> bool:
        return not self._queue

    def put(self, key: object, job: Job) -> None:
        """Do a job soon, and again until it works. A newer one with the same key replaces one that still waits."""
        with self._changed:
            self._queue.pop(key, None)
            self._queue[key] = job
            self._changed.notify_all()
        self.on_change()

    def add(self, job: Job) -> None:
        """A job that no other replaces."""
        self.put(object(), job)

    def when_idle(self, chore: Iterator[None]) -> None:
        """Work through a chore bit by bit, whenever nothing waits to be saved. Nothing depends on its success."""
        with self._changed:
            self._chores.append(chore)
            self._changed.notify_all()

    def flush(self) -> bool:
        """Wait until all is written or has failed afresh, and say whether all is written."""
        with self._changed:
            enough = self._passes + 2  # the pass under way may have begun before the last `put`
            self._awaited = True
            while self._queue and self._passes < enough and not self._closed:
                self._changed.notify_all()
                self._changed.wait()
            self._awaited = False
        return self.saved

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        self._thread.join()

    def _work(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._queue or self._chores or self._closed)
                if self._queue:
                    self._changed.wait_for(lambda: self._awaited or self._closed, HEAD_START_SECONDS)
                if self._closed:
                    return
                batch = dict(self._queue)
            if batch:
                self._save(batch)
            else:
                self._do_some_chore()

    def _save(self, batch: dict[object, Job]) -> None:
        problems = [self._try(key, job) for key, job in batch.items()]
        self.problem = next(filter(None, problems), "")
        self.on_change()
        with self._changed:
            self._passes += 1
            self._changed.notify_all()
            if self.problem and not self._closed:
                self._changed.wait(RETRY_SECONDS)

    def _do_some_chore(self) -> None:
        with suppress(Exception):  # the end of it, or a fault that this thread must outlive
            next(self._chores[0])
            return
        self._chores.popleft()

    def _try(self, key: object, job: Job) -> str:
        try:
            job()
        except BadFile as error:
            return str(error)
        except Exception as error:  # this thread must outlive a fault, or nothing would be saved again
            return f"Ringside hit a fault of its own while saving ({type(error).__name__})."
        with self._changed:
            if self._queue[key] is job:
                del self._queue[key]
        return ""
