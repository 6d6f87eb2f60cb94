"""Portraits as PNG files, named by their content. Matches name them too, so none is ever replaced."""

from pathlib import Path
lazy from hashlib import sha256

from ringside.errors import BadFile
from ringside.storage.files.folder import Folder


def stored_picture(data_folder: Path, digest: str) -> bytes:
    """From the data folder that a file being imported lies in. Empty if there is none."""
    try:
        return (data_folder / _name(digest)).read_bytes()
    except OSError:
        return b""


def _name(digest: str) -> str:
    return f"portraits/{Path(digest).name}.png"


class Portraits:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder

    def add(self, picture: bytes) -> str:
        digest = sha256(picture).hexdigest()
        self._folder.outbox.post_plain(_name(digest), picture)
        return digest

    def get(self, digest: str) -> bytes:
        """Empty if there is none."""
        try:
            return self._folder.outbox.read_plain(_name(digest)) or b""
        except BadFile:
            return b""

    def remove(self, digest: str) -> None:
        self._folder.outbox.post_plain(_name(digest), None)
