"""Every saved match, to search and filter."""

from PySide6.QtWidgets import QWidget

from ringside.engine.model.state import NO_CONTEST
from ringside.engine.model.text import counted, fold
from ringside.games import game_titles
from ringside.ui.context.context import Context
from ringside.ui.pages.records.days import Days
from ringside.ui.pages.records.match_list import MatchList, MatchTools
from ringside.ui.widgets.base_page import BasePage, Control
from ringside.ui.widgets.basics import Elided
from ringside.ui.widgets.fields.editors import Dropdown, Entry
from ringside.ui.widgets.layouts import column, pane, row, stretching

RESULTS = {
    "": "Any result",
    "planned": "Planned",
    "running": "In play",
    "finished": "Finished",
    "won": "Won by this fighter",
    "lost": "Lost by this fighter",
    "drew": "Drawn",
    NO_CONTEST: "No result",
    "exhibition": "Exhibitions",
}


class MatchesPage(BasePage):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.search = Entry("Search the matches", placeholder="A fighter, or a way of winning")
        self.game = Dropdown("Game", {"": "Any game"} | game_titles())
        self.result, self.days = Dropdown("Result", RESULTS), Days()
        self.list, self.count = MatchList("Matches"), Elided(kind="muted")
        self.tools = MatchTools(context, self.list)
        self.summary = self.tools.summary
        filters = stretching(row(self.search, self.game, self.result, self.days, margin=10), 0)
        foot = stretching(row(4, self.count, self.tools), 1)
        self.setLayout(stretching(column(pane(filters), pane(column(self.list, foot, margin=10)), gap=10), 1))
        self.setFocusProxy(self.search)
        for editor in (self.search, self.game, self.result, self.days):
            editor.edited.connect(self._filter)
        self.tools.changed.connect(self.refresh)
        context.catalogue.changed.connect(self._filter)

    def controls(self) -> dict[Control, QWidget]:
        return {Control.SUMMARY: self.summary, Control.SEARCH: self.search}

    def refresh(self) -> None:
        self._context.catalogue.refresh()
        self._filter()

    def _filter(self) -> None:
        headers = shown = self._context.catalogue.headers
        words, game, result = fold(self.search.text()).split(), self.game.text(), self.result.text()
        if game:
            shown = [each for each in shown if each.game == game]
        shown = self.days.within(shown)
        if words:
            shown = [each for each in shown if _holds(f"{each.title} {each.result}", words)]
        if result in ("won", "lost", "drew"):
            shown = [
                each
                for each in shown
                if any(
                    seat.outcome == result and (result == "drew" or _holds(seat.name, words)) for seat in each.fighters
                )
            ]
        elif result:
            shown = [
                each for each in shown if result in (each.status, each.method, "exhibition" * each.billing.exhibition)
            ]
        self.list.when_empty = (
            "No match fits." if headers else "No matches yet. Start one under New; every step is saved as you play."
        )
        self.list.show_rows(shown)
        self.count.setText(self.days.problem or f"{len(shown):,} of {counted(len(headers), 'match', 'matches')}")
        self.tools.refresh()


def _holds(text: str, words: list[str]) -> bool:
    return all(map(fold(text).__contains__, words))
