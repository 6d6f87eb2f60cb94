"""The league: standings for each game, and the titles."""

from PySide6.QtWidgets import QStackedLayout, QWidget

from ringside.games import KEYS, game_titles
from ringside.ui.context.context import Context
from ringside.ui.pages.careers.standings_view import StandingsView
from ringside.ui.pages.careers.titles_view import TitlesView
from ringside.ui.widgets.base_page import BasePage, Control
from ringside.ui.widgets.basics import Button
from ringside.ui.widgets.fields.editors import Toggles
from ringside.ui.widgets.fields.retyping import Typed, retype_in, typing_in
from ringside.ui.widgets.layouts import STRETCH, column, pane, row, stretching


class LeaguePage(BasePage):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.tabs = Toggles("Show", {"standings": "Standings", "titles": "Titles"})
        self.tabs.set_text("standings")
        self.games = Toggles("Game", game_titles())
        self.games.set_text(context.controller.view.game.info.key if context.controller.is_open else KEYS[0])
        self.standings = StandingsView(context)
        self._titles: TitlesView | None = None  # built when first shown
        self.summary = Button("Print…", self.standings.print_table, help="The table as it is sorted, and the titles.")
        self._stack = QStackedLayout()
        tools = pane(row(self.games, STRETCH, self.tabs, self.summary, margin=10))
        self.setLayout(stretching(column(tools, self._stack, gap=10), 1))
        self._stack.addWidget(self.standings)
        for editor in (self.tabs, self.games):
            editor.edited.connect(self._show)
        context.catalogue.changed.connect(self._show)

    def controls(self) -> dict[Control, QWidget]:
        return {Control.SUMMARY: self.summary}

    def game_shown(self) -> str:
        return self.games.text()

    def present(self, game: str, fighter_key: str) -> None:
        """With a fighter chosen, as for awarding a rank."""
        self.tabs.set_text("standings")
        self.games.set_text(game)
        self.standings.wanted = fighter_key

    def typed(self) -> tuple[str, str, Typed]:
        return self.tabs.text(), self.games.text(), typing_in(self)

    def retype(self, typed: tuple[str, str, Typed]) -> None:
        tab, game, boxes = typed
        self.tabs.set_text(tab)
        self.games.set_text(game)
        self._show()
        retype_in(self, boxes)

    def refresh(self) -> None:
        self._context.catalogue.refresh()
        self._show()

    def _show(self) -> None:
        self.standings.show_game(self.games.text())
        if self.tabs.text() == "standings":
            self._stack.setCurrentWidget(self.standings)
            return
        if not self._titles:
            self._titles = TitlesView(self._context)
            self._stack.addWidget(self._titles)
        self._titles.show_game(self.games.text())
        self._stack.setCurrentWidget(self._titles)
