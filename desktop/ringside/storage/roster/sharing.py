"""A fighter as one file to hand to another table: the portrait inside, and never the private notes."""

import re
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import asdict, replace

from ringside.engine.consent.limits import LIMITS, merged
from ringside.engine.match.match import new_id
from ringside.engine.model.discretion import is_discreet
from ringside.engine.model.fields import Tags, fields_of
from ringside.engine.model.text import fold, unknown
from ringside.errors import RingsideError
from ringside.games import game_named
from ringside.storage.erasures import Erasures
from ringside.storage.files import documents
from ringside.storage.roster.fighter import RosterFighter, discreet
from ringside.storage.roster.portraits import stored_picture
from ringside.storage.roster.roster import Roster

MAX_BYTES = 5_000_000


class SharedFighter(RosterFighter, tag="ringside-fighter", kw_only=True):
    limits: tuple[str, ...] | None = None  # None if they were left out, which is not the same as having none
    picture: bytes = b""

    @property
    def fighter(self) -> RosterFighter:
        return RosterFighter(**{key: getattr(self, key) for key in RosterFighter.__struct_fields__})


def export_fighter(
    fighter: RosterFighter, picture: bytes, limits: Sequence[str] | None, with_player: bool = False
) -> bytes:
    if is_discreet():
        fighter, picture = discreet(fighter), b""
    public = replace(fighter, notes="", archived=False, handles=(), player=fighter.player if with_player else "")
    shared = SharedFighter(**asdict(public), picture=picture, limits=None if limits is None else tuple(limits))
    return documents.encode(shared)


def import_fighter(roster: Roster, shared: SharedFighter, portrait: str, replacing: RosterFighter | None) -> str:
    """Give the fighter's id here. One who is replaced stays who they were: to their player, and in every record."""
    fighter = replace(shared.fighter, portrait=portrait)
    if replacing:
        aliases = dict.fromkeys((*replacing.aliases, shared.id, *shared.aliases))
        fighter = replace(
            fighter,
            id=replacing.id,
            aliases=tuple(each for each in aliases if each != replacing.id),
            player=replacing.player or fighter.player,
            notes=replacing.notes,
            handles=replacing.handles,
        )
    elif roster.by_id(shared.id):
        fighter = replace(fighter, id=new_id(), aliases=())
    Erasures(roster.folder).lift((fighter.id, *fighter.aliases))
    roster.put("Import", fighter, merged(roster.limits_of(fighter), shared.limits or ()))
    return fighter.id


def safe_id(given: str) -> str:
    """An id from outside will name a file."""
    return given if re.fullmatch("[0-9a-f]{16}", given) else new_id()


def read_fighter(path: Path) -> SharedFighter:
    """An exported fighter, or one straight from a data folder."""
    shared = documents.load(path, SharedFighter, MAX_BYTES)
    try:
        sheets = {}
        for key, pairs in shared.sheets.items():
            game = game_named(key)
            sheets[game.info.key] = {fold(name): text for name, text in pairs.items()}
            for name in sheets[game.info.key].keys() - fields_of(game.info.sheet_type):
                raise unknown(f"{game.info.title} key", name, fields_of(game.info.sheet_type))
        tags = Tags(title="Tags").read(",".join(shared.tags))
        limits = shared.limits and merged(*map(LIMITS.read, shared.limits))
    except RingsideError as error:
        raise documents.damaged(path, error) from None
    return replace(
        shared,
        id=safe_id(shared.id),
        sheets=sheets,
        tags=tags,
        limits=limits,
        picture=shared.picture or stored_picture(path.parent.parent, shared.portrait),
    )
