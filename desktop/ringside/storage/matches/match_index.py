"""The headers of all saved matches, so that listing them opens only the files that changed. It can be deleted.

Each computer has its own, as the files' times differ between them. It is in parts, so that a match changes only one.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from zlib import crc32

import msgspec

from ringside.errors import BadFile
from ringside.files import remove_file
from ringside.storage.files import documents
from ringside.storage.files.disk import Stamp
from ringside.storage.files.folder import Folder
from ringside.storage.files.machine import machine_name
from ringside.storage.files.names import MATCHES, id_in, original_of
from ringside.storage.matches.match_header import MatchHeader

INDEX = "index"
_VERSION_1_INDEX = "index.json"
_PARTS = 32


class _Entry(msgspec.Struct, array_like=True, gc=False):
    stamp: Stamp
    header: MatchHeader


class _Part(documents.Document, tag="ringside-index"):
    matches: dict[str, _Entry] = {}  # by the name of the file


class MatchIndex:
    def __init__(self, folder: Folder, touched: set[str]) -> None:
        self._folder, self._touched = folder, touched
        self._home = f"{INDEX}/{machine_name(folder.folder)}"
        self.headers: list[MatchHeader] = []  # latest first, as of the last refresh

    @cached_property
    def _parts(self) -> list[dict[str, _Entry]]:
        return [self._read_part(number) for number in range(_PARTS)]

    def refresh(self, whole: bool = True) -> Iterator[tuple[int, int]]:
        """Read the files that have changed, saying after each how many are done, and of how many.

        Unless `whole`, it looks only at those that this program has written, which is quicker than listing thousands.
        """
        changed: set[str] = set()
        yield from self._catch_up(changed, whole or not any(self._parts))
        if self._touched:  # by merging what a sync had left
            yield from self._catch_up(changed, whole=False)
        if changed or not self.headers:
            latest_first = sorted((entry for part in self._parts for entry in part.values()), key=_age, reverse=True)
            self.headers = [entry.header for entry in latest_first]
        self._write_parts(map(_part_of, changed))

    def purge(self) -> None:
        """Bring this computer's index up to date, and remove every other, which may hold a name that has gone."""
        for _ in self.refresh():
            pass
        self._folder.saver.add(self._remove_others)

    def _catch_up(self, changed: set[str], whole: bool) -> Iterator[tuple[int, int]]:
        disk, parts = self._folder.disk, self._parts
        self._folder.saver.flush()
        stale = set(self._touched)
        self._touched.clear()
        if whole:
            stamps = disk.stamps(MATCHES)
            known = {name: entry.stamp for part in parts for name, entry in part.items()}
            stale.update(name for name, _ in stamps.items() ^ known.items())
        conflicts = disk.conflicts(MATCHES) if whole or stale else {}
        stale.update(conflicts)
        changed |= stale
        for done, name in enumerate(sorted(stale), 1):
            parts[_part_of(name)].pop(name, None)
            if entry := self._read_entry(name, conflicts.get(name, [])):
                parts[_part_of(name)][name] = entry
            yield done, len(stale)

    def _read_entry(self, name: str, conflicts: list[str]) -> _Entry | None:
        folder = self._folder
        stamp = folder.disk.stamp(name) or (0, 0)
        try:
            if version := folder.current(name, conflicts):
                header = documents.parse(version.content, MatchHeader, folder.folder / name)
                header.id = id_in(name)
                return _Entry(stamp, header)
        except BadFile as error:
            folder.report(name, error)
        return None

    def _read_part(self, number: int) -> dict[str, _Entry]:
        with suppress(BadFile):  # missing or damaged, it is simply made again
            if content := self._folder.disk.read_plain(f"{self._home}/{number}.json"):
                entries = documents.parse(content, _Part, Path()).matches
                return {name: entry for name, entry in entries.items() if _part_of(name) == number}
        return {}

    def _write_parts(self, numbers: Iterable[int]) -> None:
        for number in set(numbers):
            name = f"{self._home}/{number}.json"
            self._folder.saver.put(name, partial(self._write_part, name, self._parts[number].copy()))

    def _write_part(self, name: str, entries: dict[str, _Entry]) -> None:
        with suppress(BadFile):  # no play is lost with it, so it is no cause for alarm
            self._folder.disk.write_plain(name, msgspec.json.encode(_Part(entries)) if entries else None)
            self._folder.disk.write_plain(_VERSION_1_INDEX, None)

    def _remove_others(self) -> None:
        disk = self._folder.disk
        own = {disk.folder / f"{self._home}/{number}.json" for number in range(_PARTS)}
        earlier = (disk.folder / name for name in disk.names("") if original_of(name) == _VERSION_1_INDEX)
        for path in {*(disk.folder / INDEX).glob("*/*"), *earlier} - own:
            remove_file(path)


def _part_of(name: str) -> int:
    return crc32(name.encode(errors="replace")) % _PARTS


def _age(entry: _Entry) -> tuple[int, int, int]:
    return entry.header.updated, entry.header.created, entry.stamp[0]
