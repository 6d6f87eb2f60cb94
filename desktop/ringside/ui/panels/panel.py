"""What fills the middle of the table."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ringside.engine.model.command import Command
from ringside.ui.context.context import Context
lazy from ringside.engine.model.odds import Odds


class Panel(QWidget):
    targets_offered = Signal(object)  # by seat, the key of each fighter whose card can now be clicked as a target

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context
        self.footer: Panel | None = None  # a part that stays below whichever panel is showing
        self.zoom = 1.0

    def refresh(self) -> None:
        """Show the match as it now stands."""

    def set_aside(self) -> None:
        """Another panel is taking its place."""

    def set_zoom(self, zoom: float) -> None:
        """Grow with a large window."""
        self.zoom = zoom

    def show_odds(self, odds: dict[Command, Odds]) -> None:
        """They come a moment after the moves that they are for."""

    def press(self, key: str) -> bool:
        """Take a key, named as an offer's is, and say whether it meant something."""
        return False

    def choose_target(self, seat: int) -> bool:
        """Take a click on a fighter's card, and say whether a target was being chosen."""
        return False
