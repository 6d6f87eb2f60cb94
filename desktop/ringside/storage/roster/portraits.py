"""Portraits as PNG files, named by their content. Matches name them too, so none is ever replaced."""

from hashlib import sha256
from pathlib import Path

from ringside.storage.files.folder import Folder


def stored_picture(data_folder: Path, digest: str) -> bytes:
    """Empty if there is none."""
    try:
        return (data_folder / _name(digest)).read_bytes()
    except OSError:
        return b""


def _name(digest: str) -> str:
    return f"portraits/{Path(digest).name}.png"


class Portraits:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._added: dict[str, bytes] = {}  # wanted at once, and written soon

    def add(self, picture: bytes) -> str:
        digest = sha256(picture).hexdigest()
        self._added[digest] = picture
        self._folder.put(_name(digest), lambda: picture)
        return digest

    def get(self, digest: str) -> bytes:
        return self._added.get(digest) or stored_picture(self._folder.folder, digest)

    def remove(self, digest: str) -> None:
        self._added.pop(digest, None)
        self._folder.put(_name(digest), lambda: None)
