"""How one part of the window asks for another."""

from collections.abc import Callable
from enum import Enum

from PySide6.QtCore import QObject, Signal


class Page(Enum):
    WELCOME = "Welcome"
    TABLE = "Table"
    NEW = "New"
    FIGHTERS = "Fighters"
    SESSIONS = "Sessions"
    MATCHES = "Matches"
    REPLAY = "Replay"
    REVIEW = "Review"
    LEAGUE = "League"
    SUMMARY = "Summary"
    STORY = "Story"
    CHAT = "Pasted chat"
    REPORT = "Report"
    BALANCE = "Balance"
    DICE = "Dice"
    HOUSE = "House"
    RULES = "Rules"
    KEYS = "Keys"
    SETTINGS = "Settings"
    BACKUPS = "Backups"
    PHONES = "Invite phones"


class Navigator(QObject):
    page_wanted = Signal(object, object)
    told = Signal(str, object)
    guide_wanted = Signal()  # Your first match
    files_given = Signal(object)
    turned = Signal()  # to another page
    page = Page.TABLE  # the one in view
    player_screen_wanted = Signal(object)  # the monitor to fill, or None for a window

    def go(self, page: Page, *subject: object) -> None:
        """The subject, if there is one, goes to the page's `present`."""
        self.page_wanted.emit(page, subject)

    def tell(self, text: str, answers: dict[str, Callable[[], object]] | None = None) -> None:
        if text:
            self.told.emit(text, answers)
