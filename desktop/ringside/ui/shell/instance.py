"""One window for each data folder on a computer. A second launch leaves its request in a file, and needs no socket."""

import os
import time
from contextlib import suppress
from pathlib import Path

from msgspec import DecodeError, json
from PySide6.QtCore import QFileSystemWatcher, QLockFile, QObject, Signal

from ringside.errors import BadFile, RingsideError
from ringside.files import make_folder, names_in, remove_file, write_in_folder

REQUESTS = "requests"
ANSWER_SECONDS = 10.0


def lock(machine_folder: Path) -> QLockFile | None:
    """None only while a living process holds it. It lasts as long as the reference.

    Where no lock can be made, Ringside goes on without: two windows' saves are merged like two computers'.
    """
    with suppress(OSError):
        make_folder(machine_folder)
    path = machine_folder / "lock"
    held = QLockFile(str(path))
    held.setStaleLockTime(0)
    if held.tryLock(0) or held.error() != QLockFile.LockError.LockFailedError:
        return held
    # Whatever the file says, the system refuses this only while its owner lives.
    if held.removeStaleLockFile():
        return held if held.tryLock(0) else None
    removable = path.is_file() and os.access(path, os.W_OK) and os.access(machine_folder, os.W_OK)
    return None if removable else held


def lock_or_hand_over(machine_folder: Path, files: list[Path]) -> QLockFile | None:
    """None once the window that is open has taken the request. If that quits meanwhile, this launch takes its place."""
    if held := lock(machine_folder):
        return held
    request = machine_folder / REQUESTS / f"{os.getpid()}.json"
    write_in_folder(request, json.encode([os.fsencode(file.absolute()) for file in files]))
    deadline = time.monotonic() + ANSWER_SECONDS
    while not held and time.monotonic() < deadline:
        time.sleep(0.02)
        if not request.exists():
            return None
        held = lock(machine_folder)
    remove_file(request)
    if not held:
        raise RingsideError("It is open on this data folder already, and that window does not answer. Close it first.")
    return held


class Listener(QObject):
    asked = Signal(object)  # the files to open

    def __init__(self, machine_folder: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._folder = machine_folder / REQUESTS
        with suppress(OSError):
            make_folder(self._folder)
            QFileSystemWatcher([str(self._folder)], self).directoryChanged.connect(self.collect)

    def collect(self) -> None:
        for request in (self._folder / name for name in names_in(self._folder)):
            with suppress(OSError, BadFile, DecodeError):
                content = request.read_bytes()
                remove_file(request)
                self.asked.emit([Path(os.fsdecode(name)) for name in json.decode(content, type=list[bytes])])
