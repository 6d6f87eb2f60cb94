"""The headers of all saved matches, so that listing them opens only the files that changed. It can be deleted."""

import os
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property, partial
from operator import attrgetter

import msgspec

from ringside.errors import BadFile
from ringside.storage.files import documents
from ringside.storage.files.disk import INDEX, Stamp, stamp_of
from ringside.storage.files.folder import Folder
from ringside.storage.matches.match_header import MatchHeader


class _Entry(msgspec.Struct, array_like=True, gc=False):
    stamp: Stamp
    header: MatchHeader


class _Index(documents.Document, tag="ringside-index"):
    matches: dict[str, _Entry] = {}


class MatchIndex:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self.touched: set[str] = set()
        self.headers: list[MatchHeader] = []  # latest first, as of the last refresh

    @cached_property
    def _entries(self) -> dict[str, _Entry]:
        with suppress(BadFile):  # missing or damaged, it is simply made again
            return documents.load(self._folder.folder / INDEX, _Index).matches
        return {}

    def refresh(self, whole: bool = True) -> Iterator[tuple[int, int]]:
        """Read the files that have changed, saying after each how many are done, and of how many.

        Unless `whole`, it looks only at those that this program has written, which is quicker than listing thousands.
        """
        self._folder.saver.flush()
        entries, touched, self.touched = self._entries, self.touched, set()
        if whole or not entries:
            stamps = self._stamps()
            gone = entries.keys() - stamps.keys()
        else:
            stamps = {
                name: stamp for name in touched if (stamp := stamp_of(self._folder.folder / f"matches/{name}.json"))
            }
            gone = (touched - stamps.keys()) & entries.keys()
        stale = [name for name, stamp in stamps.items() if name not in entries or entries[name].stamp != stamp]
        for name in (*gone, *stale):
            entries.pop(name, None)
        for done, name in enumerate(stale, 1):
            if header := self._folder.read(f"matches/{name}.json", MatchHeader, hold=False):
                entries[name] = _Entry(stamps[name], msgspec.structs.replace(header, id=name))
            yield done, len(stale)
        if stale or gone or len(self.headers) != len(entries):
            self.headers = sorted(
                (entry.header for entry in entries.values()), key=attrgetter("updated", "created"), reverse=True
            )
        if stale or gone:
            self._folder.put(INDEX, partial(msgspec.json.encode, _Index(entries.copy())))

    def _stamps(self) -> dict[str, Stamp]:
        stamps = {}
        with suppress(OSError), os.scandir(self._folder.folder / "matches") as files:
            for file in files:
                if file.name.endswith(".json") and not file.name.startswith("."):
                    try:
                        facts = file.stat()
                    except OSError:
                        continue
                    stamps[file.name.removesuffix(".json")] = facts.st_mtime_ns, facts.st_size
        return stamps
