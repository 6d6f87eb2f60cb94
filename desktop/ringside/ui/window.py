"""The one window: a rail of pages, under the X-card's pause screen."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QMenu, QStackedLayout, QWidget

from ringside.errors import BadFile
from ringside.games import KEYS
from ringside.library.store import Store
from ringside.ui import theme
from ringside.ui.desk import Desk
from ringside.ui.rail import Rail
from ringside.ui.top_bar import TopBar
from ringside.ui.widgets.banner import Banner
from ringside.ui.widgets.basics import column, frame, row

if TYPE_CHECKING:
    from ringside.ui.pause import PauseScreen
    from ringside.ui.table.page import TablePage


class Window(QWidget):
    """Pages are built, and their modules imported, when first shown."""

    def __init__(self, store: Store) -> None:
        super().__init__()
        self.setWindowTitle("Ringside")
        self.setMinimumSize(1180, 640)
        self.resize(1366, 768)
        self.desk = desk = Desk(store, self)
        self.rail, self.banner, self.save_banner, self.question = Rail(), Banner(), Banner(), Banner()
        self.top = TopBar(desk, self.go, self.x_card, self._fill_gm_menu)
        self.pages: dict[str, QWidget] = {}
        self.table: TablePage | None = None
        self.pause: PauseScreen | None = None
        self.page_name = "Table"
        self._save_problem = ""
        self._quitting = False
        self._stack = QStackedLayout()
        main = column(self.top, self.save_banner, self.banner, self.question, self._stack, gap=10, margin=theme.GAP)
        main.setStretch(4, 1)
        self._cover = QStackedLayout(self)
        self._cover.addWidget(frame(row(self.rail, main, gap=0)))
        self._bind_keys()

        self.rail.chosen.connect(self.go)
        desk.opened.connect(self._opened)
        desk.changed.connect(self._changed)
        desk.undo_needs_consent.connect(self._ask_before_undo)
        desk.saving_changed.connect(self._report_saving)
        if store.settings.open_match:
            self.open_match(store.settings.open_match)
        if not desk.is_open:
            self.go("Table")

    def go(self, name: str) -> None:
        key = name if name != "Table" or self.desk.is_open else "Welcome"
        if key not in self.pages:
            self.pages[key] = self._build(key)
            self._stack.addWidget(self.pages[key])
        page = self.pages[key]
        if key == "Table":
            self.desk.heed_limits()
        self._stack.setCurrentWidget(page)
        getattr(page, "refresh", lambda: None)()
        self.page_name = name
        page.setFocus()
        self.rail.mark("Table" if name == "Summary" else name)
        self._refresh_top()
        if problems := self.desk.store.problems:
            self.banner.say("\n".join(problems[:3]))
            del problems[:3]

    def open_match(self, match_id: str) -> None:
        if self.desk.is_open and self.desk.match.id == match_id:
            self.go("Table")
            return
        try:
            self.desk.open(self.desk.store.open_match(match_id))
        except BadFile as error:
            self.banner.say(str(error))

    def x_card(self) -> None:
        if popup := QApplication.activePopupWidget():
            popup.close()
        if self.desk.is_open and not self.desk.match.state.paused:
            self.desk.send("!xcard")

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._quitting and not self.desk.store.saver.flush():
            event.ignore()
            self._cover.setCurrentIndex(0)
            self.question.say(
                "The latest steps are not saved, and quitting would lose them.", {"Quit anyway": self._quit}, "Stay"
            )

    def _build(self, name: str) -> QWidget:
        match name:
            case "Welcome":
                from ringside.ui.welcome import WelcomePage

                return WelcomePage(self.desk, self.go)
            case "New":
                from ringside.ui.setup.page import SetupPage

                return SetupPage(self.desk)
            case "Fighters":
                from ringside.ui.fighters.page import FightersPage

                return FightersPage(self.desk)
            case "Matches":
                from ringside.ui.matches_page import MatchesPage

                return MatchesPage(self.desk, self.open_match)
            case "Dice":
                from ringside.ui.dice.page import DicePage

                return DicePage(self.desk)
            case "House":
                from ringside.ui.house_rules_page import HouseRulesPage

                return HouseRulesPage(self.desk)
            case "Rules":
                from ringside.ui.rules_page import RulesPage

                return RulesPage(self._current_game)
            case "Summary":
                from ringside.ui.summary_page import SummaryPage

                return SummaryPage(self.desk)
        from ringside.ui.table.page import TablePage

        self.table = TablePage(self.desk, self.go)
        self.table.revealed.connect(self._refresh_top)
        return self.table

    def _current_game(self) -> str:
        """The game being set up or looked at, or else the one being played."""
        if self.page_name in ("New", "House", "Rules") and (
            games := getattr(self.pages[self.page_name], "games", None)
        ):
            return str(games.text())
        return self.desk.match.game.key if self.desk.is_open else KEYS[0]

    def _toggle_rules(self) -> None:
        self.go("Table" if self.page_name == "Rules" else "Rules")

    def _bind_keys(self) -> None:
        standard = QKeySequence.StandardKey
        QShortcut(QKeySequence("F1"), self, self._toggle_rules)
        for key in ("X", "Shift+X", "F9"):
            QShortcut(QKeySequence(key), self, self.x_card, context=Qt.ShortcutContext.ApplicationShortcut)
        for keys, name in (
            (QKeySequence.keyBindings(standard.Undo), "undo"),
            ({*QKeySequence.keyBindings(standard.Redo), QKeySequence("Ctrl+Shift+Z")}, "redo"),
            (QKeySequence.keyBindings(standard.Print), "summary"),
        ):
            shortcut = QShortcut(self)
            shortcut.setKeys(list(keys))
            shortcut.activated.connect(partial(self._click, name))

    def _click(self, name: str) -> None:
        """The button of this name on the page in view, or failing that in the top bar."""
        button = getattr(self._stack.currentWidget(), name, None) or getattr(self.top, name)
        if button.isVisible():
            button.click()

    def _fill_gm_menu(self, menu: QMenu) -> None:
        from ringside.ui.table.gm_menu import fill

        assert self.table
        fill(menu, self.table)

    def _refresh_top(self) -> None:
        self.top.refresh(self.page_name)

    def _opened(self) -> None:
        if self.table:
            self.table.show_match()
        self.go("Table")
        self._changed()

    def _changed(self) -> None:
        self.question.hide()
        if self.desk.match.state.paused:
            self._show_pause()
        elif self._cover.currentIndex():
            self._cover.setCurrentIndex(0)
            self.go("Table")

    def _show_pause(self) -> None:
        if not self.pause:
            from ringside.ui.pause import PauseScreen

            assert self.table
            self.pause = PauseScreen(self.desk)
            self.pause.struck.connect(self.table.bar.start_history)
            self._cover.addWidget(self.pause)
        self.pause.refresh()
        self._cover.setCurrentWidget(self.pause)
        self.pause.setFocus()

    def _ask_before_undo(self) -> None:
        self._cover.setCurrentIndex(0)
        self.question.say(
            "This would undo an X-card, and bring back what it stopped. Is everyone at the table happy with that?",
            {"Undo the X-card": partial(self.desk.send, "!undo")},
            "Keep it",
        )

    def _report_saving(self) -> None:
        problem = self.desk.store.saver.problem
        if problem and not self._save_problem:
            self.save_banner.say(f"{problem} Play can go on: Ringside keeps trying, and the last saved file is whole.")
        elif not problem:
            self.save_banner.hide()
        self._save_problem = problem

    def _quit(self) -> None:
        self._quitting = True
        self.close()
