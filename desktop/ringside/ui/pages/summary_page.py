"""The summary of a match."""

from PySide6.QtGui import QHideEvent

from ringside.analysis.review import Swing, swings
from ringside.control.view import View, view_for
from ringside.control.viewers import EXPORT
from ringside.engine.match.match import Match
from ringside.reports.best_moves import with_best_moves
from ringside.reports.summary import summarise
from ringside.reports.summary_blocks import printables
from ringside.reports.typeset import Printable
from ringside.ui.context.context import Context
from ringside.ui.pages.records.result_card import copy_result_card, occasion_of
from ringside.ui.widgets.basics import Button
from ringside.ui.widgets.fields.editors import Toggles
from ringside.ui.widgets.print_view import PrintView
from ringside.ui.workers.worker import Worker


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
        self._swings: list[Swing] = []
        self._reviewed: View | None = None  # once the review is whole
        self._worker = Worker(self)
        self._worker.progressed.connect(self._add_swing)
        self._worker.answered.connect(self._finish_review)

    def present(self, match: Match) -> None:
        self._match, view = match, view_for(match, EXPORT)
        self._worker.cancel()
        if self._reviewed and self._reviewed.history.steps == view.history.steps and self._reviewed.id == view.id:
            return
        self._swings, self._reviewed = [], None
        # While a match goes on, its best moves would be advice.
        if self._context.store.settings.odds and view.state.over and view.state.round:
            self._worker.ask(swings, view.game, view.history, match.limits)

    def refresh(self) -> None:
        super().refresh()
        if self._worker.busy:
            self.status.setText(f"{self.status.text()} · Finding the best moves…")

    def parts(self) -> list[Printable]:
        store, occasion = self._context.store, occasion_of(self._context, self._match)
        summary = summarise(
            self._match, self.extent.text() == "notes", store.portraits.get, occasion, store.settings.odds
        )
        if self._reviewed:
            summary = with_best_moves(summary, self._reviewed.state, self._swings)
        return printables(summary, log=self.extent.text() != "page")

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():  # it goes on while the window is minimised
            self._worker.release()

    def _add_swing(self, swing: Swing) -> None:
        self._swings.append(swing)

    def _finish_review(self) -> None:
        self._reviewed = view_for(self._match, EXPORT)
        self._worker.release()
        self.refresh()

    def _copy_card(self) -> None:
        copy_result_card(self._context, self._match)
