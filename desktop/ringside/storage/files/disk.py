"""The files of the data folder, by name. Every read and write passes here, and nothing is replaced without a copy."""

import os
import re
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ringside.errors import BadFile
from ringside.files import make_folder, names_in, read_bytes, remove_file, write_in_folder
from ringside.storage.files import documents
from ringside.storage.files.backups import Backups
from ringside.storage.files.documents import MAX_BYTES
from ringside.storage.files.lineage import Lineage, Save, Version, version_of
from ringside.storage.files.names import id_in, is_document, original_of, subfolder_of, within
from ringside.storage.files.restore_points import RestorePoints

ASIDE = "set-aside"
Stamp = tuple[int, int]  # a file's time and size
_MANY = 200  # files, beyond which a folder is listed again only once its own time has changed


class _Seen(NamedTuple):
    stamp: Stamp
    save: Save


class _Listed(NamedTuple):
    stamp: Stamp | None
    many: bool
    conflicts: dict[str, list[str]]


class Disk:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.backups, self.points = Backups(folder), RestorePoints(folder)
        self._seen: dict[str, _Seen] = {}
        self._backed_up: dict[str, _Seen] = {}
        self._listed: dict[str, _Listed] = {}

    def stamp(self, name: str) -> Stamp | None:
        try:
            facts = os.stat(f"{self.folder}/{name}")  # noqa: PTH116 - a Path costs more than the call
        except OSError:
            return None
        return facts.st_mtime_ns, facts.st_size

    def stamps(self, subfolder: str) -> dict[str, Stamp]:
        """Of its documents, by name, without conflict copies."""
        stamps, of_folder = {}, self.stamp(subfolder)
        with suppress(OSError), os.scandir(self.folder / subfolder) as files:
            for file in files:
                if file.name.endswith(".json") and not file.name.startswith("."):
                    try:
                        facts = file.stat()
                    except OSError:
                        continue
                    stamps[within(subfolder, file.name)] = facts.st_mtime_ns, facts.st_size
        for copies in self._list(subfolder, list(stamps), of_folder).conflicts.values():
            for name in copies:
                del stamps[name]
        return stamps

    def names(self, subfolder: str) -> list[str]:
        return [within(subfolder, file) for file in names_in(self.folder / subfolder)]

    def conflicts(self, subfolder: str) -> dict[str, list[str]]:
        """The conflict copies in a folder, by the name of their original."""
        listed, stamp = self._listed.get(subfolder), self.stamp(subfolder)
        if not listed or not listed.many or listed.stamp != stamp:
            listed = self._list(subfolder, self.names(subfolder), stamp)
        return listed.conflicts

    def is_as_listed(self, subfolder: str) -> bool:
        """Whether no other program has added, replaced or removed a file there since `conflicts` last looked."""
        listed = self._listed.get(subfolder)
        return listed is not None and listed.stamp == self.stamp(subfolder)

    def read_plain(self, name: str | Path) -> bytes | None:
        path = os.path.join(self.folder, name)  # noqa: PTH118 - as above
        try:
            return read_bytes(path, MAX_BYTES)
        except BadFile:
            if _is_missing(Path(path)):
                return None
            raise

    def write_plain(self, name: str, content: bytes | None) -> None:
        """For what needs no backup: portraits never change, and the index is derived. With None, delete."""
        subfolder = subfolder_of(name)
        as_listed = self.is_as_listed(subfolder)
        if content is None:
            remove_file(self.folder / name)
        else:
            write_in_folder(self.folder / name, content)
        if as_listed:
            self._listed[subfolder] = self._listed[subfolder]._replace(stamp=self.stamp(subfolder))

    def read(self, name: str) -> Version | None:
        stamp, content = self.stamp(name), self.read_plain(name)
        if content is None:
            self._seen.pop(name, None)
            return None
        version = version_of(content)
        if stamp:
            self._seen[name] = _Seen(stamp, version.save)
        return version

    def holds_only(self, name: str, lineage: Lineage) -> bool:
        """Whether the file is as it was last seen, and holds no save beyond these."""
        seen, stamp = self._seen.get(name), self.stamp(name)
        if not seen:
            return stamp is None
        return seen.stamp == stamp and seen.save.within(lineage)

    def write(self, name: str, version: Version) -> None:
        if len(version.content) > MAX_BYTES:  # it could never be opened again
            raise BadFile(f"Cannot write {self.folder / name}: it is over the limit of {MAX_BYTES // 1_000_000} MB.")
        there = self._back_up_what_is_there(name)
        if not there or not there.includes(version):
            self.write_plain(name, version.content)
            if stamp := self.stamp(name):
                self._seen[name] = _Seen((stamp[0], len(version.content)), version.save)
        backups = self.backups.keep(name, version)
        if (seen := self._seen.get(name)) and seen.save == version.save:
            self._backed_up[name] = seen
        with suppress(BadFile):  # a backup that is held is thinned next time
            self.backups.thin(name, backups, version.lineage)

    def delete(self, name: str) -> None:
        self._back_up_what_is_there(name)
        self.write_plain(name, None)
        self._seen.pop(name, None)

    def take_into_backups(self, name: str, copy: str, version: Version) -> None:
        """Move a conflict copy in among its original's backups, unless it has changed since it was read."""
        self._back_up(name, version)
        if self.read_plain(copy) == version.content:
            remove_file(self.folder / copy)

    def set_aside(self, name: str) -> Path:
        make_folder(self.folder / ASIDE)
        target = f"{time.strftime('%Y-%m-%d')} {time.time_ns()} {name.replace('/', ' ')}"
        self._seen.pop(name, None)
        return (self.folder / name).rename(self.folder / ASIDE / target)

    def set_aside_copies(self) -> dict[Path, str]:
        """Each with the name of the file that it was."""
        found = {}
        for file in names_in(self.folder / ASIDE):
            name = re.sub(r"^(fighters|sessions|matches) ", r"\1/", file.split(" ", 2)[-1])
            found[self.folder / ASIDE / file] = original_of(name)
        return found

    def _back_up_what_is_there(self, name: str) -> Version | None:
        """Give it, unless it is what was last written."""
        if (known := self._backed_up.get(name)) and known.stamp == self.stamp(name):
            return None
        there = self.read(name)
        if there:
            documents.refuse_if_newer(there.content, self.folder / name)
            self._back_up(name, there)
        return there

    def _back_up(self, name: str, version: Version) -> None:
        if not version.stamped and documents.version_in(version.content) == 1:
            self.points.keep_original(name, version)
        self.backups.keep(name, version)

    def _list(self, subfolder: str, names: list[str], stamp: Stamp | None) -> _Listed:
        conflicts: dict[str, list[str]] = {}
        for name in names:
            original = original_of(name)
            if original != name and is_document(original) and not self._stands_alone(name):
                conflicts.setdefault(original, []).append(name)
        listed = self._listed[subfolder] = _Listed(stamp, len(names) > _MANY, conflicts)
        return listed

    def _stands_alone(self, name: str) -> bool:
        """A copy that has been saved under its own name has become a thing of its own."""
        with suppress(BadFile):
            return f'\n  "id": "{id_in(name)}"'.encode() in (self.read_plain(name) or b"")
        return False


def _is_missing(path: Path) -> bool:
    """A folder that cannot be read may hold the file all the same."""
    try:
        path.lstat()
    except OSError as error:
        return isinstance(error, FileNotFoundError | NotADirectoryError)
    return False
