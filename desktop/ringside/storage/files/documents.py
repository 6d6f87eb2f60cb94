"""What every saved file shares: a format name and a version, checked before the rest is read."""

from pathlib import Path
from typing import Any

import msgspec

from ringside.errors import BadFile, Damaged, Malformed
from ringside.files import as_text, read_text
lazy from ringside.storage.files.as_typed import converted, parsed

VERSION = 2
MAX_BYTES = 30_000_000


class Document(msgspec.Struct, kw_only=True, tag_field="format", forbid_unknown_fields=True):
    version: int = VERSION
    saves: str | msgspec.UnsetType = msgspec.UNSET  # in the data folder alone, where `lineage` writes and reads it

    @classmethod
    def from_version_1(cls, old: dict[str, Any]) -> dict[str, Any]:
        """The JSON of a version 1 file as version 2 has it. A kind of file that has changed overrides this.

        It must give the same answer every time, as two computers may each upgrade their copy of one file.
        """
        return old


class _Stamp(msgspec.Struct):
    format: str
    version: int


_MOST_RETYPED = 5_000_000  # characters: nobody edits more by hand, and reading it so costs memory


_DAMAGE = (msgspec.DecodeError, RecursionError, UnicodeError)


def encode(document: Document) -> bytes:
    return msgspec.json.format(msgspec.json.encode(document), indent=2) + b"\n"


def format_of(path: Path) -> str:
    """A script has none."""
    return _decoded(read_text(path, MAX_BYTES), _Stamp, path).format.lower() if path.suffix.lower() == ".json" else ""


def load[D: Document](path: Path, kind: type[D], most_bytes: int = MAX_BYTES) -> D:
    return decode(read_text(path, most_bytes), kind, path)


def parse[D: Document](content: bytes, kind: type[D], path: Path) -> D:
    return decode(as_text(content, path), kind, path)


def version_in(content: bytes) -> int | None:
    """None if it does not say."""
    try:
        return _decoded(as_text(content, Path()), _Stamp, Path()).version
    except Damaged:
        return None


def refuse_if_newer(content: bytes, path: Path) -> None:
    _refuse_newer(version_in(content) or VERSION, path)


def _refuse_newer(version: int, path: Path) -> None:
    if version > VERSION:
        raise BadFile(f"{path} was saved by a newer Ringside (format {version}). Update Ringside to open it.")


def decode[D: Document](text: str, kind: type[D], path: Path) -> D:
    stamp, wanted = _decoded(text, _Stamp, path), kind.__struct_config__.tag
    if stamp.format.lower() != wanted:
        raise BadFile(f"{path} is a {stamp.format[:40]} file, not a {wanted} file.")
    _refuse_newer(stamp.version, path)
    has_changed = kind.from_version_1.__qualname__ != Document.from_version_1.__qualname__
    if stamp.version < VERSION and has_changed:  # the others are read as they are, in a third of the time
        text = _upgraded(text, kind, path)
    document = _decoded(text, kind, path)
    document.version, document.saves = VERSION, msgspec.UNSET
    return document


def upgraded(old: dict[str, Any], kind: type[Document]) -> dict[str, Any]:
    """The JSON of a version 1 document as version 2 has it."""
    return kind.from_version_1({key.lower(): value for key, value in old.items()}) | {"version": VERSION}


def _upgraded(text: str, kind: type[Document], path: Path) -> str:
    old = _decoded(text, dict, path)
    try:
        return msgspec.json.encode(upgraded(old, kind)).decode()
    except LookupError, TypeError, AttributeError, ValueError, Malformed:
        raise damaged(path, "it does not hold what a version 1 file should") from None


def _decoded[T](text: str, kind: type[T], path: Path) -> T:
    try:
        return msgspec.json.decode(text, type=kind)
    except _DAMAGE as error:
        if len(text) > _MOST_RETYPED:
            raise damaged(path, error) from None
    try:
        if not text.strip():
            raise Malformed("it is empty")
        return converted(parsed(text), kind)
    except (*_DAMAGE, Malformed) as error:
        raise damaged(path, error) from None


def damaged(path: Path, cause: object) -> Damaged:
    said = "it is nested too deeply" if isinstance(cause, RecursionError) else str(cause)
    if not said.endswith((".", "?")):
        said += "."
    return Damaged(f"{path} is damaged: {said}")
