"""What fills the middle of the table."""

from PySide6.QtWidgets import QWidget

from ringside.ui.desk import Desk


class Panel(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.footer: Panel | None = None  # a part that stays below whichever panel is showing

    def refresh(self) -> None:
        """Show the match as it now stands."""

    def press(self, key: str) -> bool:
        """Take a key (a capital letter, a digit, a sign, `Return` or `Escape`), and say whether it meant something."""
        return False
