"""Asking where a file is, or where it should go."""

import os
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QMimeData, QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from ringside.errors import RingsideError
from ringside.files import write_file


def _documents() -> Path:
    folder = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    return folder if folder.is_dir() else Path.home()


def save_as(parent: QWidget, suggested: str, kinds: str, content: Callable[[], bytes]) -> str:
    """Say how it went; nothing, if the user thought better of it."""
    name, _ = QFileDialog.getSaveFileName(parent, "Save", str(_documents() / suggested), kinds)
    if not name:
        return ""
    if not name.lower().endswith(suffix := Path(suggested).suffix):
        name += suffix
        if os.path.lexists(name):  # the dialog has not asked about replacing this one
            return save_as(parent, name, kinds, content)
    try:
        write_file(Path(name), content())
    except RingsideError as error:
        return str(error)
    return f"Saved as {name}"


def choose_files(parent: QWidget, title: str, kinds: str) -> list[Path]:
    return [Path(name) for name in QFileDialog.getOpenFileNames(parent, title, str(_documents()), kinds)[0]]


def local_files(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
