"""The summary of the open match."""

from ringside.reports.summary import summarise
from ringside.reports.summary_blocks import printable
from ringside.reports.typeset import Printable
from ringside.ui.desk import Desk
from ringside.ui.widgets.editors import Toggles
from ringside.ui.widgets.print_view import PrintView


class SummaryPage(PrintView):
    title = "Match summary"

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self.notes = Toggles("Notes", {"off": "Without notes", "on": "With notes"})
        self.notes.set_text("off")
        super().__init__(self.notes)

    def parts(self) -> list[Printable]:
        return [printable(summarise(self._desk.match, notes=self.notes.text() == "on"))]
