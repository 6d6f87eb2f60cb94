"""Backing up and restoring everything, from the window."""

from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtWidgets import QWidget

from ringside.errors import RingsideError
from ringside.storage import describing, restoring
from ringside.storage.archive import back_up
from ringside.storage.files.restore_points import RestorePoint
from ringside.storage.restoring import Restored
from ringside.ui.context.context import Context
from ringside.ui.context.navigator import Page
from ringside.ui.widgets.file_dialogs import choose_files, save_as


def back_up_everything(context: Context, parent: QWidget) -> None:
    context.navigator.tell(
        save_as(parent, f"ringside-{date.today()}.zip", "Backups (*.zip)", partial(back_up, context.store))
    )


def restore_everything(context: Context, parent: QWidget) -> None:
    """Nothing changes until the GM has seen what would."""
    for path in choose_files(parent, "Restore a backup", "Backups (*.zip)")[:1]:
        context.navigator.go(Page.BACKUPS, path)


def restore_and_tell(context: Context, restore: Callable[[], Restored], undoing: bool = False) -> None:
    answers: dict[str, Callable[[], object]] = {}
    try:
        restored = restore()
    except RingsideError as error:
        said = str(error)
    else:
        outcome = "The restore is undone." if undoing and restored.files else describing.outcome(restored)
        said = " ".join((outcome, *restored.problems[:3]))
        if restored.point:
            answers["Redo" if undoing else "Undo"] = partial(put_back, context, restored.point, not undoing)
    context.signals.folder_replaced.emit()
    context.navigator.tell(said, answers)


def put_back(context: Context, point: RestorePoint, undoing: bool = False) -> None:
    store = context.store
    restore_and_tell(context, lambda: restoring.restore(store, restoring.point_source(store, point)), undoing)
