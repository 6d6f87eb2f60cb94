"""Reading the players' limits whatever has happened to their file, and keeping old names out of its copies."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from ringside.engine.model.text import fold
from ringside.errors import BadFile
from ringside.storage.files import documents
from ringside.storage.files.documents import Document
from ringside.storage.files.folder import Folder, Notice
from ringside.storage.roster.fighter import RosterFighter
from ringside.storage.roster.players import Players

LIMITS = "limits.json"


class LimitsUnreadable(BadFile):
    """Nobody's limits are known, so no match may start."""


class LimitsLost(LimitsUnreadable):
    """They are gone for good, and have to be entered again."""


def read_players(folder: Folder) -> Players | None:
    """None while the file is there and cannot be read. A damaged or missing one is replaced by its backup."""
    if players := folder.read(LIMITS, Players):
        return players
    if folder.is_unreadable(LIMITS):
        return None
    if folder.recover(LIMITS) and (players := folder.read(LIMITS, Players)):
        folder.notices.append(Notice("The players' limits have been put back from their latest backup."))
        return players
    players = Players(players=(), lost=folder.failed(LIMITS) or bool(folder.disk.backups.of(LIMITS)))
    if players.lost:
        folder.save(LIMITS, players)  # or the next launch would find no file, and think that nobody had limits
    return players


def rewrite_past_players(folder: Folder, change: Callable[[Players], Players], erasing: bool = False) -> None:
    folder.rewrite_copies(LIMITS, partial(_rewritten, Players, change, erasing))


def rename_in_past_fighters(folder: Folder, old_name: str, new_name: str) -> None:
    def renamed(fighter: RosterFighter) -> RosterFighter:
        return replace(fighter, player=new_name) if fold(fighter.player) == fold(old_name) else fighter

    for name in folder.copies.names():
        if name.startswith("fighters/"):
            folder.rewrite_copies(name, partial(_rewritten, RosterFighter, renamed, False))


def _rewritten[D: Document](kind: type[D], change: Callable[[D], D], erasing: bool, content: bytes) -> bytes | None:
    try:
        old = documents.decode(content.decode(errors="replace"), kind, Path())
    except BadFile:
        return None if erasing else content  # what is to be erased may be anywhere in a damaged copy
    new = change(old)
    return content if new == old else documents.encode(new)
