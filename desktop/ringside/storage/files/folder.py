"""Documents in the data folder. Reading one first makes a single version of whatever versions a sync has left.

One that is damaged is set aside untouched; one that is too new is left alone.
"""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ringside.errors import BadFile, Damaged
from ringside.files import make_folder
from ringside.storage.files import documents
from ringside.storage.files.copies import Change, Copies
from ringside.storage.files.disk import Disk
from ringside.storage.files.documents import Document
from ringside.storage.files.lineage import Lineage, Version, Writer, joined, latest, stamped, version_of
from ringside.storage.files.names import id_in, subfolder_of
from ringside.storage.files.outbox import Outbox, Write
from ringside.storage.files.saver import Saver

type Reader[T] = Callable[[bytes, Path], T]
_LONG_LINEAGE = 200  # writers


class Notice(NamedTuple):
    text: str
    restorable: str = ""  # the name of a file that has a backup to offer


class Merged(NamedTuple):
    content: bytes
    scrub: Change | None = None  # for the file's other copies, where the merge took something out for good


class Folder(ABC):
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        try:
            make_folder(folder)
            if not any(folder.iterdir()):  # made for us by its owner
                folder.chmod(0o700)
        except OSError as error:
            raise BadFile(f"Cannot use {folder} as the data folder: {error.strerror}.") from None
        self.disk, self.saver = Disk(folder), Saver()
        self.copies, self.outbox = Copies(self.disk), Outbox(self.disk, self.saver)
        self.notices: deque[Notice] = deque()
        self.writers: dict[str, Writer] = {}  # by name, what the next save of each file that was read builds on
        self.read_whole: set[str] = set()  # subfolders
        self._unreadable: set[str] = set()
        self._failed: set[str] = set()

    @abstractmethod
    def check(self, name: str, content: bytes) -> None:
        """Raise if this is not a whole file of its kind."""

    @abstractmethod
    def merge(self, name: str, contents: Sequence[bytes]) -> Merged:
        """One file from several that were not built on each other, the last saved first. Nothing in them is lost."""

    def load[T](self, name: str, reader: Reader[T], conflicts: Sequence[str] | None = None) -> T | None:
        """Later saves build on what this reads."""
        try:
            version = self.current(name, conflicts)
            value = reader(version.content, self.folder / name) if version else None
        except BadFile as error:
            self.report(name, error)
            version = value = None
        else:
            self._unreadable.discard(name)
        self.writers[name] = Writer(self._shortened(name, version.lineage) if version else None)
        return value

    def read[D: Document](self, name: str, kind: type[D], conflicts: Sequence[str] | None = None) -> D | None:
        return self.load(name, lambda content, path: documents.parse(content, kind, path), conflicts)

    def read_one[D: Document](self, name: str, kind: type[D]) -> D:
        """A file that the folder has one of, or its defaults."""
        return self.read(name, kind) or kind()

    def read_all[D: Document](self, subfolder: str, kind: type[D]) -> Iterator[tuple[str, D]]:
        """Each document with its id, which is the file's name: one copied by hand is a thing of its own."""
        self.read_whole.add(subfolder)
        conflicts = self.disk.conflicts(subfolder)
        for name in self.names(subfolder):
            if document := self.read(name, kind, conflicts.get(name, ())):
                yield id_in(name), document

    def names(self, subfolder: str) -> list[str]:
        waiting = (name for name in self.outbox.names() if subfolder_of(name) == subfolder)
        return sorted({*waiting, *self.disk.stamps(subfolder), *self.disk.conflicts(subfolder)})

    def forget(self, names: Sequence[str], subfolder: str | None = None) -> None:
        """Nothing that was read from these files is held any longer."""
        self.read_whole -= {subfolder}
        for name in list(self.writers):
            if name in names or subfolder_of(name) == subfolder:
                del self.writers[name]

    def failed(self, name: str) -> bool:
        """Whether a file was there but could not be read."""
        return name in self._failed

    def is_unreadable(self, name: str) -> bool:
        """Whether it is there still, and still cannot be read."""
        return name in self._unreadable

    def require_whole(self, name: str) -> None:
        if name in self._unreadable:
            raise BadFile(f"This cannot be saved while {name} cannot be read. Mend it, or move it away.")

    def save(self, name: str, document: Document | None) -> None:
        """Write a document soon, or with None delete it."""
        content = documents.encode(document) if document else None
        self.put(name, lambda: content)

    def put(self, name: str, content: Callable[[], bytes | None], writer: Writer | None = None) -> None:
        save, lineage = (writer or self.writers.setdefault(name, Writer())).next_save()

        def make() -> Version | None:
            body = content()
            return None if body is None else stamped(body, save, lineage)

        self.outbox.post(name, Write(save, lineage, make))

    def rewrite_copies(self, name: str, change: Change) -> None:
        """Change every copy of a file, of whatever format version, once what waits has been written."""
        self._after_writing(name, partial(self.copies.rewrite, name, change))

    def purge(self, name: str, change: Change = lambda content: None) -> None:
        """Remove a file's backups, and change or remove its other copies, once what waits has been written."""
        self._after_writing(name, partial(self.copies.purge, name, change))

    def current(self, name: str, conflicts: Sequence[str] | None = None, even_if_gone: bool = False) -> Version | None:
        """The one version that includes all others. If the file is not that version, it soon will be."""
        waiting = self.outbox.waiting(name)  # before the disk is read, as the saver moves versions from here to there
        if waiting and not waiting[-1].version and not even_if_gone:
            return None
        there = self.disk.read(name)
        if there and waiting and not there.save.within(waiting[-1].lineage) and not self._is_whole(name, there):
            there = None  # it is about to be replaced, and will be among the backups
        own = [version for version in (*(write.version for write in reversed(waiting)), there) if version]
        copies = self._read_conflicts(self._conflicts_of(name) if conflicts is None else conflicts)
        if not own and not copies and not even_if_gone:
            return None
        found = latest([*own, *copies.values()])
        found = latest([*found, *self._read_backups(name, joined(each.lineage for each in found))])
        if not even_if_gone and found and all(self.copies.was_erased(name, each) for each in found):
            self.put(name, lambda: None, Writer(joined(each.lineage for each in found)))
            self.purge(name)
            return None
        if there and not waiting and (copies or found != [there]):
            self.check(name, there.content)
        for copy, version in copies.items():
            self.saver.put(copy, partial(self.disk.take_into_backups, name, copy, version))
            self.saver.add(partial(self.copies.remove_purged, name))
        if not found:
            return None
        return self._made_one(name, found, own[0] if own else None, write=bool(own or copies))

    def recover(self, name: str) -> bool:
        """Put a file that has gone back from its backups, and say whether it had a whole one."""
        older = (version_of(content) for content in self.copies.contents(name))
        version = self.current(name, even_if_gone=True)
        version = version or next((each for each in older if self._is_whole(name, each)), None)
        if version:
            content = version.content
            self.put(name, lambda: content, Writer(version.lineage))
        return version is not None

    def report(self, name: str, error: BadFile) -> None:
        self._failed.add(name)
        if isinstance(error, Damaged):
            with suppress(OSError):
                text = f"{error} It is set aside, untouched, as {self.disk.set_aside(name)}."
                self.notices.append(Notice(text, name if self.disk.backups.of(name) else ""))
                return
        if name not in self._unreadable:
            self._unreadable.add(name)
            self.notices.append(Notice(f"{error} It has been left as it is."))

    def _made_one(self, name: str, found: list[Version], own: Version | None, write: bool) -> Version:
        lineage, scrub = joined(each.lineage for each in found), None
        if all(each.body == found[0].body for each in found[1:]):
            # No new save, or two computers that had merged alike would go on merging each other's merges.
            version = own if own in found and own else found[0]
        else:
            content, scrub = self.merge(name, [each.content for each in found])
            version = stamped(content, *Writer(lineage).next_save())
        if write and version is not own:
            self.outbox.post(name, Write(version.save, version.lineage, lambda: version))
            self._after_writing(name, partial(self.copies.remove_purged, name))
        if scrub:
            self.rewrite_copies(name, scrub)
        return version._replace(lineage=joined((lineage, version.lineage)))

    def _conflicts_of(self, name: str) -> Sequence[str]:
        return self.disk.conflicts(subfolder_of(name)).get(name, ())

    def _read_conflicts(self, conflicts: Sequence[str]) -> dict[str, Version]:
        copies = {}
        for copy in conflicts:
            try:
                if (content := self.disk.read_plain(copy)) is not None:
                    self.check(copy, content)
                    copies[copy] = version_of(content)
            except BadFile as error:
                self.report(copy, error)
        return copies

    def _read_backups(self, name: str, lineage: Lineage) -> Iterator[Version]:
        beyond = self.disk.backups.beyond(name, lineage)
        purged = self.copies.purged(name) if beyond else {}
        for backup in beyond:
            with suppress(BadFile):
                version = version_of(self.disk.read_plain(self.disk.backups.path(name, backup)) or b"")
                if version.save == backup.save and not version.save.within(purged) and self._is_whole(name, version):
                    yield version

    def _is_whole(self, name: str, version: Version) -> bool:
        try:
            self.check(name, version.content)
        except BadFile:
            return False
        return True

    def _shortened(self, name: str, lineage: Lineage) -> Lineage:
        """Without the oldest writers, once no backup of theirs is left to be mistaken for new work."""
        if len(lineage) <= _LONG_LINEAGE:
            return lineage
        needed = {backup.save.writer for backup in self.disk.backups.of(name) if backup.save}
        needed.update(list(lineage)[-_LONG_LINEAGE // 2 :])
        return {writer: number for writer, number in lineage.items() if writer in needed}

    def _after_writing(self, name: str, job: Callable[[], None]) -> None:
        def in_turn() -> None:
            self.outbox.write_now(name)
            job()

        self.saver.add(in_turn)
