"""Starting and stopping the application."""

import gc
import os
import sys
from functools import partial
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from ringside.storage.store import Store
from ringside.ui import theme
from ringside.ui.shell import faults, instance, text_size
from ringside.ui.shell.window import Window
from ringside_resources import FOLDER as RESOURCES

_THIN_AFTER_MS = 60_000


def run(data_dir: Path | None, files: list[Path], check_start: bool) -> int:
    store = Store(data_dir)
    mask = os.umask(0o077)
    lock = instance.lock(store.folder)
    os.umask(mask)
    if not lock:  # two windows on one folder would overwrite each other's steps
        instance.hand_over(store.folder, files)
        return 0
    text_size.set_before_start(store.settings.text_size)
    app = QApplication(["ringside"])
    app.setApplicationName("Ringside")
    app.setDesktopFileName("ringside")
    app.setWindowIcon(QIcon(str(RESOURCES / "icon.svg")))
    theme.apply(app, store.settings.theme)
    window = Window(store)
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
    return status


def _fail(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    sys.__excepthook__(kind, error, trace)
    QApplication.exit(1)
