"""The data folder: settings, presets, the roster, portraits and matches."""

import os
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta
from platformdirs import user_data_path

from ringside.engine.match.match import Match
from ringside.errors import BadFile
from ringside.storage.files import documents
from ringside.storage.files.documents import Document
from ringside.storage.files.folder import Folder
from ringside.storage.matches.match_file import MatchEncoder, SavedMatch, open_match, restored
from ringside.storage.matches.match_header import MatchHeader
from ringside.storage.matches.match_index import MatchIndex
from ringside.storage.records.sessions import Sessions
from ringside.storage.records.titles import TITLES, Titles
from ringside.storage.roster.portraits import Portraits
from ringside.storage.roster.roster import Roster


class Settings(Document, tag="ringside-settings"):
    adults_told: bool = False
    open_matches: list[str] = []  # the one on the table first
    dice_speed: Annotated[float, Meta(ge=0, le=10)] = 1.0
    secret_picks: bool = True
    theme: Literal["system", "dark", "light", "contrast"] = "system"
    text_size: Annotated[int, Meta(ge=80, le=200)] = 100  # per cent
    discreet: bool = False
    odds: bool = True
    odds_for_players: bool = False
    sparring_level: Literal["easy", "fair", "strong"] = "strong"
    chat: Literal["plain", "discord", "fchat"] = "plain"
    chat_speakers: dict[str, Literal["bot", "gm", "spectator"]] = {}  # by a checksum of the name
    safewords: list[str] = []  # that pause a match when a chat says them, beside the usual ones
    geometry: bytes = b""  # the window's, as Qt writes it


class Presets(Document, tag="ringside-presets"):
    games: dict[str, dict[str, dict[str, str]]] = {}  # by game and name, the keys of `!match`


def data_folder(chosen: Path | None) -> Path:
    return chosen or user_data_path("Ringside", appauthor=False)


def match_file(match_id: str) -> str:
    return f"matches/{os.path.basename(match_id)}.json"  # noqa: PTH119 - a Path costs ten times as much


class Store(Folder):
    """Each part is read when it is first needed."""

    def __init__(self, folder: Path | None = None) -> None:
        super().__init__(data_folder(folder))
        self._encoder: tuple[Match, MatchEncoder] | None = None
        self.portraits = Portraits(self)

    @cached_property
    def settings(self) -> Settings:
        return self.read_one("settings.json", Settings)

    @cached_property
    def roster(self) -> Roster:
        return Roster(self)

    @cached_property
    def sessions(self) -> Sessions:
        return Sessions(self)

    @cached_property
    def index(self) -> MatchIndex:
        return MatchIndex(self)

    def reload(self) -> None:
        """Forget what was read, as after a restore."""
        for part in ("settings", "roster", "sessions", "presets", "titles"):
            vars(self).pop(part, None)

    def save_settings(self) -> None:
        self.save("settings.json", self.settings)

    @cached_property
    def presets(self) -> Presets:
        return self.read_one("presets.json", Presets)

    def keep_preset(self, game: str, name: str, pairs: dict[str, str] | None) -> None:
        """Save a preset, or with None delete it."""
        named = self.presets.games.setdefault(game, {})
        self.require_whole("presets.json")
        if pairs is None:
            del named[name]
        else:
            named[name] = pairs
        self.save("presets.json", self.presets)

    @cached_property
    def titles(self) -> Titles:
        return self.read_one(TITLES, Titles)

    def keep_titles(self, titles: Titles) -> None:
        self.require_whole(TITLES)
        self.titles = titles
        self.save(TITLES, titles)

    def match_path(self, match_id: str) -> Path:
        return self.folder / match_file(match_id)

    def save_match(self, match: Match) -> None:
        if not self._encoder or self._encoder[0] is not match:
            self._encoder = match, MatchEncoder(match)
        self.index.touched.add(match.id)
        self.put(match_file(match.id), self._encoder[1].snapshot())

    def open_match(self, match_id: str, hold: bool = True) -> Match:
        name = match_file(match_id)
        if waiting := self.unsaved.get(name):  # the file is older than what was played
            content = waiting()
            match = content and restored(documents.decode(content.decode(), SavedMatch, Path(name)), Path(name))
        else:
            match = self.load(name, open_match, hold)
        if not match:
            raise BadFile(f"{self.match_path(match_id)} cannot be opened: it is gone, damaged or too new.")
        match.id = match_id  # a copied file is a match of its own
        return match

    def delete_match(self, match_id: str) -> None:
        """Its backups stay."""
        self.index.touched.add(match_id)
        self.put(match_file(match_id), lambda: None)

    def matches(self) -> list[MatchHeader]:
        """Latest first."""
        for _ in self.index.refresh():
            pass
        return self.index.headers

    def thin_backups(self) -> None:
        def thin() -> None:
            with suppress(OSError):
                for name in self.disk.backups.names():
                    self.disk.backups.thin(name)
                for path in self.folder.rglob(".*.tmp"):  # left by a crash; only this thread makes them
                    path.unlink()

        self.saver.put("thinning", thin)
