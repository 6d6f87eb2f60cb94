"""Every copy of a file that the data folder holds beside the file itself, to be read, rewritten or purged together."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from ringside.errors import BadFile
from ringside.files import names_in, remove_file, write_file, write_in_folder
from ringside.storage.files import lineage
from ringside.storage.files.disk import Disk
from ringside.storage.files.lineage import Lineage, Version
from ringside.storage.files.names import SUBFOLDERS, checksum_of, subfolder_of

Change = Callable[[bytes], bytes | None]  # None removes the copy
_ERASED, _PURGED = "erased", "purged"


class Copies:
    def __init__(self, disk: Disk) -> None:
        self._disk = disk

    def names(self) -> set[str]:
        """The files that have any copy, whether or not they are still there themselves."""
        disk = self._disk
        kept = (name for point in disk.points.all() for name in disk.points.names(point))
        in_conflict = (name for subfolder in ("", *SUBFOLDERS) for name in disk.conflicts(subfolder))
        return {*disk.backups.names(), *kept, *in_conflict, *disk.set_aside_copies().values()}

    def paths(self, name: str) -> list[Path]:
        """Its backups, latest first, and then the others."""
        disk = self._disk
        return [
            *(disk.backups.path(name, backup) for backup in reversed(disk.backups.of(name))),
            *(disk.points.path(point, name) for point in disk.points.holding(name)),
            *(disk.folder / copy for copy in disk.conflicts(subfolder_of(name)).get(name, ())),
            *(path for path, original in disk.set_aside_copies().items() if original == name),
        ]

    def contents(self, name: str) -> Iterator[bytes]:
        for path in self.paths(name):
            with suppress(BadFile):
                if content := self._disk.read_plain(path):
                    yield content

    def rewrite(self, name: str, change: Change) -> None:
        for path in self.paths(name):
            old = self._disk.read_plain(path)
            if old is None:
                continue
            new = change(old)
            if new is None:
                remove_file(path)
            elif new != old:
                was = lineage.version_of(old)
                write_file(path, lineage.stamped(new, was.save, was.lineage, was.time).content)
        self._disk.backups.remove_if_empty(name)

    def purge(self, name: str, change: Change) -> None:
        """Remove the backups that a file was built on, and change its other copies, which hold what it does not.

        A note of the saves that were purged stays, so that they go again if a sync brings them back.
        """
        backups, there = self._disk.backups, self._disk.read(name)
        if there:
            gone = there.lineage | {there.save.writer: there.save.number - 1}
        else:
            gone = lineage.joined(lineage.version_of(content).lineage for content in self.contents(name))
        if gone:
            note = f"{_PURGED if there else _ERASED}-{os.urandom(4).hex()}"
            write_in_folder(Path(self._notes(name), note), lineage.spelled(gone).encode())
        self.remove_purged(name)
        self.rewrite(name, change)
        if there:
            backups.keep(name, there)
        for draft in (self._disk.folder / name).parent.glob(".*.tmp"):  # left by a crash; only this thread makes them
            remove_file(draft)

    def purged(self, name: str) -> Lineage:
        return self._noted(name, "")

    def was_erased(self, name: str, version: Version) -> bool:
        return version.save.within(self._noted(name, _ERASED))

    def remove_purged(self, name: str) -> None:
        if gone := self.purged(name):
            for backup in self._disk.backups.of(name):
                if not backup.save or backup.save.within(gone):
                    remove_file(self._disk.backups.path(name, backup))
            self._disk.backups.remove_if_empty(name)

    def _noted(self, name: str, kind: str) -> Lineage:
        folder = self._notes(name)
        notes = (self._disk.read_plain(f"{folder}/{note}") or b"" for note in names_in(folder) if note.startswith(kind))
        return lineage.joined(map(lineage.parsed, notes))

    def _notes(self, name: str) -> str:
        return f"{self._disk.folder}/purged/{checksum_of(name)}"
