"""Every file's earlier versions, to restore."""

from contextlib import suppress
from functools import cached_property, partial
from operator import attrgetter
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from ringside.engine.model.text import fold
from ringside.errors import BadFile
from ringside.storage import describing, restoring
from ringside.storage.files.backups import Backup
from ringside.storage.files.names import is_document, subfolder_of
from ringside.storage.kinds import kind_title
from ringside.storage.matches.saved_matches import match_file
from ringside.storage.records.sessions import session_file
from ringside.storage.roster.roster import fighter_file
from ringside.storage.store import Store
from ringside.ui import theme
from ringside.ui.context.context import Context
from ringside.ui.pages.settings.archiving import restore_and_tell
from ringside.ui.widgets.basics import Button, heading, label
from ringside.ui.widgets.fields.editors import Entry
from ringside.ui.widgets.layouts import column, pane, row, stretching
from ringside.ui.widgets.table_parts import Column
from ringside.ui.widgets.table_view import Table


class _File(NamedTuple):
    name: str
    title: str
    kind: str


class _Version:
    """It is read only once its row is in view."""

    def __init__(self, store: Store, name: str, backup: Backup) -> None:
        self._store, self.name, self.backup = store, name, backup
        self.path = store.disk.backups.path(name, backup)

    @cached_property
    def glance(self) -> describing.Glance:
        content = None
        with suppress(BadFile):
            content = self._store.disk.read_plain(self.path)
        return describing.glance(self.name, content or b"")


_FILE_COLUMNS: list[Column[_File]] = [
    Column("File", attrgetter("title"), 160, stretch=1),
    Column("Kind", attrgetter("kind"), 140, muted=True),
]
_VERSION_COLUMNS: list[Column[_Version]] = [
    Column(
        "Saved", lambda version: describing.moment(version.backup.time), 170, key=lambda version: version.backup[:2]
    ),
    Column("Holds", lambda version: version.glance.detail or version.glance.title, 160, stretch=1),
]


class VersionsView(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._all: list[_File] = []
        self.search = Entry("Search the backups", placeholder="A name, or “deleted”")
        none_yet = "Nothing here yet. Every fighter, match and session is backed up as it is saved."
        self.files = Table("Files", _FILE_COLUMNS, attrgetter("name"), none_yet, 32)
        self.versions = Table(
            "Versions", _VERSION_COLUMNS, attrgetter("path"), "Choose a file to see its versions.", 32
        )
        self.restore = Button("Restore this version", self._restore, "primary")
        advice = label("What it replaces is kept as a restore point, and every limit stays.", kind="muted", wrap=True)
        left = pane(column(self.search, self.files, margin=10))
        right = pane(
            column(heading("Versions"), self.versions, stretching(row(advice, self.restore), 0), margin=theme.PAD)
        )
        self.setLayout(stretching(row(left, right, gap=theme.GAP), 0, 1))
        self.search.edited.connect(self._filter)
        self.files.picked.connect(self._list_versions)

    def refresh(self) -> None:
        """Deleted things come first, as they are what is most often looked for."""
        store = self._context.store
        titles = {fighter_file(each.id): each.title for each in store.roster.fighters.values()}
        titles |= {session_file(each.id): f"{each.name}, {each.day}" for each in store.sessions.latest_first()}
        titles |= {match_file(each.id): each.title for each in store.matches()}
        backed_up = set(filter(is_document, store.disk.backups.names()))
        self._all = []
        for name in sorted(backed_up - titles.keys()):
            if subfolder_of(name) and (backups := store.disk.backups.of(name)):
                title = _Version(store, name, backups[-1]).glance.title
                self._all.append(_File(name, title, f"{kind_title(name)} · deleted"))
        self._all += [_File(name, title, kind_title(name)) for name, title in titles.items() if name in backed_up]
        self._all += [_File(name, kind_title(name), "") for name in sorted(backed_up) if not subfolder_of(name)]
        self._filter()

    def _filter(self) -> None:
        wanted = fold(self.search.text())
        self.files.show_rows([each for each in self._all if not wanted or wanted in fold(f"{each.title} {each.kind}")])
        self._list_versions()

    def _list_versions(self) -> None:
        store, versions = self._context.store, []
        if file := self.files.current:
            versions = [_Version(store, file.name, each) for each in reversed(store.disk.backups.of(file.name))]
        self.versions.show_rows(versions)
        self.restore.setEnabled(bool(versions))

    def _restore(self) -> None:
        if version := self.versions.current:
            store = self._context.store
            source = restoring.version_source(store, version.name, version.path)
            restore_and_tell(self._context, partial(restoring.restore, store, source))
