"""Reading the results and rating them soon after launch, so that no page waits for it."""

from collections.abc import Iterator

from PySide6.QtCore import QObject, QTimer

from ringside.storage.results.ledger import ledger_of
from ringside.ui.context.context import Context

_APART_MS, _RATED_AT_ONCE = 15, 400


class ResultsPreload(QObject):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._slices = _slices(context)
        self._timer = QTimer(self, interval=_APART_MS)
        self._timer.timeout.connect(self._go_on)
        self._timer.start()

    def _go_on(self) -> None:
        if next(self._slices, True):
            self._timer.stop()
            self.deleteLater()


def _slices(context: Context) -> Iterator[None]:
    """A little at a time, so that no key waits for long."""
    if not context.store.sessions.by_id:  # nothing has been played
        return
    yield
    context.catalogue.refresh()
    yield
    results = ledger_of(context.store).results
    yield
    yield from results.rate_ahead(_RATED_AT_ONCE)
