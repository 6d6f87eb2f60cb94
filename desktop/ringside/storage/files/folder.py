"""Documents in the data folder. One that is damaged is set aside untouched; one that is too new is left alone."""

import os
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from ringside.errors import BadFile, Damaged
from ringside.files import make_folder, read_text
from ringside.storage.files import documents
from ringside.storage.files.disk import Disk, Notice
from ringside.storage.files.documents import D, Document
from ringside.storage.files.saver import Saver

T = TypeVar("T")
Content = Callable[[], bytes | None]


class Folder:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        try:
            make_folder(folder)
            if not any(folder.iterdir()):  # made for us by its owner
                folder.chmod(0o700)
        except OSError as error:
            raise BadFile(f"Cannot use {folder} as the data folder: {error.strerror}.") from None
        self.disk, self.saver = Disk(folder), Saver()
        self.unsaved: dict[str, Content] = {}
        self._lock = threading.Lock()
        self._unreadable: set[str] = set()
        self._failed: set[str] = set()

    def load(self, name: str, reader: Callable[[Path], T], hold: bool = True) -> T | None:
        """`hold` says that this is the version which later saves build on."""
        if hold:
            self.disk.note(name)
        try:
            return reader(self.folder / name) if os.path.lexists(self.folder / name) else None
        except BadFile as error:
            self._failed.add(name)
            if name not in self._unreadable:
                self._report(name, error)
        return None

    def read(self, name: str, kind: type[D], hold: bool = True) -> D | None:
        return self.load(name, lambda path: documents.load(path, kind), hold)

    def read_one(self, name: str, kind: type[D]) -> D:
        """A file that the folder has one of, or its defaults."""
        return self.read(name, kind) or kind()

    def read_all(self, subfolder: str, kind: type[D]) -> Iterator[tuple[str, D]]:
        """Each document with its id, which is the file's name: a copied file is a thing of its own."""
        for path in list((self.folder / subfolder).glob("[!.]*.json")):
            if document := self.read(f"{subfolder}/{path.name}", kind):
                yield path.stem, document

    def require_whole(self, name: str) -> None:
        if name in self._unreadable:
            raise BadFile(f"This cannot be saved while {name} cannot be read. Mend it, or move it away, and reopen.")

    def save(self, name: str, document: Document | None) -> None:
        """Write a document soon, or with None delete it."""
        content = documents.encode(document) if document else None
        self.put(name, lambda: content)

    def put(self, name: str, content: Content) -> None:
        def write() -> None:
            self.disk.write(name, content())
            with self._lock:
                if self.unsaved.get(name) is content:
                    del self.unsaved[name]

        if name not in self._unreadable:
            with self._lock:
                self.unsaved[name] = content
            self.saver.put(name, write)

    def purge(self, name: str) -> None:
        """Remove a file's backups, once what waits to be written has been."""
        self.saver.put(f"purge {name}", partial(self.disk.purge, name))

    def rewrite_copies(self, name: str, change: Callable[[bytes], bytes | None]) -> None:
        """Change every copy of a file, of whatever version, once what waits has been written. None removes one."""
        self.saver.put(f"rewrite {name} {id(change)}", partial(self.disk.rewrite_copies, name, change))

    def failed(self, name: str) -> bool:
        """Whether a file was there but could not be read."""
        return name in self._failed

    def restore(self, name: str, backup: Path) -> None:
        """Put a backup in place. The version that it replaces is kept too."""
        content = read_text(backup, documents.MAX_BYTES).encode()
        self.require_whole(name)
        self.saver.flush()
        self.disk.note(name)
        self.put(name, lambda: content)
        if not self.saver.flush():
            raise BadFile(self.saver.problem)

    def _report(self, name: str, error: BadFile) -> None:
        if isinstance(error, Damaged):
            with suppress(OSError):
                text = f"{error} It is set aside, untouched, as {self.disk.set_aside(name)}."
                self.disk.notices.append(Notice(text, name if self.disk.backups.versions(name) else ""))
                return
        self._unreadable.add(name)
        self.disk.notices.append(Notice(f"{error} It has been left as it is."))
