"""Documents in a folder. One that cannot be read is left untouched, and named in `problems`."""

from collections.abc import Iterator
from pathlib import Path

from ringside.errors import BadFile
from ringside.library import documents
from ringside.library.documents import D, Document
from ringside.library.saver import Saver


class Folder:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise BadFile(f"Cannot use {folder} as the data folder: {error.strerror}.") from None
        self.problems: list[str] = []
        self.saver = Saver()
        self._unreadable: set[Path] = set()

    def read(self, name: str, kind: type[D]) -> D | None:
        path = self.folder / name
        try:
            return documents.load(path, kind) if path.exists() else None
        except BadFile as error:
            if path not in self._unreadable:
                self._unreadable.add(path)
                self.problems.append(f"{error} It has been left as it is.")
        return None

    def read_one(self, name: str, kind: type[D]) -> D:
        """A file that the folder has one of, or its defaults."""
        return self.read(name, kind) or kind()

    def read_all(self, subfolder: str, kind: type[D]) -> Iterator[tuple[str, D]]:
        """Each document with its id, which is the file's name: a copied file is a thing of its own."""
        for path in (self.folder / subfolder).glob("*.json"):
            if document := self.read(f"{subfolder}/{path.name}", kind):
                yield path.stem, document

    def require_whole(self, name: str) -> None:
        if self.folder / name in self._unreadable:
            raise BadFile(f"This cannot be saved until {name}, which is damaged, is mended or moved away.")

    def save(self, name: str, document: Document | None) -> None:
        """Write a document soon, or with None delete it."""
        if (path := self.folder / name) not in self._unreadable:
            content = documents.encode(document) if document else None
            self.saver.put(path, lambda: content)
