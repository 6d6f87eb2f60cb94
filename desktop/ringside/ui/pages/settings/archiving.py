"""Backing up and restoring everything, from the window."""

from datetime import date
from functools import partial

from PySide6.QtWidgets import QWidget

from ringside.engine.model.text import counted
from ringside.errors import RingsideError
from ringside.storage.archive import back_up, restore
from ringside.ui.context.context import Context
from ringside.ui.widgets.file_dialogs import choose_files, save_as


def back_up_everything(context: Context, parent: QWidget) -> None:
    context.navigator.tell(
        save_as(parent, f"ringside-{date.today()}.zip", "Backups (*.zip)", partial(back_up, context.store))
    )


def restore_everything(context: Context, parent: QWidget) -> None:
    for path in choose_files(parent, "Restore a backup", "Backups (*.zip)")[:1]:
        try:
            said = f"Restored {counted(restore(context.store, path), 'file')}. What they replaced is under Backups."
        except RingsideError as error:
            said = str(error)
        context.signals.folder_replaced.emit()
        context.navigator.tell(said)
