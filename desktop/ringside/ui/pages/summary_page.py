"""The summary of a match."""

from ringside.engine.match.match import Match
from ringside.reports.summary import summarise
from ringside.reports.summary_blocks import printables
from ringside.reports.typeset import Printable
from ringside.ui.context.context import Context
from ringside.ui.pages.records.result_card import copy_result_card, occasion_of
from ringside.ui.widgets.basics import Button
from ringside.ui.widgets.fields.editors import Toggles
from ringside.ui.widgets.print_view import PrintView


class SummaryPage(PrintView):
    title = "Match summary"

    def __init__(self, context: Context) -> None:
        self._context = context
        self.extent = Toggles(
            "Summary", {"page": "Page one", "log": "With the log", "notes": "With the log and its notes"}
        )
        self.extent.set_text("log")
        super().__init__(self.extent)
        self.foot.addWidget(
            Button("Copy the result card", self._copy_card, "quiet", "A picture, to paste into a chat.")
        )

    def present(self, match: Match) -> None:
        self._match = match

    def parts(self) -> list[Printable]:
        notes, pictures = self.extent.text() == "notes", self._context.store.portraits.get
        summary = summarise(self._match, notes, pictures, occasion_of(self._context, self._match))
        return printables(summary, log=self.extent.text() != "page")

    def _copy_card(self) -> None:
        copy_result_card(self._context, self._match)
