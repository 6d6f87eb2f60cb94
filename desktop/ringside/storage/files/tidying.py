"""Thinning the backups of files that are no longer being saved, and clearing what a crash left."""

from collections.abc import Iterator
from contextlib import suppress

from ringside.errors import BadFile
from ringside.files import remove_file
from ringside.storage.files.folder import Folder
from ringside.storage.files.lineage import version_of
from ringside.storage.files.names import SUBFOLDERS


def tidy(folder: Folder) -> Iterator[None]:
    """On the saver's thread, a file at a time. No other thread makes drafts, so any that it finds is abandoned."""
    for subfolder in ("", "portraits", *SUBFOLDERS):
        _remove_drafts(folder, subfolder)
        yield
    for name in folder.disk.backups.names():
        with suppress(BadFile):
            folder.copies.remove_purged(name)
            _remove_drafts(folder, f"backups/{name}")
            _thin(folder, name)
        yield


def _thin(folder: Folder, name: str) -> None:
    disk = folder.disk
    backups = disk.backups.of(name)
    if len(backups) > 1 and disk.backups.surplus(backups):
        content = disk.read_plain(name) or disk.read_plain(disk.backups.path(name, backups[-1]))
        disk.backups.thin(name, backups, version_of(content or b"").lineage)


def _remove_drafts(folder: Folder, subfolder: str) -> None:
    with suppress(BadFile, OSError):
        for draft in (folder.folder / subfolder).glob(".*.tmp"):
            remove_file(draft)
