"""Starting and stopping the application."""

import gc
import sys
from functools import partial
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication
lazy from PySide6.QtWidgets import QMessageBox

from ringside.errors import RingsideError
from ringside.storage.store import Store
from ringside.ui import theme
from ringside.ui.shell import instance, text_size
from ringside.ui.shell.application import Application
from ringside.ui.shell.window import Window
from ringside.ui.workers.collector import collect_between_events
lazy from ringside.ui.shell import faults

_THIN_AFTER_MS = 60_000
_PRELOADED_AFTER_MS = 3000


def run(data_dir: Path | None, files: list[Path], check_start: bool) -> int:
    """It ends in a window, this one or one that is open already, or else in a message."""
    try:
        store = Store(data_dir)
        lock = instance.lock_or_hand_over(store.machine_folder, files)
        if not lock:
            return 0
        window = _open_window(store, files)
    except Exception as error:
        if not check_start:
            _explain(error)
        if sys.stderr is None:  # a windowed bundle would follow our dialog with a traceback in its own
            return 1
        raise
    if check_start:
        sys.excepthook = _fail
        QTimer.singleShot(0, window, lambda: (window.repaint(), window.close()))
    else:
        sys.excepthook = partial(faults.report, window.context)
        QTimer.singleShot(_PRELOADED_AFTER_MS, window, gc.freeze)  # as below, for the pages' code
        QTimer.singleShot(_THIN_AFTER_MS, window, store.thin_backups)
    gc.freeze()  # what start-up made is never garbage, and sweeping it would cost a frame
    collect_between_events(window)
    status = QApplication.exec()
    store.saver.close()
    lock.unlock()
    return status


def _open_window(store: Store, files: list[Path]) -> Window:
    text_size.set_before_start(store.settings.text_size)
    app = Application()
    theme.apply(app, store.settings.theme)
    try:
        window = Window(store)
        window.show()
    except Exception as error:
        faults.log(store.folder, error)
        store.settings.open_matches = []  # if a match is the cause, it must not stop the next launch too
        store.save_settings()
        store.saver.flush()
        raise
    app.files_given.connect(window.come_forward)
    listener = instance.Listener(store.machine_folder, window)
    listener.asked.connect(window.come_forward)
    listener.collect()
    window.context.navigator.files_given.emit(files)
    return window


def _explain(error: Exception) -> None:
    """Whoever starts Ringside from an icon has no terminal to read the error in."""
    if sys.stderr and sys.stderr.isatty():
        return
    if not QApplication.instance():
        Application()
    if QApplication.platformName() in ("offscreen", "minimal"):
        return
    text = str(error)
    if not isinstance(error, RingsideError):
        text = f"It hit a fault of its own ({type(error).__name__}). Nothing is lost: start it again."
    box = QMessageBox(QMessageBox.Icon.Warning, "Ringside", f"Ringside cannot start. {text}")
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.exec()


def _fail(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    sys.__excepthook__(kind, error, trace)
    QApplication.exit(1)
