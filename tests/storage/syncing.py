"""A sync client between two data folders, which is late, delivers in any order, and settles conflicts in every way."""

from itertools import count
from typing import NamedTuple

import pytest

from ringside.files import write_in_folder

DROPBOX = "{stem} (Sam's conflicted copy 2027-01-04 {number}).json"
ONEDRIVE = "{stem}-LAPTOP-{number}.json"
SYNCTHING = "{stem}.sync-conflict-20270104-2000{number}-ABCDEFG.json"
OVERWRITE = "{stem}.json"
STYLES = (DROPBOX, ONEDRIVE, SYNCTHING, OVERWRITE)


class Parcel(NamedTuple):
    to: int
    name: str
    content: bytes | None
    before: bytes | None


class Sync:
    def __init__(self, *stores):
        self.folders = [store.folder for store in stores]
        self.known = [{}, {}]
        self.parcels = []
        self._numbers = count(1)

    def send(self, side):
        folder, known = self.folders[side], self.known[side]
        files = (path for path in folder.rglob("[!.]*") if path.is_file())
        now = {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}
        for name in sorted({*now, *known}):
            if now.get(name) != known.get(name):
                self.parcels.append(Parcel(1 - side, name, now.get(name), known.get(name)))
        self.known[side] = now

    def deliver(self, place=0, style=DROPBOX, theirs_aside=True):
        to, name, content, before = self.parcels.pop(place)
        path, known = self.folders[to] / name, self.known[to]
        there = path.read_bytes() if path.exists() else None
        if content is None:
            if there is not None and there == before:
                path.unlink()
                known.pop(name, None)
            return
        if there not in (None, before, content) and style != OVERWRITE and name.count("/") < 2:
            copy = path.with_name(style.format(stem=path.stem, number=next(self._numbers)))
            write_in_folder(copy, content if theirs_aside else there)
            if theirs_aside:
                return
        write_in_folder(path, content)
        known[name] = content

    def exchange(self, style=DROPBOX):
        """Say whether there was anything to carry."""
        self.send(0)
        self.send(1)
        carried = bool(self.parcels)
        while self.parcels:
            self.deliver(style=style)
        return carried


def settle(sync, computers, style=OVERWRITE):
    for _ in range(5):
        carried = sync.exchange(style)
        for computer in computers:
            computer.look()
            computer.store.matches()
            computer.save()
        if not carried:
            return
    pytest.fail("the computers never come to rest")
