"""The middle of the table after the end: who won, the figures, and what comes next."""

from functools import partial

from ringside.engine.presentation import wording
from ringside.engine.presentation.log import length_of, spans_of
from ringside.ui.context.context import Context
from ringside.ui.context.navigator import Page
from ringside.ui.table.panels.panel import Panel
from ringside.ui.table.panels.scoreboard import Scoreboard
from ringside.ui.table.panels.zoom import zoom_text
from ringside.ui.widgets.basics import Button, Sentence, label
from ringside.ui.widgets.layouts import STRETCH, column, row


class ResultPanel(Panel):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.headline, self.detail = Sentence(24, bold=True), label(kind="muted", wrap=True)
        self.scoreboard = Scoreboard()
        ways_on = row(
            Button("Summary", partial(context.navigator.go, Page.SUMMARY), "primary"),
            Button("Rematch", context.controller.rematch),
            Button("Session", self._session),
            Button("New match", partial(context.navigator.go, Page.NEW)),
            STRETCH,
        )
        self.setLayout(column(self.headline, self.detail, ways_on, self.scoreboard, STRETCH))

    def set_zoom(self, zoom: float) -> None:
        super().set_zoom(zoom)
        zoom_text(self, zoom)

    def refresh(self) -> None:
        view = self.context.controller.view
        game, state = view.game, view.state
        self.headline.say(spans_of(wording.result(game, state), state))
        self.detail.setText(f"{length_of(game, state.round, True).capitalize()}. Undo reopens the match.")
        self.scoreboard.show_match(view, self.zoom)

    def _session(self) -> None:
        self.context.navigator.go(Page.SESSIONS, self.context.controller.view.billing.session)
