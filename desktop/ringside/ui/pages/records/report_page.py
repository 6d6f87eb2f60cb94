"""A session's report or a league table, to print."""

from ringside.reports.typeset import Printable
from ringside.ui.context.context import Context
from ringside.ui.widgets.print_view import PrintView


class ReportPage(PrintView):
    def __init__(self, context: Context) -> None:
        super().__init__()

    def present(self, title: str, parts: list[Printable]) -> None:
        self.title, self._parts = title, parts

    def parts(self) -> list[Printable]:
        return self._parts
