"""The window's pages. Each is built when first shown."""

from collections.abc import Callable
from importlib import import_module
from typing import cast

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from ringside.ui.desk import Desk
from ringside.ui.widgets.layouts import discard

# Each takes the desk. It may have `refresh()`, and `present(*subject)` for what it is asked to show.
PAGES = {
    "Welcome": "welcome.WelcomePage",
    "Table": "table.page.TablePage",
    "New": "setup.page.SetupPage",
    "Fighters": "fighters.page.FightersPage",
    "Sessions": "records.sessions_page.SessionsPage",
    "Matches": "records.matches_page.MatchesPage",
    "Replay": "records.replay_page.ReplayPage",
    "League": "records.league_page.LeaguePage",
    "Summary": "summary_page.SummaryPage",
    "Report": "records.report_page.ReportPage",
    "Balance": "odds.balance_page.BalancePage",
    "Dice": "dice.page.DicePage",
    "House": "house_rules_page.HouseRulesPage",
    "Rules": "rules_page.RulesPage",
    "Keys": "keys_page.KeysPage",
    "Settings": "settings.page.SettingsPage",
    "Backups": "settings.backups_page.BackupsPage",
}
LEAST = QSize(860, 430)


def page_class(name: str) -> Callable[[Desk], QWidget]:
    module, _, kind = PAGES[name].rpartition(".")
    return cast("Callable[[Desk], QWidget]", getattr(import_module(f"ringside.ui.{module}"), kind))


class Pages(QScrollArea):
    """On a screen that is too small for a page, as with very large text, it scrolls and nothing is cut off."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.built: dict[str, QWidget] = {}
        self.current: QWidget | None = None
        self._holder = QWidget()
        self.setWidget(self._holder)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._holder.setAutoFillBackground(False)
        self.viewport().setAutoFillBackground(False)

    def turn_to(self, name: str) -> QWidget:
        if name not in self.built:
            self.built[name] = page_class(name)(self._desk)
            self.built[name].setParent(self._holder)
        old, self.current = self.current, self.built[name]
        if old and old is not self.current:
            old.hide()
        self._fit()
        self.current.show()
        return self.current

    def drop(self, *names: str) -> None:
        for page in filter(None, (self.built.pop(name, None) for name in names)):
            if page is self.current:
                self.current = None
            self._desk.disconnect(page)  # it is deleted only later, and must not answer meanwhile
            discard(page)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:  # the page's least size has changed
            self._fit()
        return super().eventFilter(watched, event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def _fit(self) -> None:
        if self.current:
            bar, room = 10, self.maximumViewportSize()
            least = LEAST.expandedTo(self.current.minimumSizeHint())
            across = room.width() - bar * (room.height() < least.height())
            down = room.height() - bar * (across < least.width())
            self._holder.resize(QSize(across, down).expandedTo(least))
            self.current.resize(self._holder.size())
