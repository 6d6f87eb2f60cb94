"""Starting and stopping the application."""

import gc
import os
import sys
from functools import partial
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QProcess, QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from ringside.storage.store import Store
from ringside.ui import theme
from ringside.ui.shell import faults, instance
from ringside.ui.shell.window import Window
from ringside_resources import FOLDER as RESOURCES

REOPEN = 75  # the event loop's status when the window is to open again
_USER_SCALE = "RINGSIDE_USER_SCALE"
_THIN_AFTER_MS = 60_000


def run(data_dir: Path | None, files: list[Path], check_start: bool) -> int:
    store = Store(data_dir)
    mask = os.umask(0o077)
    lock = instance.lock(store.folder)
    os.umask(mask)
    if not lock:  # two windows on one folder would overwrite each other's steps
        instance.hand_over(store.folder, files)
        return 0
    # Qt reads its scale only as it starts, and then sizes everything by it.
    scale = float(os.environ.setdefault(_USER_SCALE, os.environ.get("QT_SCALE_FACTOR") or "1"))
    os.environ["QT_SCALE_FACTOR"] = str(scale * store.settings.text_size / 100)
    app = QApplication(["ringside"])
    app.setApplicationName("Ringside")
    app.setDesktopFileName("ringside")
    app.setWindowIcon(QIcon(str(RESOURCES / "icon.svg")))
    theme.apply(app, store.settings.theme)
    window = Window(store)
    window.reopen_wanted.connect(partial(app.exit, REOPEN))
    window.show()
    listener = instance.Listener(store.folder, window)
    listener.asked.connect(window.come_forward)
    listener.collect()
    window.context.navigator.files_given.emit(files)
    if check_start:
        sys.excepthook = _fail
        QTimer.singleShot(0, window, lambda: (window.repaint(), window.close()))
    else:
        sys.excepthook = partial(faults.report, window.context)
        QTimer.singleShot(_THIN_AFTER_MS, window, store.thin_backups)
    gc.freeze()  # what start-up made is never garbage, and sweeping it would cost a frame
    gc.enable()
    status = app.exec()
    store.saver.close()
    lock.unlock()
    if status == REOPEN:
        module = [] if getattr(sys, "frozen", False) else ["-m", "ringside"]
        QProcess.startDetached(sys.executable, [*module, "--data-dir", str(store.folder.absolute())])
    return 0 if status == REOPEN else status


def _fail(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    sys.__excepthook__(kind, error, trace)
    QApplication.exit(1)
