"""What a saved file or a script prints as."""

from functools import partial
from hashlib import sha256
from pathlib import Path
from random import Random

from ringside.control.opening import open_match_or_script
from ringside.control.view import view_for
from ringside.control.viewers import EXPORT
from ringside.engine.game.game import AnyGame
from ringside.engine.model.discretion import is_discreet
from ringside.games import KEYS, game_named
from ringside.reports import sheets, summary_blocks
from ringside.reports.records.session import session_report
from ringside.reports.summary import summarise
from ringside.reports.typeset import Printable
from ringside.storage.files import documents
from ringside.storage.matches.match_header import header_of
from ringside.storage.results.ledger import ledger_from
from ringside.storage.roster.fighter import RosterFighter, discreet
from ringside.storage.roster.portraits import stored_picture
from ringside.storage.roster.sharing import read_fighter
from ringside.storage.session_file import SharedSession, read_session
lazy from ringside.analysis.review import swings
lazy from ringside.reports.best_moves import with_best_moves


def sheet_of(fighter: RosterFighter, picture: bytes, game: AnyGame, record: str = "") -> Printable:
    if is_discreet():
        fighter, picture = discreet(fighter), b""
    who = sheets.Identity(
        fighter.title,
        fighter.pronouns,
        fighter.player,
        fighter.colour,
        picture,
        fighter.appearance,
        fighter.style,
        record,
    )
    return sheets.character_sheet(game, who, fighter.sheet(game))


def printables(
    path: Path, source: Random, notes: bool, log: bool, best_moves: bool = False
) -> tuple[str, list[Printable]]:
    """The document's title, and its parts."""
    kind = documents.format_of(path)
    if kind == RosterFighter.__struct_config__.tag:
        shared = read_fighter(path)
        games = [game_named(key) for key in KEYS if key in shared.sheets or not shared.sheets]
        return "Character sheet", [sheet_of(shared, shared.picture, game) for game in games]
    if kind == SharedSession.__struct_config__.tag:
        arrival = read_session(path)
        ledger = ledger_from(
            list(map(header_of, arrival.matches)), [*arrival.other_nights, arrival.session], arrival.titles
        )
        pictures = {sha256(each).hexdigest(): each for each in arrival.portraits}
        report = session_report(ledger, arrival.session, arrival.matches, lambda digest: pictures.get(digest, b""))
        return "Session report", [report]
    match = open_match_or_script(path, source)
    summary = summarise(match, notes, partial(stored_picture, path.parent.parent))
    if best_moves:
        view = view_for(match, EXPORT)
        summary = with_best_moves(summary, view.state, swings(view.game, view.history, match.limits))
    return "Match summary", summary_blocks.printables(summary, log)
