"""Qt's application object, made to behave alike on every system."""

import os
import sys
from pathlib import Path

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from ringside_resources import FOLDER as RESOURCES

LARGEST_KEPT_LETTER = 160  # pixels
STYLE_ARGUMENTS = ("-style", "Fusion")  # `setStyle` would have PySide build all of QStyle, which is slow


class Application(QApplication):
    files_given = Signal(object)  # by the Finder, which sends events where other systems send arguments

    def __init__(self) -> None:
        self._files: list[Path] = []
        # Qt draws larger letters from their outlines every time, and the player screen is full of them.
        os.environ.setdefault("QT_MAX_CACHED_GLYPH_SIZE", str(LARGEST_KEPT_LETTER))
        super().__init__(["ringside", *STYLE_ARGUMENTS, *_arguments_sent_as_files()])
        self.setApplicationName("Ringside")
        self.setDesktopFileName("ringside")
        self.setWindowIcon(QIcon(str(RESOURCES / "icon.svg")))
        # By default, Tab on a Mac stops only at text boxes and lists.
        self.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QFileOpenEvent):
            return super().event(event)
        if event.url().isLocalFile():
            self._files.append(Path(event.url().toLocalFile()))
            QTimer.singleShot(0, self, self._give_files)  # files that were chosen together come one by one
        return True

    def _give_files(self) -> None:
        files, self._files = self._files, []
        if files:
            self.files_given.emit(files)


def _arguments_sent_as_files() -> list[str]:
    """At launch a Mac sends the command line's words as files to open, and Qt drops those that it has been told of."""
    if sys.platform != "darwin":
        return []
    return [word for word in sys.orig_argv if not word.startswith("-")]
