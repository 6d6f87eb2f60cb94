"""What has been saved as far as the program is concerned, and waits for the saver to write it."""

import threading
from collections.abc import Callable
from functools import cached_property, partial

from ringside.storage.files.disk import Disk
from ringside.storage.files.lineage import Lineage, Save, Version
from ringside.storage.files.saver import Saver


class Write:
    def __init__(self, save: Save, lineage: Lineage, make: Callable[[], Version | None]) -> None:
        self.save, self.lineage, self._make = save, lineage, make

    @cached_property
    def version(self) -> Version | None:
        """None deletes the file. It is put together on whichever thread first needs it."""
        return self._make()


class Outbox:
    def __init__(self, disk: Disk, saver: Saver) -> None:
        self._disk, self._saver = disk, saver
        self._lock = threading.Lock()
        self._writes: dict[str, list[Write]] = {}
        self._plain: dict[str, bytes | None] = {}

    def names(self) -> set[str]:
        with self._lock:
            return {*self._writes, *self._plain}

    def waiting(self, name: str) -> list[Write]:
        """Oldest first. There are several only if they were not built on each other."""
        return self._writes.get(name, [])

    def post(self, name: str, write: Write) -> None:
        with self._lock:
            others = [each for each in self.waiting(name) if not each.save.within(write.lineage)]
            self._writes[name] = [*others, write]
        self._saver.put(name, partial(self.write_now, name))

    def post_plain(self, name: str, content: bytes | None) -> None:
        def write() -> None:
            self._disk.write_plain(name, content)
            with self._lock:
                if name in self._plain and self._plain[name] is content:
                    del self._plain[name]

        with self._lock:
            self._plain[name] = content
        self._saver.put(name, write)

    def read_plain(self, name: str) -> bytes | None:
        with self._lock:
            if name in self._plain:
                return self._plain[name]
        return self._disk.read_plain(name)

    def write_now(self, name: str) -> None:
        """On the saver's thread alone."""
        for write in self.waiting(name):
            if write.version:
                self._disk.write(name, write.version)
            else:
                self._disk.delete(name)
            with self._lock:
                self._writes[name] = [each for each in self.waiting(name) if each is not write]
                if not self._writes[name]:
                    del self._writes[name]
