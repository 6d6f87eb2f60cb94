"""What every saved file shares: a format name and a version, checked before the rest is read."""

from pathlib import Path
from typing import Annotated, TypeVar

import msgspec

from ringside.errors import BadFile, Damaged
from ringside.files import read_text

VERSION = 1
MAX_BYTES = 30_000_000


class Document(msgspec.Struct, kw_only=True, tag_field="format"):
    version: int = VERSION


class _Stamp(msgspec.Struct):
    format: str
    version: int


D = TypeVar("D", bound=Document)
Time = Annotated[int, msgspec.Meta(ge=0, lt=2**34)]  # seconds since 1970
_DAMAGE = (msgspec.DecodeError, RecursionError, UnicodeError)


def encode(document: Document) -> bytes:
    return msgspec.json.format(msgspec.json.encode(document), indent=2) + b"\n"


def format_of(path: Path) -> str:
    try:
        return msgspec.json.decode(read_text(path, MAX_BYTES), type=_Stamp).format
    except _DAMAGE as error:
        raise damaged(path, error) from None


def load(path: Path, kind: type[D], most_bytes: int = MAX_BYTES) -> D:
    return decode(read_text(path, most_bytes), kind, path)


def decode(text: str | bytes, kind: type[D], path: Path) -> D:
    wanted = kind.__struct_config__.tag
    try:
        stamp = msgspec.json.decode(text, type=_Stamp)
        if stamp.format != wanted:
            raise BadFile(f"{path} is a {stamp.format} file, not a {wanted} file.")
        if stamp.version > VERSION:
            raise BadFile(f"{path} was saved by a newer Ringside (format {stamp.version}). Update Ringside to open it.")
        return msgspec.json.decode(text, type=kind)
    except _DAMAGE as error:
        raise damaged(path, error) from None


def damaged(path: Path, cause: object) -> Damaged:
    return Damaged(f"{path} is damaged: {str(cause).rstrip('.')}.")
