"""The middle of the table before the start, and after the end."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from ringside.engine.model.command import Command
from ringside.engine.model.display import Span
from ringside.engine.presentation import wording
from ringside.engine.presentation.log import length_of, spans_of
from ringside.ui.context.context import Context
from ringside.ui.context.navigator import Page
from ringside.ui.table.panels.panel import Panel
from ringside.ui.table.panels.scoreboard import Scoreboard
from ringside.ui.widgets.basics import Button, Sentence, heading, label
from ringside.ui.widgets.fields.limits import SAFETY, LimitEntry, limits_text
from ringside.ui.widgets.layouts import STRETCH, column, row
from ringside.ui.widgets.questions import TableQuestions


class _Milestone(Panel):
    def __init__(self, context: Context, below: QWidget | QLayout, *buttons: Button) -> None:
        super().__init__(context)
        self.headline, self.detail = Sentence(24, bold=True), label(kind="muted", wrap=True)
        for words in (self.headline, self.detail):
            words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        ways_on = row(STRETCH, *buttons, STRETCH)
        self.setLayout(column(STRETCH, self.headline, self.detail, ways_on, 6, row(STRETCH, below, STRETCH), STRETCH))


class StartPanel(_Milestone):
    """The table agrees its terms and limits. Enter is all that it takes to skip this."""

    def __init__(self, context: Context) -> None:
        self.start = Button("", self._start, "primary")
        super().__init__(context, grid := QGridLayout(), self.start)
        grid.setHorizontalSpacing(24)
        self.limits, self.entry = label(wrap=True), LimitEntry(keep_on_leaving=True)
        self.asked = TableQuestions(context)
        grid.addWidget(self.asked, 0, 0, 1, 2)
        self.entry.added.connect(context.controller.add_limits)
        grid.addLayout(column(heading("Limits"), self.limits, self.entry, STRETCH, gap=5), 1, 0)
        grid.addLayout(column(heading("Safety"), label(SAFETY, kind="muted", wrap=True), STRETCH, gap=5), 1, 1)
        for place in range(2):
            grid.setColumnMinimumWidth(place, 330)

    def refresh(self) -> None:
        game, state = self.context.controller.view.game, self.context.controller.view.state
        ready = len(state.teams()) > 1
        self.headline.say([Span("Is everyone happy with these terms?" if ready else "Add the fighters")])
        self.detail.setText(
            " · ".join(game.presentation.terms(state)) if ready else "Use the GM menu, or type !fighter and a name."
        )
        self.limits.setText(limits_text(self.context.controller.view))
        self.start.setText(f"{game.info.start_label} ⏎")
        self.start.setEnabled(ready)
        self.asked.refresh()

    def press(self, key: str) -> bool:
        if key == "Return":
            self.start.click()
        return key == "Return"

    def _start(self) -> None:
        if self.entry.add():  # a limit that was typed and not yet added still counts
            self.context.controller.command(Command("start"))


class ResultPanel(_Milestone):
    def __init__(self, context: Context) -> None:
        buttons = (
            Button("Summary", partial(context.navigator.go, Page.SUMMARY), "primary"),
            Button("Rematch", self._rematch),
        )
        self.scoreboard = Scoreboard()
        super().__init__(
            context,
            self.scoreboard,
            *buttons,
            Button("Session", self._session),
            Button("New match", partial(context.navigator.go, Page.NEW)),
        )

    def refresh(self) -> None:
        game, state = self.context.controller.view.game, self.context.controller.view.state
        self.headline.say(spans_of(wording.result(game, state), state))
        self.detail.setText(f"{length_of(game, state.round, True).capitalize()}. Undo reopens the match.")
        self.scoreboard.show_match(self.context.controller.view)

    def _rematch(self) -> None:
        self.context.controller.rematch()

    def _session(self) -> None:
        self.context.navigator.go(Page.SESSIONS, self.context.controller.view.billing.session)
