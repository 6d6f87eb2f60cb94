"""The middle of the table before the start, and after the end."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt

from ringside.engine import wording
from ringside.engine.log import spans_of
from ringside.engine.match import Match
from ringside.engine.shared.lineup import entry_line, entry_pairs
from ringside.engine.text import counted
from ringside.engine.view import Span
from ringside.ui.desk import Desk
from ringside.ui.table.panel import Panel
from ringside.ui.widgets.basics import STRETCH, Button, Sentence, column, label, row


class _Milestone(Panel):
    def __init__(self, desk: Desk, *buttons: Button) -> None:
        super().__init__(desk)
        self.headline, self.detail = Sentence(24, bold=True), label(kind="muted", wrap=True)
        for words in (self.headline, self.detail):
            words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(column(STRETCH, self.headline, self.detail, 8, row(STRETCH, *buttons, STRETCH), STRETCH))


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

    def _rematch(self) -> None:
        old = self.desk.match
        match = Match(old.game, old.state.options)
        for fighter in old.state.present:
            match.enter(entry_line("fighter", fighter.name, entry_pairs(fighter)))
        self.desk.begin(match)
