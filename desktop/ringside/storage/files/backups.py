"""Every saved version of each file, under `backups/NAME/`, thinned as Ringside is used and never by the clock alone."""

import re
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from ringside.files import names_in, remove_file, write_in_folder
from ringside.storage.files.lineage import Lineage, Save, Version
from ringside.storage.files.names import SUBFOLDERS

MINUTE, DAY = 60, 86_400
_FILE = re.compile(r"(\d{1,9})-(\d{1,12})-(\d{1,6})-([0-9a-f]{12})-(\d{1,9})\.json")
_VERSION_1_FILE = re.compile(r"(\d{1,16})\.json")  # microseconds


class Tier(NamedTuple):
    period: int  # in seconds; one version stays for each period in which any was replaced
    most: int  # of the latest such periods
    days: int  # of use, after which this tier lets go


TIERS = (Tier(10, 60, 5), Tier(10 * MINUTE, 48, 14), Tier(DAY, 14, 60), Tier(7 * DAY, 26, 180))


class Backup(NamedTuple):
    place: int  # in the order of saving
    time: int
    day: int  # of use
    file: str
    save: Save | None = None  # format version 1 had none


def staying(backups: list[Backup], today: int) -> set[Backup]:
    """Of these, oldest first. One is aged from when it was replaced: last year's sheet may be what a slip undid today.

    Periods are counted, not measured back from now, so a clock that jumps costs one period of each tier.
    """
    kept = set(backups[-1:])
    for tier in TIERS:
        firsts, last_period = [], None
        for backup, successor in pairwise(backups):
            period = successor.time // tier.period
            if period != last_period and today - successor.day < tier.days:
                firsts.append(backup)
            last_period = period
        kept.update(firsts[-tier.most :])
    return kept


class Backups:
    def __init__(self, data_folder: Path) -> None:
        self._root = data_folder / "backups"
        self._today: tuple[str, int] | None = None

    def names(self) -> Iterator[str]:
        yield from (name for name in names_in(self._root) if name.endswith(".json"))
        for subfolder in SUBFOLDERS:
            yield from (f"{subfolder}/{name}" for name in names_in(self._root / subfolder))

    def of(self, name: str) -> list[Backup]:
        """Oldest first."""
        found = []
        for file in names_in(f"{self._root}/{name}"):
            if parts := _FILE.fullmatch(file):
                found.append(Backup(int(parts[1]), int(parts[2]), int(parts[3]), file, Save(parts[4], int(parts[5]))))
            elif parts := _VERSION_1_FILE.fullmatch(file):
                found.append(Backup(0, int(parts[1]) // 1_000_000, 0, file))
        return sorted(found, key=lambda each: each[:4])

    def path(self, name: str, backup: Backup) -> Path:
        return self._root / name / backup.file

    def beyond(self, name: str, lineage: Lineage) -> list[Backup]:
        """Each writer's last save that this lineage lacks: work that a sync overwrote, or has yet to deliver."""
        last: dict[str, tuple[int, Backup]] = {}
        for backup in self.of(name):
            if (save := backup.save) and not save.within(lineage):
                last[save.writer] = max((save.number, backup), last.get(save.writer, (0, backup)))
        return [backup for _, backup in last.values()]

    def keep(self, name: str, version: Version) -> list[Backup]:
        """Give all that the file then has."""
        backups = self.of(name)
        if all(each.save != version.save for each in backups):
            place = backups[-1].place + 1 if backups else 1
            now, day, save = max(0, int(time.time())), self.day_of_use(), version.save
            backups.append(Backup(place, now, day, f"{place}-{now}-{day}-{save.writer}-{save.number}.json", save))
            write_in_folder(self.path(name, backups[-1]), version.content)
        return backups

    def surplus(self, backups: list[Backup]) -> set[Backup]:
        return set(backups) - staying(backups, self.day_of_use())

    def thin(self, name: str, backups: list[Backup], lineage: Lineage) -> None:
        """Only what the file was built on is ever thinned."""
        for backup in self.surplus(backups):
            if not backup.save or backup.save.within(lineage):
                remove_file(self.path(name, backup))

    def remove_if_empty(self, name: str) -> None:
        for draft in (self._root / name).glob(".*.tmp"):
            remove_file(draft)
        with suppress(OSError):
            (self._root / name).rmdir()

    def day_of_use(self) -> int:
        """On how many different dates Ringside has saved here. Each is an empty file, on which no sync can conflict."""
        date = time.strftime("%Y-%m-%d", time.localtime(time.time()))
        if not self._today or self._today[0] != date:
            dates = names_in(self._root / "days")
            if date not in dates:
                write_in_folder(self._root / "days" / date, b"")
            self._today = date, len({date, *dates})
        return self._today[1]
