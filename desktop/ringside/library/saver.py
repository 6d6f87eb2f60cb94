"""The one place that writes the data folder, on a thread that knows no Qt."""

import threading
from collections.abc import Callable
from pathlib import Path

from ringside.errors import BadFile
from ringside.files import write_file

RETRY_SECONDS = 2.0
Content = Callable[[], bytes | None]


class Saver:
    def __init__(self) -> None:
        self.problem = ""
        self.on_change: Callable[[], None] = lambda: None  # called on the saving thread
        self._queue: dict[Path, Content] = {}
        self._changed = threading.Condition()
        self._passes = 0
        self._closed = False
        self._thread = threading.Thread(target=self._work, name="saver", daemon=True)
        self._thread.start()

    @property
    def saved(self) -> bool:
        return not self._queue

    def put(self, path: Path, content: Content) -> None:
        """Write a file soon, or delete it if its content is None. A newer version replaces one that still waits."""
        with self._changed:
            self._queue[path] = content
            self._changed.notify_all()

    def flush(self) -> bool:
        """Wait until all is written or has failed afresh, and say whether all is written."""
        with self._changed:
            enough = self._passes + 2  # the pass under way may have begun before the last `put`
            while self._queue and self._passes < enough:
                self._changed.notify_all()
                self._changed.wait()
        return self.saved

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        self._thread.join()

    def _work(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._queue or self._closed)
                if self._closed:
                    return
                batch = dict(self._queue)
            problems = [self._write(path, content) for path, content in batch.items()]
            self.problem = max(problems)
            self.on_change()
            with self._changed:
                self._passes += 1
                self._changed.notify_all()
                if self.problem and not self._closed:
                    self._changed.wait(RETRY_SECONDS)

    def _write(self, path: Path, content: Content) -> str:
        try:
            for folder in (path.parent.parent, path.parent):
                folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            path.unlink(missing_ok=True) if (data := content()) is None else write_file(path, data)
        except BadFile as error:
            return str(error)
        except OSError as error:
            return f"Cannot write in {path.parent}: {error.strerror}."
        with self._changed:
            if self._queue[path] is content:
                del self._queue[path]
        return ""
