"""What restoring a whole backup, or a restore point, would change."""

from collections.abc import Iterable
from functools import partial
from operator import attrgetter
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ringside.engine.model.text import counted
from ringside.errors import RingsideError
from ringside.storage import archive, describing, restoring
from ringside.storage.describing import ChangeLine
from ringside.storage.files.restore_points import RestorePoint
from ringside.storage.restoring import Change, Effect
from ringside.ui import theme
from ringside.ui.context.context import Context
from ringside.ui.pages.settings.archiving import put_back, restore_and_tell
from ringside.ui.widgets.basics import Button, heading, label
from ringside.ui.widgets.layouts import column, pane, row, stretching
from ringside.ui.widgets.table_view import Column, Table

_ADVICE = "Every limit stays. What is replaced is kept as a restore point, so this can be undone."
_CHANGE_COLUMNS: list[Column[ChangeLine]] = [
    Column("What", attrgetter("title"), 150, stretch=1),
    Column("Change", attrgetter("effect"), 120, key=attrgetter("rank")),
    Column("Now", attrgetter("here"), 120, stretch=1, muted=True),
    Column("Afterwards", attrgetter("after"), 120, stretch=1),
]
_POINT_COLUMNS: list[Column[RestorePoint]] = [
    Column("Made", lambda point: describing.moment(point.time), 160),
    Column("Why", lambda point: describing.REASONS[point.reason], 150, stretch=1),
]


class _Changes(Table[ChangeLine]):
    def __init__(self, when_empty: str) -> None:
        super().__init__("What would change", _CHANGE_COLUMNS, attrgetter("name"), when_empty, 32)

    def show_changes(self, changes: Iterable[Change]) -> list[Effect]:
        lines, effects = [], []
        for change in changes:
            lines.append(describing.line_of(change))
            effects.append(change.effect)
        self.show_rows(sorted(lines, key=attrgetter("rank", "title")), or_first=False)
        return effects


class ArchiveView(QWidget):
    cancelled = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._path = context, Path()
        self.summary, self.changes = label(wrap=True), _Changes(describing.NOTHING_TO_RESTORE)
        self.restore = Button("Restore", self._restore, "primary")
        answers = row(label(_ADVICE, kind="muted", wrap=True), Button("Cancel", self.cancelled.emit), self.restore)
        inside = column(
            heading("Restore a backup"), self.summary, self.changes, stretching(answers, 0), margin=theme.PAD
        )
        self.setLayout(column(pane(inside)))

    def preview(self, path: Path) -> bool:
        """Say whether it is a backup."""
        try:
            with archive.opened(path) as source:
                effects = self.changes.show_changes(restoring.changes(self._context.store, source))
        except RingsideError as error:
            self._context.navigator.tell(str(error))
            return False
        self._path = path
        said = [f"{path.name} would change {counted(len(effects) - effects.count(Effect.SKIPPED), 'file')}."]
        if newer := effects.count(Effect.NEWER_HERE):
            said.append(f"{counted(newer, 'is', 'are')} newer here than in the backup.")
        if missing := effects.count(Effect.COMES_BACK):
            said.append(f"{missing} would come back.")
        self.summary.setText(" ".join((*said, "Anything that is not in the backup stays.")))
        return True

    def _restore(self) -> None:
        restore_and_tell(self._context, partial(archive.restore, self._context.store, self._path))


class KeptView(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        none_yet = "Whatever a restore, an import or an upgrade replaces is kept here until you delete it."
        self.points = Table("Restore points", _POINT_COLUMNS, attrgetter("folder"), none_yet, 32)
        self.changes = _Changes("Nothing would change.")
        self.delete = Button("Delete…", self._ask_before_deleting)
        self.restore = Button("Go back to this", self._go_back, "primary")
        answers = stretching(row(label(_ADVICE, kind="muted", wrap=True), self.delete, self.restore), 0)
        left = pane(column(self.points, margin=10), 380)
        right = pane(column(heading("What would change"), self.changes, answers, margin=theme.PAD))
        self.setLayout(stretching(row(left, right, gap=theme.GAP), 1))
        self.points.picked.connect(self._preview)

    def refresh(self) -> None:
        self._context.store.saver.flush()
        self.points.show_rows(self._context.store.disk.points.all())
        self._preview()

    def _preview(self) -> None:
        store, point = self._context.store, self.points.current
        changes = restoring.changes(store, restoring.point_source(store, point)) if point else ()
        self.restore.setEnabled(bool(self.changes.show_changes(changes)))
        self.delete.setEnabled(point is not None)

    def _go_back(self) -> None:
        if point := self.points.current:
            put_back(self._context, point)

    def _ask_before_deleting(self) -> None:
        if point := self.points.current:
            question = f"Delete the restore point of {describing.moment(point.time)}? This cannot be undone."
            self._context.navigator.tell(question, {"Delete permanently": partial(self._delete, point)})

    def _delete(self, point: RestorePoint) -> None:
        restoring.delete_point(self._context.store, point)
        self.refresh()
