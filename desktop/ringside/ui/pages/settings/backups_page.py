"""Every file's earlier versions, to restore."""

import time
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from ringside.engine.model.text import counted, fold
from ringside.errors import BadFile
from ringside.files import read_text
from ringside.storage.files import documents
from ringside.storage.records.sessions import session_file
from ringside.storage.roster.roster import fighter_file
from ringside.storage.store import match_file
from ringside.ui import theme
from ringside.ui.context.context import Context
from ringside.ui.widgets.base_page import BasePage, Control
from ringside.ui.widgets.basics import Button, heading, label
from ringside.ui.widgets.fields.editors import Entry
from ringside.ui.widgets.layouts import column, pane, row, stretching
from ringside.ui.widgets.picker import Picker, two_lines

_SINGLES = {
    "settings": "Settings",
    "presets": "House rules",
    "limits": "Limits",
    "moves": "Custom moves",
    "dice": "Dice page",
}
_KINDS = {"fighters": "Fighter", "sessions": "Session", "matches": "Match"}


class _Glance(Struct):
    """What any of our files may say of itself."""

    name: str = ""
    title: str = ""
    result: str = ""
    cursor: int | None = None


def _glance(path: Path | None) -> _Glance:
    with suppress(BadFile, msgspec.DecodeError, RecursionError):
        return msgspec.json.decode(read_text(path, documents.MAX_BYTES), type=_Glance) if path else _Glance()
    return _Glance(result="Damaged")


class _Lines(Picker[tuple[str, str, str]]):
    """Each row is a key and two lines."""

    def identity(self, row: tuple[str, str, str]) -> str:
        return row[0]

    def spoken(self, row: tuple[str, str, str]) -> str:
        return f"{row[1]}, {row[2]}"

    def paint_inside(self, painter: QPainter, box: QRectF, row: tuple[str, str, str]) -> None:
        two_lines(painter, box, *row[1:])


class BackupsPage(BasePage):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._backups = context, context.store.disk.backups
        self._all: list[tuple[str, str, str]] = []
        self.search = Entry("Search the backups", placeholder="A name, or “deleted”")
        self.files = _Lines("Files", "Nothing here yet. Every fighter, match and session is backed up as it is saved.")
        self.versions = _Lines("Versions", "Choose a file to see its versions.")
        self.restore = Button("Restore this version", self._restore, "primary")
        advice = label("What it replaces is kept as a version too.", kind="muted", wrap=True)
        right = pane(
            column(heading("Versions"), self.versions, stretching(row(advice, self.restore), 0), margin=theme.PAD)
        )
        self.setLayout(stretching(row(pane(column(self.search, self.files, margin=10)), right, gap=theme.GAP), 0, 1))
        self.search.edited.connect(self._filter)
        self.files.picked.connect(self._list_versions)

    def controls(self) -> dict[Control, QWidget]:
        return {Control.SEARCH: self.search}

    def refresh(self) -> None:
        store = self._context.store
        titles = {fighter_file(each.id): each.title for each in store.roster.fighters.values()}
        titles |= {session_file(each.id): f"{each.name}, {each.day}" for each in store.sessions.latest_first()}
        titles |= {match_file(each.id): each.title for each in store.matches()}
        order, self._all = {name: place for place, name in enumerate(titles)}, []
        for name in sorted(self._backups.names(), key=lambda name: order.get(name, -1 if "/" in name else len(order))):
            kind = _KINDS.get(name.partition("/")[0], "")
            if kind and name not in titles:
                latest = _glance(next(iter(self._backups.versions(name).values()), None))
                self._all.append((name, latest.name or latest.title or "Unnamed", f"{kind} · deleted"))
            else:
                self._all.append((name, titles.get(name) or _SINGLES.get(Path(name).stem, name), kind or name))
        self._filter()

    def _filter(self) -> None:
        wanted = fold(self.search.text())
        self.files.show_rows([each for each in self._all if wanted in fold(f"{each[1]} {each[2]}")])
        self._list_versions()

    def _list_versions(self) -> None:
        rows = []
        for saved, path in self._backups.versions(self.files.current[0]).items() if self.files.current else ():
            seen = _glance(path)
            about = seen.name or seen.title, seen.result, "" if seen.cursor is None else counted(seen.cursor, "step")
            rows.append(
                (str(path), time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(saved)), " · ".join(filter(None, about)))
            )
        self.versions.show_rows(rows)
        self.restore.setEnabled(bool(rows))

    def _restore(self) -> None:
        if self.files.current and (version := self.versions.current):
            self._context.store.restore(self.files.current[0], Path(version[0]))
            self._context.signals.folder_replaced.emit()
            self._context.navigator.tell(f"The version of {version[1]} is restored.")
