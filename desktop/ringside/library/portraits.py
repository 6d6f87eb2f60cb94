"""Portraits as PNG files, named by their content. Matches name them too, so none is ever replaced."""

from hashlib import sha256
from pathlib import Path

from ringside.library.folder import Folder


def stored_picture(data_folder: Path, digest: str) -> bytes:
    """Empty if there is none."""
    try:
        return _path(data_folder, digest).read_bytes()
    except OSError:
        return b""


def _path(data_folder: Path, digest: str) -> Path:
    return data_folder / "portraits" / f"{Path(digest).name}.png"


class Portraits:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._added: dict[str, bytes] = {}  # wanted at once, and written soon

    def add(self, picture: bytes) -> str:
        digest = sha256(picture).hexdigest()
        self._added[digest] = picture
        self._folder.saver.put(_path(self._folder.folder, digest), lambda: picture)
        return digest

    def get(self, digest: str) -> bytes:
        return self._added.get(digest) or stored_picture(self._folder.folder, digest)
