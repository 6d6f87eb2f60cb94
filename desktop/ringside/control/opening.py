"""A match from a file outside the data folder."""

from pathlib import Path
from random import Random

from ringside.control.referee import LimitsOf, no_limits
from ringside.control.scripts import play_script, read_script
from ringside.engine.match.match import Match
from ringside.games import game_named
from ringside.storage.files import documents
from ringside.storage.matches.match_file import SavedMatch, restored


def is_script(path: Path) -> bool:
    return path.suffix.lower() != ".json"


def open_match_or_script(path: Path, source: Random, limits_of: LimitsOf = no_limits) -> Match:
    if not is_script(path):
        return restored(documents.load(path, SavedMatch), path, foreign=True)
    *_, (_, match) = play_script(game_named, read_script(path), source, limits_of=limits_of)
    return match
