"""What a saved file or a script prints as."""

from pathlib import Path
from random import Random

from ringside.engine.game import AnyGame
from ringside.games import KEYS, game_named
from ringside.library import documents
from ringside.library.fighter import RosterFighter
from ringside.library.match_file import open_match_or_script
from ringside.library.sharing import read_fighter
from ringside.reports import sheets, summary_blocks
from ringside.reports.summary import summarise
from ringside.reports.typeset import Printable


def sheet_of(fighter: RosterFighter, picture: bytes, game: AnyGame) -> Printable:
    who = sheets.Identity(
        fighter.title, fighter.pronouns, fighter.player, fighter.colour, picture, fighter.appearance, fighter.style
    )
    return sheets.character_sheet(game, who, fighter.sheet(game))


def printables(path: Path, source: Random, notes: bool) -> tuple[str, list[Printable]]:
    """The document's title, and its parts."""
    if path.suffix.lower() == ".json" and documents.format_of(path) == RosterFighter.__struct_config__.tag:
        shared = read_fighter(path)
        games = [game_named(key) for key in KEYS if key in shared.sheets or not shared.sheets]
        return "Character sheet", [sheet_of(shared, shared.picture, game) for game in games]
    return "Match summary", [summary_blocks.printable(summarise(open_match_or_script(path, source), notes))]
