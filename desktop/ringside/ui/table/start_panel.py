"""The middle of the table before the start."""

from PySide6.QtCore import Qt

from ringside.engine.model.command import Command
from ringside.engine.presentation.offers import ENTER
from ringside.ui.context.context import Context
from ringside.ui.panels.panel import Panel
from ringside.ui.panels.questions import TableQuestions
from ringside.ui.panels.zoom import zoom_text
from ringside.ui.widgets.basics import Button, heading, label
from ringside.ui.widgets.fields.limits import LimitEntry, limits_text, safety_text
from ringside.ui.widgets.layouts import STRETCH, column, row, stretching


class StartPanel(Panel):
    """The table agrees its terms and limits. Enter is all that it takes to skip this."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.headline, self.detail = label(size=22, bold=True, wrap=True), label(kind="muted", wrap=True)
        for words in (self.headline, self.detail):
            words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.start = Button("", self._start, "primary")
        self.limits, self.entry = label(wrap=True), LimitEntry(keep_on_leaving=True)
        self.asked = TableQuestions(context)
        self.entry.added.connect(context.controller.add_limits)
        limits = column(heading("Limits"), self.limits, self.entry, STRETCH, gap=5)
        safety = column(heading("Safety"), label(safety_text(), kind="muted", wrap=True), STRETCH, gap=5)
        consent = stretching(row(limits, safety, gap=24), 0, 1)
        self.setLayout(
            column(
                STRETCH, self.headline, self.detail, row(STRETCH, self.start, STRETCH), 6, self.asked, consent, STRETCH
            )
        )

    def set_zoom(self, zoom: float) -> None:
        super().set_zoom(zoom)
        zoom_text(self, zoom)

    def refresh(self) -> None:
        view = self.context.controller.view
        ready = len(view.state.teams()) > 1
        if ready:
            self.headline.setText("Is everyone happy with these terms?")
            self.detail.setText(" · ".join(view.game.presentation.terms(view.state)))
        else:
            self.headline.setText("Add the fighters")
            self.detail.setText("Use the GM menu, or type !fighter and a name.")
        self.limits.setText(limits_text(view))
        self.start.setText(f"{view.game.info.start_label} ⏎")
        self.start.setEnabled(ready)
        self.asked.refresh()

    def press(self, key: str) -> bool:
        if key == ENTER:
            self.start.click()
        return key == ENTER

    def _start(self) -> None:
        if self.entry.add():  # a limit that was typed and not yet added still counts
            self.context.controller.command(Command("start"))
