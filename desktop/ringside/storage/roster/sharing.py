"""A fighter as one file to hand to another table: the portrait inside, and never the private notes."""

import re
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import asdict, replace

from ringside.engine.consent.limits import LIMITS
from ringside.engine.match.match import new_id
from ringside.engine.model.discretion import is_discreet
from ringside.engine.model.fields import Tags, fields_of
from ringside.engine.model.text import fold, unknown
from ringside.errors import RingsideError
from ringside.games import game_named
from ringside.storage.files import documents
from ringside.storage.roster.fighter import RosterFighter, discreet
from ringside.storage.roster.portraits import stored_picture

MAX_BYTES = 5_000_000


class SharedFighter(RosterFighter, tag="ringside-fighter", kw_only=True):
    limits: tuple[str, ...] | None = None  # None if they were left out, which is not the same as having none
    picture: bytes = b""

    @property
    def fighter(self) -> RosterFighter:
        return RosterFighter(**{key: getattr(self, key) for key in RosterFighter.__struct_fields__})


def export_fighter(fighter: RosterFighter, picture: bytes, limits: Sequence[str] | None) -> bytes:
    if is_discreet():
        fighter, picture = discreet(fighter), b""
    public = asdict(replace(fighter, notes="", archived=False))
    return documents.encode(SharedFighter(**public, picture=picture, limits=None if limits is None else tuple(limits)))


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
        limits = shared.limits and LIMITS.read(",".join(shared.limits))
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
