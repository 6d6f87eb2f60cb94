"""The data folder: settings, presets, the roster, sessions, titles, portraits and matches."""

from collections.abc import Sequence
from contextlib import suppress
from enum import Enum, auto
from functools import cached_property
from pathlib import Path

from msgspec.structs import replace
from platformdirs import user_data_path

from ringside.engine.consent.limits import Limits
from ringside.engine.match.match import Match
from ringside.errors import BadFile
from ringside.files import read_bytes, write_in_folder
from ringside.storage.erasures import Erasures
from ringside.storage.files import documents
from ringside.storage.files.folder import Folder, Merged
from ringside.storage.files.lookout import Lookout
from ringside.storage.files.machine import machine_folder
from ringside.storage.files.names import FIGHTERS, MATCHES, SESSIONS, subfolder_of
from ringside.storage.matches.match_file import parse_match
from ringside.storage.matches.match_header import MatchHeader
from ringside.storage.matches.saved_matches import SavedMatches, match_file
from ringside.storage.records.sessions import Sessions
from ringside.storage.roster.limits_file import LIMITS
from ringside.storage.roster.portraits import Portraits
from ringside.storage.roster.roster import MOVES, Roster
from ringside.storage.settings import PRESETS, SETTINGS, Presets, Settings
lazy from ringside.storage import kinds
lazy from ringside.storage.files.tidying import tidy
lazy from ringside.storage.matches.match_index import MatchIndex
lazy from ringside.storage.matches.merging import following, merge_matches
lazy from ringside.storage.records.titles import TITLES, Titles


class Part(Enum):
    """Of the data folder, as another program may change it."""

    ROSTER = auto()
    RECORDS = auto()
    PRESETS = auto()
    MATCHES = auto()


def data_folder(chosen: Path | None) -> Path:
    return chosen or user_data_path("Ringside", appauthor=False)


