"""What a restore, an import, a merge or the upgrade to a new format replaced. It stays until the GM deletes it."""

import os
import time
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple
lazy import shutil

from ringside.errors import BadFile
from ringside.files import names_in, write_in_folder
from ringside.storage.files.lineage import Version
from ringside.storage.files.names import SUBFOLDERS, is_document

_ADDED = "added.txt"


class Reason(StrEnum):
    RESTORE = "restore"
    IMPORT = "import"
    CONFLICT = "conflict"
    UPGRADE = "upgrade"


class RestorePoint(NamedTuple):
    folder: str  # under `kept/`
    reason: Reason
    time: int


def new_point(reason: Reason) -> RestorePoint:
    now = max(0, int(time.time()))
    return RestorePoint(f"{reason}-{now}-{os.urandom(4).hex()}", reason, now)


class RestorePoints:
    def __init__(self, data_folder: Path) -> None:
        self._root = data_folder / "kept"

    def all(self) -> list[RestorePoint]:
        """Latest first."""
        points = []
        for folder in names_in(self._root):
            with suppress(ValueError):
                reason, made, _ = folder.split("-")
                points.append(RestorePoint(folder, Reason(reason), int(made)))
        return sorted(points, key=lambda each: each.time, reverse=True)

    def path(self, point: RestorePoint, name: str) -> Path:
        return self._root / point.folder / name

    def names(self, point: RestorePoint) -> list[str]:
        root = self._root / point.folder
        inner = (f"{subfolder}/{name}" for subfolder in SUBFOLDERS for name in names_in(root / subfolder))
        return sorted(filter(is_document, (*names_in(root), *inner)))

    def holding(self, name: str) -> list[RestorePoint]:
        return [point for point in self.all() if self.path(point, name).exists()]

    def keep(self, point: RestorePoint, name: str, content: bytes) -> None:
        write_in_folder(self.path(point, name), content)

    def keep_original(self, name: str, original: Version) -> None:
        """The originals of an upgrade share one point, unless a sync has brought a second original of a file."""
        upgrades = [point for point in self.all() if point.reason is Reason.UPGRADE]
        taken = [point for point in upgrades if self.path(point, name).exists()]
        with suppress(OSError):
            if any(self.path(point, name).read_bytes() == original.content for point in taken):
                return
        free = (point for point in reversed(upgrades) if point not in taken)
        self.keep(next(free, None) or new_point(Reason.UPGRADE), name, original.content)

    def note_added(self, point: RestorePoint, names: list[str]) -> None:
        """The files that were not there before, which undoing takes away again."""
        write_in_folder(self.path(point, _ADDED), "\n".join(names).encode())

    def added(self, point: RestorePoint) -> list[str]:
        try:
            listed = self.path(point, _ADDED).read_text(encoding="utf-8", errors="replace")
        except OSError:
            return []
        return list(filter(is_document, listed.splitlines()))

    def delete(self, point: RestorePoint) -> None:
        try:
            shutil.rmtree(self._root / point.folder)
        except FileNotFoundError:
            pass
        except OSError as error:
            raise BadFile(f"Cannot remove {self._root / point.folder}: {error.strerror}.") from None
