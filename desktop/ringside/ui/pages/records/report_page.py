"""A session's report, a career or a league table, to print."""

from collections.abc import Callable
from contextlib import suppress

from ringside.errors import BadFile, RingsideError
from ringside.reports.records.session import MOST_TOLD, session_report
from ringside.reports.typeset import Printable
from ringside.storage.results.ledger import ledger_of
from ringside.storage.store import Store
from ringside.ui.context.context import Context
from ringside.ui.widgets.print_view import PrintView


class ReportPage(PrintView):
    def __init__(self, context: Context) -> None:
        super().__init__()

    def present(self, title: str, parts: Callable[[], list[Printable]]) -> None:
        """The parts are asked for at each showing, so that they follow discreet mode."""
        self.title, self._parts = title, parts

    def parts(self) -> list[Printable]:
        return self._parts()


def session_parts(store: Store, session_id: str) -> list[Printable]:
    if not (session := store.sessions.by_id.get(session_id)):
        raise RingsideError("This session has been deleted.")
    ledger, matches = ledger_of(store), []
    if len(card := ledger.card(session)) <= MOST_TOLD:
        for header in card:
            with suppress(BadFile):  # its result is printed all the same
                matches.append(store.open_match(header.id))
    return [session_report(ledger, session, matches, store.portraits.get)]