class Store(Folder):
    """Each part is read when it is first needed."""

    def __init__(self, folder: Path | None = None) -> None:
        super().__init__(data_folder(folder))
        self.roster, self.sessions, self.portraits = Roster(self), Sessions(self), Portraits(self)
        self.saved_matches, self.erasures = SavedMatches(self), Erasures(self)
        self._lookout = Lookout(self)
        self._unannounced: set[Part] = set()
        self._settings: Settings | None = None
        self._saved_settings = b""
        self._presets: Presets | None = None
        self._titles: Titles | None = None

    @cached_property
    def machine_folder(self) -> Path:
        return machine_folder(self.folder)

    @cached_property
    def index(self) -> MatchIndex:
        return MatchIndex(self, self.saved_matches.touched)

    @property
    def settings(self) -> Settings:
        if not self._settings:
            self._settings = self.read_one(SETTINGS, Settings)
            self._saved_settings = documents.encode(self._settings)
            with suppress(BadFile):
                self._settings.geometry = read_bytes(self.machine_folder / "geometry", documents.MAX_BYTES)
        return self._settings

    def save_settings(self) -> None:
        shared = documents.encode(replace(self.settings, geometry=b""))
        if shared != self._saved_settings and not self.is_unreadable(SETTINGS):
            self._saved_settings = shared
            self.put(SETTINGS, lambda: shared)
            self.keep_geometry(self.settings.geometry)

    def keep_geometry(self, geometry: bytes) -> None:
        def write() -> None:
            with suppress(BadFile):  # the window then opens at its usual size
                write_in_folder(self.machine_folder / "geometry", geometry)

        self.settings.geometry = geometry
        if geometry:
            self.saver.put("geometry", write)

    def has_saved_everything(self) -> bool:
        """Wait for it. Settings are not worth stopping the GM for."""
        return self.saver.flush() or self.outbox.names() <= {SETTINGS}

    @property
    def presets(self) -> Presets:
        self._presets = self._presets or self.read_one(PRESETS, Presets)
        return self._presets

    def keep_preset(self, game: str, name: str, pairs: dict[str, str] | None) -> None:
        """Save a preset, or with None delete it."""
        named = self.presets.games.setdefault(game, {})
        self.require_whole(PRESETS)
        if pairs is None:
            del named[name]
        else:
            named[name] = pairs
        self.save(PRESETS, self.presets)

    @property
    def titles(self) -> Titles:
        self._titles = self._titles or self.read_one(TITLES, Titles)
        return self._titles

    def keep_titles(self, titles: Titles) -> None:
        if titles != self.titles:
            self.require_whole(TITLES)
            self._titles = titles
            self.save(TITLES, titles)

    def save_match(self, match: Match) -> None:
        self.saved_matches.save(match)

    def open_match(self, match_id: str) -> Match:
        return self.saved_matches.open(match_id)

    def delete_match(self, match_id: str) -> None:
        self.saved_matches.delete(match_id)

    def matches(self) -> list[MatchHeader]:
        """Latest first."""
        for _ in self.index.refresh():
            pass
        return self.index.headers

    def fighter_ids(self) -> set[str]:
        """Of everyone whom any file names."""
        cups = (cup for session in self.sessions.by_id.values() for cup in session.tournaments)
        holders = (each.holder for title in self.titles.titles for each in title.handovers if each.holder)
        entrants = (*(entrant for cup in cups for entrant in cup.entrants), *holders)
        return {
            *self.roster.fighters,
            *(each for player in self.roster.players.players for each in player.fighters),
            *(each for entrant in entrants for each in entrant.fighters),
            *(seat.id for header in self.matches() for seat in header.fighters),
        }

    def thin_backups(self) -> None:
        self.saver.when_idle(tidy(self))

    def reload(self) -> None:
        """Forget what was read, as after a restore."""
        self._settings = None
        for part in Part:
            self._forget(part)

    def outside_changes(self) -> set[Part]:
        """The parts that another program has changed since this was last asked. Each will be read afresh."""
        lookout = self._lookout
        looks = {
            Part.ROSTER: [
                lookout.file_changed(LIMITS),
                lookout.file_changed(MOVES),
                lookout.subfolder_changed(FIGHTERS),
            ],
            Part.RECORDS: [lookout.file_changed(TITLES), lookout.subfolder_changed(SESSIONS)],
            Part.PRESETS: [lookout.file_changed(PRESETS)],
            Part.MATCHES: [not self.disk.is_as_listed(MATCHES)],
        }
        self.disk.conflicts(MATCHES)
        changed = {part for part, found in looks.items() if any(found)}
        for part in changed:
            self._forget(part)
        changed, self._unannounced = changed | self._unannounced, set()
        return changed

    def caught_up(self, match: Match) -> Match | None:
        """The open match with what has come from outside, if anything has."""
        name = match_file(match.id)
        if not self._lookout.has_moved_on(name, self.saved_matches.lineage_of(match)):
            return None
        try:
            return following(self.saved_matches, match)
        except BadFile:
            if self.failed(name) and not self.is_unreadable(name):  # it was damaged, and is set aside
                self.save_match(match)
            return None

    def limits_from_outside(self, match: Match) -> Limits | None:
        """A last look before a step: at the players' limits, which are read afresh if need be, and at the match's."""
        if self._lookout.file_changed(LIMITS):
            self._forget(Part.ROSTER)
            self._unannounced.add(Part.ROSTER)
        name = match_file(match.id)
        with suppress(BadFile):
            if self._lookout.has_moved_on(name, self.saved_matches.lineage_of(match)) and (file := self.current(name)):
                return parse_match(file.content, self.folder / name).limits
        return None

    def check(self, name: str, content: bytes) -> None:
        kinds.check(self.folder, name, content)

    def merge(self, name: str, contents: Sequence[bytes]) -> Merged:
        if subfolder_of(name) == MATCHES:
            return merge_matches(self, self.saved_matches, name, contents)
        return Merged(kinds.merge_documents(self, name, contents))

    def _forget(self, part: Part) -> None:
        if part is Part.ROSTER:
            self.roster.reload()
            self.forget((LIMITS, MOVES), FIGHTERS)
        elif part is Part.RECORDS:
            self.sessions, self._titles = Sessions(self), None
            self.forget((TITLES,), SESSIONS)
        elif part is Part.PRESETS:
            self._presets = None
            self.forget((PRESETS,))
