"""What the window asks of every page."""

from enum import Enum, auto
from typing import Any

from PySide6.QtWidgets import QWidget


class Control(Enum):
    """What a key of the whole window presses, on a page that has it."""

    NEW = auto()
    SUMMARY = auto()
    UNDO = auto()
    REDO = auto()
    SEARCH = auto()
    GM_MENU = auto()
    WRITE = auto()
    HINT = auto()


class BasePage(QWidget):
    def refresh(self) -> None:
        """Called each time that the page is turned to."""

    def present(self, *subject: Any, **details: Any) -> None:
        """Take what `Navigator.go` was given, before `refresh`."""

    def restyle(self) -> None:
        """The theme has changed. Only a page that keeps colours in a document has anything to do."""

    def typed(self) -> Any:
        """What is typed here and saved nowhere, before a change of wording has the page built again."""
        return None

    def retype(self, typed: Any) -> None:
        """Take back what `typed` gave, after `refresh`."""

    def controls(self) -> dict[Control, QWidget]:
        return {}

    def game_shown(self) -> str:
        """The key of the game that the page is about, if it is about one."""
        return ""
