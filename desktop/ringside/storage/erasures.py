"""Which fighters were deleted for good, so that another computer's late change cannot bring one back."""

from collections.abc import Iterable

from ringside.files import names_in
from ringside.storage.files.folder import Folder
from ringside.storage.files.names import checksum_of

_FOLDER = "purged/fighters"


class Erasures:
    """Each is a file under a checksum of the fighter's id. It holds the id of the stranger in their place, if any."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder

    def __bool__(self) -> bool:
        return bool(self._checksums())

    def note(self, fighter_ids: Iterable[str], stranger: str) -> None:
        for each in fighter_ids:
            self._folder.outbox.post_plain(_file(each), f"{stranger}\n".encode())

    def among(self, fighter_ids: Iterable[str]) -> dict[str, str]:
        """Those who were erased, each with their stranger's id, which is empty if past matches kept the name."""
        checksums = self._checksums()
        erased = (each for each in fighter_ids if checksum_of(each) in checksums)
        notes = {each: self._folder.outbox.read_plain(_file(each)) for each in erased}
        return {each: note.decode(errors="replace").strip() for each, note in notes.items() if note}

    def lift(self, fighter_ids: Iterable[str]) -> None:
        """For those whom the GM brings back on purpose."""
        for each in self.among(fighter_ids):
            self._folder.outbox.post_plain(_file(each), None)

    def _checksums(self) -> set[str]:
        waiting = (name for name in self._folder.outbox.names() if name.startswith(_FOLDER))
        return {*(name.rpartition("/")[2] for name in waiting), *names_in(self._folder.folder / _FOLDER)}


def _file(fighter_id: str) -> str:
    return f"{_FOLDER}/{checksum_of(fighter_id)}"
