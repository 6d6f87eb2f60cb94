"""The headers of all saved matches, so that listing them opens only the files that changed. It can be deleted."""

import os
from contextlib import suppress

import msgspec

from ringside.errors import BadFile
from ringside.library import documents
from ringside.library.folder import Folder
from ringside.library.match_file import MatchHeader

NAME = "index.json"


class _Entry(msgspec.Struct, array_like=True):
    stamp: tuple[int, int]  # the file's time and size
    header: MatchHeader


class _Index(documents.Document, tag="ringside-index"):
    matches: dict[str, _Entry] = {}


class MatchIndex:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._entries: dict[str, _Entry] | None = None

    def headers(self) -> list[MatchHeader]:
        known, entries = self._known(), {}
        for match_id, stamp in self._stamps().items():
            if (entry := known.get(match_id)) and entry.stamp == stamp:
                entries[match_id] = entry
            elif header := self._folder.read(f"matches/{match_id}.json", MatchHeader):
                entries[match_id] = _Entry(stamp, msgspec.structs.replace(header, id=match_id))
        if entries != known:
            self._entries = entries
            self._folder.saver.put(self._folder.folder / NAME, lambda: msgspec.json.encode(_Index(entries)))
        return sorted((entry.header for entry in entries.values()), key=lambda header: -header.updated)

    def _known(self) -> dict[str, _Entry]:
        if self._entries is None:
            self._entries = {}
            with suppress(BadFile):  # missing or damaged, it is simply made again
                self._entries = documents.load(self._folder.folder / NAME, _Index).matches
        return self._entries

    def _stamps(self) -> dict[str, tuple[int, int]]:
        stamps = {}
        with suppress(FileNotFoundError), os.scandir(self._folder.folder / "matches") as files:
            for file in files:
                if file.name.endswith(".json"):
                    with suppress(OSError):
                        facts = file.stat()
                        stamps[file.name.removesuffix(".json")] = facts.st_mtime_ns, facts.st_size
        return stamps
