"""The data folder: settings, presets, the roster, portraits and matches."""

from functools import cached_property
from pathlib import Path

from platformdirs import user_data_path

from ringside.engine.match import Match
from ringside.errors import BadFile
from ringside.library.documents import Document
from ringside.library.folder import Folder
from ringside.library.match_file import MatchEncoder, MatchHeader, open_match
from ringside.library.match_index import MatchIndex
from ringside.library.portraits import Portraits
from ringside.library.roster import Roster


class Settings(Document, tag="ringside-settings"):
    adults_told: bool = False
    open_match: str = ""
    dice_speed: float = 1.0
    secret_picks: bool = True


class Presets(Document, tag="ringside-presets"):
    games: dict[str, dict[str, dict[str, str]]] = {}  # by game and name, the keys of `!match`


class Store(Folder):
    def __init__(self, folder: Path | None = None) -> None:
        super().__init__(folder or user_data_path("Ringside", appauthor=False))
        self._encoder: tuple[Match, MatchEncoder] | None = None
        self.settings = self.read_one("settings.json", Settings)
        self.roster = Roster(self)
        self.portraits = Portraits(self)
        self._index = MatchIndex(self)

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

    def match_path(self, match_id: str) -> Path:
        return self.folder / "matches" / f"{Path(match_id).name}.json"

    def save_match(self, match: Match) -> None:
        if not self._encoder or self._encoder[0] is not match:
            self._encoder = match, MatchEncoder(match)
        self.saver.put(self.match_path(match.id), self._encoder[1].snapshot())

    def open_match(self, match_id: str) -> Match:
        if not self.saver.flush():  # the file may be older than what was played
            raise BadFile(f"No other match can be opened until saving works again. {self.saver.problem}")
        match = open_match(self.match_path(match_id))
        match.id = match_id  # a copied file is a match of its own
        return match

    def matches(self) -> list[MatchHeader]:
        """Latest first."""
        self.saver.flush()
        return self._index.headers()
