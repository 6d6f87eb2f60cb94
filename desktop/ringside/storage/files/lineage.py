"""Which saves of a file a version was built on. This, and never a clock, says which of two versions is the later.

Each saved file opens with `"saves": "TIME CHECKSUM WRITER:COUNT …"`, its own save last. A writer is one reading of the
file by one Ringside, and counts the saves that it has made since.
"""

import os
import re
import time
from codecs import BOM_UTF8
from collections.abc import Iterable
from typing import NamedTuple
from zlib import adler32, crc32

Lineage = dict[str, int]  # by writer, the latest of its saves that is included

_FIELD = re.compile(rb'"saves"\s*:\s*"(\d{1,12}) ([0-9a-f]{8})((?: [0-9a-f]{12}:\d{1,9})+)"')
_OPENING = re.compile(rb'\{\n  "saves": "[^"\\\n]*",')


class Save(NamedTuple):
    writer: str
    number: int

    def within(self, lineage: Lineage) -> bool:
        return lineage.get(self.writer, 0) >= self.number


class Version(NamedTuple):
    content: bytes
    save: Save
    lineage: Lineage  # which includes its own save
    time: int = 0  # by its writer's clock, so only to break ties
    stamped: bool = True  # False for a file of format version 1, or one made by hand

    @property
    def body(self) -> bytes:
        return body_of(self.content)

    def includes(self, other: Version) -> bool:
        return other.save.within(self.lineage)


class Writer:
    def __init__(self, built_on: Lineage | None = None) -> None:
        self._id = os.urandom(6).hex()
        self.lineage: Lineage = dict(built_on or {})

    def next_save(self) -> tuple[Save, Lineage]:
        save = Save(self._id, self.lineage.get(self._id, 0) + 1)
        self.lineage = self.lineage | {save.writer: save.number}
        return save, self.lineage


def joined(lineages: Iterable[Lineage]) -> Lineage:
    whole: Lineage = {}
    for lineage in lineages:
        for writer, number in lineage.items():
            whole[writer] = max(number, whole.get(writer, 0))
    return whole


def spelled(lineage: Lineage) -> str:
    return " ".join(f"{writer}:{number}" for writer, number in lineage.items())


def parsed(text: bytes) -> Lineage:
    return {writer.decode(): int(number) for writer, number in re.findall(rb"([0-9a-f]{12}):(\d{1,9})", text)}


def body_of(content: bytes) -> bytes:
    opening = _OPENING.match(content)
    return b"{" + content[opening.end() :] if opening else content


def stamped(content: bytes, save: Save, lineage: Lineage, saved_at: int | None = None) -> Version:
    body = body_of(content.removeprefix(BOM_UTF8).lstrip())
    if saved_at is None:
        saved_at = max(0, int(time.time()))
    earlier = {writer: number for writer, number in lineage.items() if writer != save.writer}
    field = f"{saved_at} {crc32(body):08x} {spelled(earlier | {save.writer: save.number})}"
    return Version(b'{\n  "saves": "%s",%s' % (field.encode(), body.removeprefix(b"{")), save, lineage, saved_at)


def version_of(content: bytes) -> Version:
    """A file that was edited by hand is a save of its own, on top of the one that it names."""
    field = _FIELD.search(content) if b'"saves"' in content else None
    lineage = parsed(field[3]) if field else {}
    saved_at = int(field[1]) if field else 0
    if field and int(field[2], 16) == crc32(body_of(content)):
        return Version(content, Save(*next(reversed(lineage.items()))), lineage, saved_at)
    edit = Save(f"{crc32(content):08x}{adler32(content) >> 16:04x}", 1)
    return Version(content, edit, lineage | {edit.writer: 1}, saved_at + 1, stamped=bool(field))


def latest(versions: Iterable[Version]) -> list[Version]:
    """Those that no other was built on, in an order on which every computer agrees: the last saved first."""
    distinct: dict[Save, Version] = {}
    for version in versions:
        distinct.setdefault(version.save, version)
    left: list[Version] = []
    for version in sorted(distinct.values(), key=lambda each: (each.time, each.save), reverse=True):
        if not any(other.includes(version) for other in left):
            left = [*(other for other in left if not version.includes(other)), version]
    return left
