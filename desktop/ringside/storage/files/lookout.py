"""Noticing what another program, such as a sync client, has done to the files that this one has read."""

from ringside.errors import BadFile
from ringside.storage.files.disk import Stamp
from ringside.storage.files.folder import Folder
from ringside.storage.files.lineage import Lineage
from ringside.storage.files.names import subfolder_of


class Lookout:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._stamps: dict[str, dict[str, Stamp]] = {}  # by subfolder, as of the last look
        self._doubted: dict[str, Stamp | None] = {}  # files that could not be read, as they then stood

    def subfolder_changed(self, subfolder: str) -> bool:
        """Whether any of the documents that were read from it is out of date, or another has come."""
        folder = self._folder
        if subfolder not in folder.read_whole:
            return False
        before, now = self._stamps.get(subfolder, {}), folder.disk.stamps(subfolder)
        self._stamps[subfolder] = now
        read = {name for name in folder.writers if subfolder_of(name) == subfolder}
        suspects = {name for name, stamp in now.items() if before.get(name) != stamp or name in self._doubted}
        suspects |= (read - now.keys()) | folder.disk.conflicts(subfolder).keys()
        lineages = {name: folder.writers[name].lineage if name in read else {} for name in sorted(suspects)}
        changed = [name for name, lineage in lineages.items() if self.has_moved_on(name, lineage)]
        return bool(changed)

    def file_changed(self, name: str) -> bool:
        writer = self._folder.writers.get(name)
        return writer is not None and self.has_moved_on(name, writer.lineage)

    def has_moved_on(self, name: str, lineage: Lineage) -> bool:
        """Whether reading a file again would give anything but the version with this lineage."""
        folder, stamp = self._folder, self._folder.disk.stamp(name)
        if folder.is_unreadable(name):
            moved, self._doubted[name] = self._doubted.get(name, stamp) != stamp, stamp
            return moved
        if not self._may_have_moved_on(name, lineage):
            return False
        was_there = not folder.disk.holds_only(name, lineage)
        try:
            version = folder.current(name)
            if version is None:
                moved = was_there and not self._is_out_of_reach(name)
            elif moved := not version.save.within(lineage):
                folder.check(name, version.content)
        except BadFile:
            # It may be arriving bit by bit, or be held for a moment, so it must fail twice as it stands.
            if name not in self._doubted or self._doubted[name] != stamp:
                self._doubted[name] = stamp
                return False
            moved = True
        self._doubted.pop(name, None)
        return moved

    def _is_out_of_reach(self, name: str) -> bool:
        """When a drive is unplugged nothing has been deleted, and what was read, limits above all, still holds."""
        return self._folder.disk.stamp(subfolder_of(name) or f"backups/{name}") is None

    def _may_have_moved_on(self, name: str, lineage: Lineage) -> bool:
        disk = self._folder.disk
        if any(not write.save.within(lineage) for write in self._folder.outbox.waiting(name)):
            return True
        if name in disk.conflicts(subfolder_of(name)) or not disk.holds_only(name, lineage):
            return True
        return bool(disk.backups.beyond(name, lineage))
