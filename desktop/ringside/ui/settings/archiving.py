"""Backing up and restoring everything, from the window."""

from datetime import date
from functools import partial

from PySide6.QtWidgets import QWidget

from ringside.engine.text import counted
from ringside.errors import RingsideError
from ringside.library.archive import back_up, restore
from ringside.ui.desk import Desk
from ringside.ui.widgets.file_dialogs import choose_files, save_as


def back_up_everything(desk: Desk, parent: QWidget) -> None:
    desk.tell(save_as(parent, f"ringside-{date.today()}.zip", "Backups (*.zip)", partial(back_up, desk.store)))


def restore_everything(desk: Desk, parent: QWidget) -> None:
    for path in choose_files(parent, "Restore a backup", "Backups (*.zip)")[:1]:
        try:
            said = f"Restored {counted(restore(desk.store, path), 'file')}. What they replaced is under Backups."
        except RingsideError as error:
            said = str(error)
        desk.settings_changed.emit("everything")
        desk.tell(said)
