"""Every saved version of each file, thinned as it ages: `backups/NAME/TIME.json`."""

import os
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
        return {stamp / 1e6: self._root / name / f"{stamp}.json" for stamp in sorted(self._stamps(name), reverse=True)}

    def keep(self, name: str, content: bytes) -> None:
        make_folder(self._root / name)
        latest = max(self._stamps(name), default=0)  # the clock may stand still, or be put back
        write_file(self._root / name / f"{max(time.time_ns() // 1000, latest + 1)}.json", content)
        self.thin(name)

    def thin(self, name: str) -> None:
        stamps = {stamp / 1e6: stamp for stamp in self._stamps(name)}
        for written in stamps.keys() - kept(list(stamps), time.time()):
            (self._root / name / f"{stamps[written]}.json").unlink(missing_ok=True)

    def _stamps(self, name: str) -> list[int]:
        try:
            stems = [each.removesuffix(".json") for each in os.listdir(self._root / name)]  # noqa: PTH208 - on every save
        except OSError:
            return []
        return [int(stem) for stem in stems if stem.isdecimal() and len(stem) <= 16]

    def forget(self, name: str) -> None:
        if (self._root / name).exists():
            shutil.rmtree(self._root / name)
