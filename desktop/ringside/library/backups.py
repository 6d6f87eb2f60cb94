"""Every saved version of each file, thinned as it ages: `backups/NAME/TIME.json`."""

import shutil
import time
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from ringside.files import make_folder, write_file

MINUTE, DAY = 60, 86_400
# Of the versions replaced up to so long ago, the first in each such period stays.
PERIODS = ((10 * MINUTE, 10), (DAY, 10 * MINUTE), (14 * DAY, DAY), (26 * 7 * DAY, 7 * DAY))


def kept(times: list[float], now: float) -> set[float]:
    """Which versions stay. One is aged from when it was replaced: last year's sheet may be what a slip undid today."""
    firsts: dict[tuple[int, float], float] = {}
    for written, replaced in pairwise(sorted(times)):
        if period := next((period for age, period in PERIODS if now - replaced < age), None):
            firsts.setdefault((period, replaced // period), written)
    return {*firsts.values(), *sorted(times)[-1:]}


class Backups:
    def __init__(self, data_folder: Path) -> None:
        self._root = data_folder / "backups"

    def names(self) -> Iterator[str]:
        for folder in (*self._root.glob("*.json"), *self._root.glob("*/*.json")):
            if not folder.parent.name.endswith(".json"):
                yield folder.relative_to(self._root).as_posix()

    def versions(self, name: str) -> dict[float, Path]:
        """By when each was saved, latest first."""
        paths = (path for path in (self._root / name).glob("*.json") if path.stem.isdecimal())
        return dict(sorted(((int(path.stem) / 1e6, path) for path in paths), reverse=True))

    def keep(self, name: str, content: bytes) -> None:
        make_folder(self._root / name)
        latest = round(max(self.versions(name), default=0) * 1e6)  # the clock may stand still, or be put back
        write_file(self._root / name / f"{max(time.time_ns() // 1000, latest + 1)}.json", content)
        self.thin(name)

    def thin(self, name: str) -> None:
        versions = self.versions(name)
        for written in versions.keys() - kept(list(versions), time.time()):
            versions[written].unlink(missing_ok=True)

    def forget(self, name: str) -> None:
        if (self._root / name).exists():
            shutil.rmtree(self._root / name)
