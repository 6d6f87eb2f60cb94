"""The middle of the table before the start, and after the end."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from ringside.engine import wording
from ringside.engine.log import length_of, spans_of
from ringside.engine.offshoots import rematch
from ringside.engine.view import Span
from ringside.ui.desk import Desk
from ringside.ui.table.panel import Panel
from ringside.ui.table.scoreboard import Scoreboard
from ringside.ui.widgets.basics import Button, Sentence, heading, label
from ringside.ui.widgets.layouts import STRETCH, column, row
from ringside.ui.widgets.limits import SAFETY, LimitEntry, limits_text


class _Milestone(Panel):
    def __init__(self, desk: Desk, below: QWidget | QLayout, *buttons: Button) -> None:
        super().__init__(desk)
        self.headline, self.detail = Sentence(24, bold=True), label(kind="muted", wrap=True)
        for words in (self.headline, self.detail):
            words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        ways_on = row(STRETCH, *buttons, STRETCH)
        self.setLayout(column(STRETCH, self.headline, self.detail, ways_on, 6, row(STRETCH, below, STRETCH), STRETCH))


class StartPanel(_Milestone):
    """The table agrees its terms and limits. Enter is all that it takes to skip this."""

    def __init__(self, desk: Desk) -> None:
        self.start = Button("", self._start, "primary")
        super().__init__(desk, grid := QGridLayout(), self.start)
        grid.setHorizontalSpacing(24)
        self.limits, self.entry = label(wrap=True), LimitEntry()
        self.entry.added.connect(desk.add_limits)
        grid.addLayout(column(heading("Limits"), self.limits, self.entry, STRETCH, gap=5), 0, 0)
        grid.addLayout(column(heading("Safety"), label(SAFETY, kind="muted", wrap=True), STRETCH, gap=5), 0, 1)
        for place in range(2):
            grid.setColumnMinimumWidth(place, 330)

    def refresh(self) -> None:
        game, state = self.desk.match.game, self.desk.match.state
        ready = len(state.teams()) > 1
        self.headline.say([Span("Is everyone happy with these terms?" if ready else "Add the fighters")])
        self.detail.setText(" · ".join(game.terms(state)) if ready else "Use the GM menu, or type !fighter and a name.")
        self.limits.setText(limits_text(self.desk.match))
        self.start.setText(f"{game.start_label} ⏎")
        self.start.setEnabled(ready)

    def press(self, key: str) -> bool:
        if key == "Return":
            self.start.click()
        return key == "Return"

    def _start(self) -> None:
        if self.entry.add():  # a limit that was typed and not yet added still counts
            self.desk.send("!start")


class ResultPanel(_Milestone):
    def __init__(self, desk: Desk) -> None:
        buttons = Button("Summary", partial(desk.go, "Summary"), "primary"), Button("Rematch", self._rematch)
        self.scoreboard = Scoreboard()
        super().__init__(
            desk,
            self.scoreboard,
            *buttons,
            Button("Session", self._session),
            Button("New match", partial(desk.go, "New")),
        )

    def refresh(self) -> None:
        game, state = self.desk.match.game, self.desk.match.state
        self.headline.say(spans_of(wording.result(game, state), state))
        self.detail.setText(f"{length_of(game, state.round, True).capitalize()}. Undo reopens the match.")
        self.scoreboard.show_match(self.desk.match)

    def _rematch(self) -> None:
        self.desk.begin(rematch(self.desk.match))

    def _session(self) -> None:
        self.desk.go("Sessions", self.desk.match.billing.session)
