"""Starting and stopping the application."""

import sys
import traceback
from functools import partial
from importlib.resources import files
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QLockFile, QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication, QMessageBox

from ringside.errors import RingsideError
from ringside.library.store import Store
from ringside.ui import theme
from ringside.ui.window import Window


def run(data_dir: Path | None, check_start: bool) -> int:
    app = QApplication(["ringside"])
    app.setApplicationName("Ringside")
    app.setWindowIcon(QIcon(str(files("ringside_resources") / "icon.svg")))
    theme.apply(app)
    store = Store(data_dir)
    # Two windows on one folder would overwrite each other's steps. The lock lasts as long as this reference.
    lock = QLockFile(str(store.folder / "lock"))
    lock.setStaleLockTime(0)
    if not lock.tryLock(0) and lock.error() == QLockFile.LockError.LockFailedError:
        message = "Ringside is already open on this data folder."
        if not check_start:
            QMessageBox.information(None, "Ringside", message)
        raise RingsideError(message)
    window = Window(store)
    window.show()
    if check_start:
        sys.excepthook = _fail
        QTimer.singleShot(0, window, lambda: (window.grab(), window.close()))
    else:
        sys.excepthook = partial(_report, window)
    status = app.exec()
    store.saver.close()
    return status


def _fail(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    traceback.print_exception(kind, error, trace)
    QApplication.exit(1)


def _report(window: Window, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    """Qt would print an exception in a slot and carry on in silence."""
    traceback.print_exception(kind, error, trace)
    if kind is KeyboardInterrupt:
        window.close()
    else:
        window.banner.say(f"Ringside hit a fault of its own ({kind.__name__}). The match is as the log shows it.")
