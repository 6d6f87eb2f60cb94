"""The middle of the table before the start, and after the end."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout

from ringside.engine import wording
from ringside.engine.log import spans_of
from ringside.engine.match import Match
from ringside.engine.shared.lineup import entry_line, entry_pairs
from ringside.engine.text import counted, shortened
from ringside.engine.view import Span
from ringside.ui.desk import Desk
from ringside.ui.table.panel import Panel
from ringside.ui.widgets.basics import STRETCH, Button, Sentence, column, empty, label, row


class _Milestone(Panel):
    def __init__(self, desk: Desk, *buttons: Button) -> None:
        super().__init__(desk)
        self.headline, self.detail = Sentence(24, bold=True), label(kind="muted", wrap=True)
        for words in (self.headline, self.detail):
            words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.figures = QGridLayout()
        self.figures.setHorizontalSpacing(24)
        self.figures.setVerticalSpacing(3)
        ways_on, figures = row(STRETCH, *buttons, STRETCH), row(STRETCH, self.figures, STRETCH)
        self.setLayout(column(STRETCH, self.headline, self.detail, ways_on, 6, figures, STRETCH))


class StartPanel(_Milestone):
    def __init__(self, desk: Desk) -> None:
        self.start = Button("", partial(desk.send, "!start"), "primary")
        super().__init__(desk, self.start)

    def refresh(self) -> None:
        game, state = self.desk.match.game, self.desk.match.state
        ready = len(state.teams()) > 1
        self.headline.say([Span("Ready when you are" if ready else "Add the fighters")])
        self.detail.setText(" · ".join(game.terms(state)) if ready else "Use the GM menu, or type !fighter and a name.")
        self.start.setText(f"{game.start_label} ⏎")
        self.start.setEnabled(ready)

    def press(self, key: str) -> bool:
        if key == "Return":
            self.start.click()
        return key == "Return"


class ResultPanel(_Milestone):
    def __init__(self, desk: Desk, go: Callable[[str], None]) -> None:
        buttons = Button("Summary", partial(go, "Summary"), "primary"), Button("Rematch", self._rematch)
        super().__init__(desk, *buttons, Button("New match", partial(go, "New")))

    def refresh(self) -> None:
        game, state = self.desk.match.game, self.desk.match.state
        self.headline.say(spans_of(wording.result(game, state), state))
        self.detail.setText(f"After {counted(state.round, game.round_name.lower())}. Undo reopens the match.")
        empty(self.figures)
        events = self.desk.match.history.events
        for place, fighter in enumerate(state.present, 1):
            name, statistics = Sentence(12), game.statistics(events, fighter)
            name.say([Span(shortened(fighter.name, 60 // len(state.present)), fighter.colour)])
            name.setWordWrap(False)
            for line, cell in enumerate((name, *(label(text, 12) for text in statistics.values()))):
                self.figures.addWidget(cell, line, place, Qt.AlignmentFlag.AlignRight)
            for line, title in enumerate(statistics if place == 1 else (), 1):
                self.figures.addWidget(label(title, 12, kind="muted"), line, 0)

    def _rematch(self) -> None:
        old = self.desk.match
        match = Match(old.game, old.state.options)
        match.limits = old.limits
        for fighter in old.state.present:
            match.enter(entry_line("fighter", fighter.name, entry_pairs(fighter)))
        self.desk.begin(match)
