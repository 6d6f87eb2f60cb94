"""The files of the data folder, by name. Nothing is replaced without a copy, least of all another program's work."""

import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ringside.errors import BadFile
from ringside.files import make_folder, write_file
from ringside.storage.files.backups import Backups
from ringside.storage.files.documents import MAX_BYTES

INDEX = "index.json"
ASIDE = "set-aside"
Stamp = tuple[int, int]  # a file's time and size


class Notice(NamedTuple):
    text: str
    restorable: str = ""  # the name of a file that has a backup to offer


def stamp_of(path: Path) -> Stamp | None:
    try:
        facts = path.stat()
    except FileNotFoundError:
        return None
    return facts.st_mtime_ns, facts.st_size


class Disk:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.backups = Backups(folder)
        self.notices: deque[Notice] = deque()
        self._written: set[str] = set()
        self._seen: dict[str, Stamp | None] = {}

    def note(self, name: str) -> None:
        """Remember how a file stands, before reading it."""
        with suppress(OSError):
            self._seen[name] = stamp_of(self.folder / name)

    def write(self, name: str, content: bytes | None) -> None:
        """With None, delete. Portraits never change and the index is derived, so neither is backed up."""
        path, versioned = self.folder / name, name.endswith(".json") and name != INDEX
        if len(content or b"") > MAX_BYTES:  # it could never be opened again
            raise BadFile(f"Cannot write {path}: it is over the limit of {MAX_BYTES // 1_000_000} MB.")
        try:
            make_folder(path.parent)
            if versioned and (stamp := stamp_of(path)):
                self._guard(name, stamp, deleting=content is None)
            path.unlink(missing_ok=True) if content is None else write_file(path, content)
            self.note(name)
            self._written.add(name)
            if versioned and content is not None:
                self.backups.keep(name, content)
        except OSError as error:
            raise BadFile(f"Cannot write in {path.parent}: {error.strerror}.") from None

    def purge(self, name: str) -> None:
        """Remove every copy of a file that is kept beside it."""
        try:
            self._written.discard(name)
            self.backups.forget(name)
            for path in (self.folder / ASIDE).glob("*"):
                if path.name.endswith(f" {name.replace('/', ' ')}"):
                    path.unlink()
        except OSError as error:
            raise BadFile(f"Cannot remove the backups of {name}: {error.strerror}.") from None

    def rewrite_copies(self, name: str, change: Callable[[bytes], bytes | None]) -> None:
        ending = f" {name.replace('/', ' ')}"
        aside = [path for path in (self.folder / ASIDE).glob("*") if path.name.endswith(ending)]
        try:
            for path in (*self.backups.versions(name).values(), *aside):
                old = path.read_bytes()
                new = change(old)
                if new is None:
                    path.unlink()
                elif new != old:
                    write_file(path, new)
        except OSError as error:
            raise BadFile(f"Cannot change the backups of {name}: {error.strerror}.") from None

    def set_aside(self, name: str) -> Path:
        target = self._aside(name)
        return (self.folder / name).rename(target)

    def _aside(self, name: str) -> Path:
        make_folder(self.folder / ASIDE)
        return self.folder / ASIDE / f"{time.strftime('%Y-%m-%d')} {time.time_ns()} {name.replace('/', ' ')}"

    def _guard(self, name: str, stamp: Stamp, deleting: bool) -> None:
        if stamp == self._seen.get(name) and name in self._written:
            return
        path, versions = self.folder / name, self.backups.versions(name)
        content = path.read_bytes()
        if not versions or next(iter(versions.values())).read_bytes() != content:
            self.backups.keep(name, content)
            if stamp != self._seen.get(name) and not deleting:
                write_file(aside := self._aside(name), content)
                self.notices.append(Notice(f"Another program changed {name}. Its version is kept as {aside}."))
