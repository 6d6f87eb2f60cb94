"""Every saved match, to search and filter."""

from PySide6.QtWidgets import QWidget

from ringside.engine.model.state import DRAW, NO_CONTEST
from ringside.engine.model.text import counted, fold
from ringside.games import game_titles
from ringside.storage.matches.match_header import MatchHeader
from ringside.storage.results.ledger import ledger_of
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
    DRAW: "Drawn",
    NO_CONTEST: "No result",
    "title": "Title matches",
    "exhibition": "Exhibitions",
}


class MatchesPage(BasePage):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.search = Entry("Search the matches", placeholder="A fighter, or a way of winning")
        self.game = Dropdown("Game", {"": "Any game"} | game_titles())
        self.result, self.days = Dropdown("Result", RESULTS), Days()
        self.list, self.count = MatchList(context, "Matches"), Elided(kind="muted")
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
        ledger = ledger_of(self._context.store)
        headers = ledger.results.in_order[::-1]
        words, game, result = fold(self.search.text()).split(), self.game.text(), self.result.text()
        shown = self.days.within(ledger.results, headers)
        if game:
            shown = [each for each in shown if each.game == game]
        named = {key for key, each in ledger.roster.items() if words and _holds(each.title, words)}
        if words:
            shown = [each for each in shown if _mentions(each, words, named)]
        if result:
            shown = [each for each in shown if _ended_so(each, result, words, named)]
        if headers:
            self.list.when_empty = "No match fits."
        else:
            self.list.when_empty = "No matches yet. Start one under New; every step is saved as you play."
        self.list.show_matches(ledger, shown)
        self.count.setText(self.days.problem or f"{len(shown):,} of {counted(len(headers), 'match', 'matches')}")
        self.tools.refresh()


def _holds(text: str, words: list[str]) -> bool:
    folded = fold(text)
    return all(word in folded for word in words)


def _mentions(header: MatchHeader, words: list[str], named: set[str]) -> bool:
    """`named` has the ids of those who go by these words today."""
    return _holds(f"{header.title} {header.worded_result}", words) or any(seat.id in named for seat in header.fighters)


def _ended_so(header: MatchHeader, result: str, words: list[str], named: set[str]) -> bool:
    if result in ("won", "lost"):
        return any(
            seat.outcome == result and (seat.id in named or _holds(seat.name, words)) for seat in header.fighters
        )
    if result == "exhibition":
        return header.billing.exhibition
    if result == "title":
        return bool(header.billing.title)
    return result in (header.status, header.method)
