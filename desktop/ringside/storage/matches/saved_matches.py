"""Opening and saving matches, each of which remembers which saves of its file it was built on."""

import os
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple
from weakref import WeakKeyDictionary

from ringside.engine.match.match import Match
from ringside.engine.model.events import Step
from ringside.errors import BadFile
from ringside.storage.files import documents
from ringside.storage.files.copies import Change
from ringside.storage.files.folder import Folder
from ringside.storage.files.lineage import Lineage, Writer
from ringside.storage.matches.match_file import MatchEncoder, SavedMatch, encoded, parse_match
lazy from ringside.storage.matches.strikes import marks_for, strike_marked


class _Saving(NamedTuple):
    name: str
    writer: Writer


def match_file(match_id: str) -> str:
    return f"matches/{os.path.basename(match_id)}.json"  # noqa: PTH119 - a Path costs ten times as much


class SavedMatches:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._saving: WeakKeyDictionary[Match, _Saving] = WeakKeyDictionary()
        self._encoder: tuple[Match, MatchEncoder] | None = None
        self.touched: set[str] = set()  # the files written since the index last looked

    def exists(self, match_id: str) -> bool:
        return self._folder.current(match_file(match_id)) is not None

    def open(self, match_id: str) -> Match:
        folder, name = self._folder, match_file(match_id)
        match = folder.load(name, parse_match)
        if not match:
            raise BadFile(f"{folder.folder / name} cannot be opened: it is gone, damaged or too new.")
        match.id = match_id  # a copied file is a match of its own
        self._saving[match] = _Saving(name, folder.writers[name])
        if match.branch_of and strike_marked(match, self._struck_in(match.branch_of)):
            self.save(match)
            folder.purge(name, scrubbing(match.struck))
        elif match.struck:  # a sync may have brought copies from before
            folder.rewrite_copies(name, scrubbing(match.struck))
        return match

    def save(self, match: Match) -> None:
        if not self._encoder or self._encoder[0] is not match:
            self._encoder = match, MatchEncoder(match)
        name = match_file(match.id)
        self.touched.add(name)
        self._folder.writers[name] = writer = self._writer(match)
        self._folder.put(name, self._encoder[1].snapshot(), writer)

    def delete(self, match_id: str) -> None:
        """Its backups stay."""
        self.touched.add(match_file(match_id))
        self._folder.save(match_file(match_id), None)

    def strike(self, match: Match, struck: Sequence[Step]) -> None:
        """Save a match that these steps have been struck from, and take them out of every copy of its file."""
        match.struck += marks_for(match, struck)
        self.save(match)
        self._folder.purge(match_file(match.id), scrubbing(match.struck))

    def undelete(self, match_id: str) -> bool:
        """Say whether the backups had it."""
        self.touched.add(match_file(match_id))
        return self._folder.recover(match_file(match_id))

    def lineage_of(self, match: Match) -> Lineage:
        return self._writer(match).lineage

    def _writer(self, match: Match) -> Writer:
        """A match that was not opened from its file, such as an anonymised copy, follows the one that last was."""
        name, saving = match_file(match.id), self._saving.get(match)
        if not saving or saving.name != name:
            last = self._folder.writers.get(name)
            saving = self._saving[match] = _Saving(name, Writer(last.lineage if last else None))
        return saving.writer

    def _struck_in(self, match_id: str) -> tuple[str, ...]:
        name = match_file(match_id)
        with suppress(BadFile):
            return documents.parse(self._folder.disk.read_plain(name) or b"", SavedMatch, Path(name)).struck
        return ()


def scrubbing(marks: Sequence[str]) -> Change:
    return partial(_without_struck, marks)


def _without_struck(marks: Sequence[str], content: bytes) -> bytes | None:
    if all(content.count(f'"{mark}"'.encode()) >= marks.count(mark) for mark in marks):
        return content
    try:
        copy = parse_match(content, Path())
    except BadFile:
        return None  # the move may be anywhere in it
    if strike_marked(copy, marks) or copy.pending or copy.draft:  # it may have been half rolled
        copy.drop_pending()
        copy.draft = {}
        return encoded(copy)
    return content
