"""Exceptions that are Ringside's own fault. Qt would print one in a slot, and carry on in silence."""

import time
import traceback
from contextlib import suppress
from pathlib import Path
from types import TracebackType

from PySide6.QtWidgets import QApplication

from ringside import __version__
from ringside.errors import BadFile, RingsideError
from ringside.files import write_file
from ringside.ui.context.context import Context

LOG, MOST_BYTES = "errors.log", 200_000


def log(folder: Path, error: BaseException) -> None:
    """Where it happened, and never its message, which may quote a sheet."""
    places = (
        f"  {'/'.join(Path(each.filename).parts[-3:])}:{each.lineno} in {each.name}\n"
        for each in traceback.extract_tb(error.__traceback__)
    )
    entry = f"{time.strftime('%Y-%m-%d %H:%M:%S')} Ringside {__version__}: {type(error).__name__}\n{''.join(places)}"
    with suppress(OSError, BadFile):
        path = folder / LOG
        write_file(path, ((path.read_bytes() if path.exists() else b"") + entry.encode())[-MOST_BYTES:])


def report(context: Context, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    if kind is KeyboardInterrupt:
        QApplication.quit()
    elif isinstance(error, RingsideError):
        context.navigator.tell(str(error))
    else:
        log(context.store.folder, error)
        context.navigator.tell(
            f"Ringside hit a fault of its own ({kind.__name__}). The match is as it was, and {LOG} in the "
            f"data folder says where it happened."
        )
