"""What belongs to this computer, and so stays out of a data folder that may be synced."""

import os
from pathlib import Path
from zlib import crc32

from platformdirs import user_state_path


def machine_folder(data_folder: Path) -> Path:
    """For the lock, a second launch's requests and the window's place. Each data folder has its own."""
    place = os.fsencode(os.path.normcase(os.path.realpath(data_folder)))
    return user_state_path("Ringside-local", appauthor=False) / f"{crc32(place):08x}{crc32(place[::-1]):08x}"


def machine_name(data_folder: Path) -> str:
    """Tells this computer's use of a data folder from another's."""
    host = os.uname().nodename if hasattr(os, "uname") else os.environ.get("COMPUTERNAME", "")
    return f"{crc32(os.fsencode(f'{host} {machine_folder(data_folder)}')):08x}"
