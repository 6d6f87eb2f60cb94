"""What fills the middle of the table."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from ringside.engine.model.command import Command
from ringside.ui.context.context import Context

if TYPE_CHECKING:
    from ringside.engine.model.odds import Odds


class Panel(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context
        self.footer: Panel | None = None  # a part that stays below whichever panel is showing

    def refresh(self) -> None:
        """Show the match as it now stands."""

    def show_odds(self, odds: "dict[Command, Odds]") -> None:
        """They come a moment after the moves that they are for."""

    def press(self, key: str) -> bool:
        """Take a key (a capital letter, a digit, a sign, `Return` or `Escape`), and say whether it meant something."""
        return False
