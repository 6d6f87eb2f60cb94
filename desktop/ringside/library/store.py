"""The data folder: settings, the roster and matches."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

import msgspec
from platformdirs import user_data_path

from ringside.engine.match import Match
from ringside.engine.text import fold
from ringside.errors import BadFile
from ringside.library import documents
from ringside.library.documents import D, Document
from ringside.library.match_file import MatchEncoder, MatchHeader, open_match
from ringside.library.saver import Saver


class Settings(Document, tag="ringside-settings"):
    adults_told: bool = False
    open_match: str = ""
    dice_speed: float = 1.0
    secret_picks: bool = True


class RosterFighter(Document, tag="ringside-fighter", kw_only=True):
    id: str
    name: str
    colour: str
    sheets: dict[str, dict[str, str]] = {}  # by game, the keys of `!fighter`


class Presets(Document, tag="ringside-presets"):
    games: dict[str, dict[str, dict[str, str]]] = {}  # by game and name, the keys of `!match`


class Store:
    """A file is named by its id. One that cannot be read is left untouched, and named in `problems`."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or user_data_path("Ringside", appauthor=False)
        try:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise BadFile(f"Cannot use {self.folder} as the data folder: {error.strerror}.") from None
        self.problems: list[str] = []
        self.saver = Saver()
        self._unreadable: set[Path] = set()
        self._encoder: tuple[Match, MatchEncoder] | None = None
        self.settings = self.read_one("settings.json", Settings)

    def save_settings(self) -> None:
        self.save("settings.json", self.settings)

    @cached_property
    def presets(self) -> Presets:
        return self.read_one("presets.json", Presets)

    def keep_preset(self, game: str, name: str, pairs: dict[str, str] | None) -> None:
        """Save a preset, or with None delete it."""
        named = self.presets.games.setdefault(game, {})
        if self.folder / "presets.json" in self._unreadable:
            raise BadFile("Presets cannot be saved until presets.json, which is damaged, is mended or moved away.")
        if pairs is None:
            del named[name]
        else:
            named[name] = pairs
        self.save("presets.json", self.presets)

    @cached_property
    def roster(self) -> dict[str, RosterFighter]:
        return {
            name: msgspec.structs.replace(each, id=name) for name, each in self._read("fighters/*.json", RosterFighter)
        }

    def fighter_named(self, name: str) -> RosterFighter | None:
        return next((each for each in self.roster.values() if fold(each.name) == fold(name)), None)

    def remember(self, fighter_id: str, name: str, colour: str, game: str, sheet: dict[str, str]) -> None:
        """Put a fighter on the roster as they enter a match."""
        known = self.roster.get(fighter_id)
        sheets = (known.sheets if known else {}) | {game: sheet}
        fighter = RosterFighter(id=fighter_id, name=name, colour=colour, sheets=sheets)
        self.roster[fighter.id] = fighter
        self.save(f"fighters/{fighter.id}.json", fighter)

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
        self.saver.flush()
        headers = (msgspec.structs.replace(each, id=name) for name, each in self._read("matches/*.json", MatchHeader))
        return sorted(headers, key=lambda header: -header.updated)

    def read_one(self, name: str, kind: type[D]) -> D:
        """A file that the folder has one of, or its defaults."""
        return next(self._read(name, kind), (None, kind()))[1]

    def _read(self, pattern: str, kind: type[D]) -> Iterator[tuple[str, D]]:
        for path in self.folder.glob(pattern):
            try:
                yield path.stem, documents.load(path, kind)
            except BadFile as error:
                if path not in self._unreadable:
                    self._unreadable.add(path)
                    self.problems.append(f"{error} It has been left as it is.")

    def save(self, name: str, document: Document) -> None:
        if (path := self.folder / name) not in self._unreadable:
            content = documents.encode(document)
            self.saver.put(path, lambda: content)
