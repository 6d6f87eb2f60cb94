"""One window for each data folder. A second launch leaves its request in a file, so that no socket is needed."""

import json
import os
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QLockFile, QObject, Signal

from ringside.files import make_folder, write_file

REQUESTS = "requests"


def lock(folder: Path) -> QLockFile | None:
    """It lasts as long as the reference. That of a process which has died clears itself."""
    held = QLockFile(str(folder / "lock"))
    held.setStaleLockTime(0)
    return held if held.tryLock(0) or held.error() != QLockFile.LockError.LockFailedError else None


def hand_over(folder: Path, files: list[Path]) -> None:
    make_folder(folder / REQUESTS)
    write_file(folder / REQUESTS / f"{os.getpid()}.json", json.dumps([str(file.absolute()) for file in files]).encode())


class Listener(QObject):
    asked = Signal(object)  # the files to open

    def __init__(self, folder: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._folder = folder / REQUESTS
        with suppress(OSError):
            make_folder(self._folder)
            QFileSystemWatcher([str(self._folder)], self).directoryChanged.connect(self.collect)

    def collect(self) -> None:
        for request in self._folder.glob("*.json"):
            with suppress(OSError, ValueError, TypeError):
                text = request.read_text(encoding="utf-8")
                request.unlink()
                self.asked.emit([Path(name) for name in json.loads(text)])
