"""Looking out for what a sync client does to the data folder. It asks, as network drives send no notice of changes."""

from PySide6.QtCore import QObject, QTimer, Signal

from ringside.storage.store import Part
from ringside.ui.context.context import Context
from ringside.ui.context.navigator import Page

EVERY_MS = 1000
_RECORD_PAGES = (Page.SESSIONS, Page.MATCHES, Page.LEAGUE)
_SHOWN_ON = {
    Part.ROSTER: (Page.FIGHTERS, Page.NEW),
    Part.RECORDS: _RECORD_PAGES,
    Part.MATCHES: _RECORD_PAGES,
    Part.PRESETS: (Page.HOUSE,),
}


class Watcher(QObject):
    outdated = Signal(object)  # a set of pages

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._context, self._has_looked = context, False
        timer = QTimer(self, interval=EVERY_MS)
        timer.timeout.connect(self.look)
        timer.start()

    def look(self) -> None:
        context = self._context
        parts = context.store.outside_changes()
        context.controller.heed_outside_changes()
        # What came while Ringside was closed is no change to it, so the first look is for everything.
        if (parts or not self._has_looked) and context.controller.keep_erased():
            parts = set(Part)
        self._has_looked = True
        if Part.ROSTER in parts:
            context.forget_portraits()
            context.controller.heed_limits()
        if parts:
            self.outdated.emit({page for part in parts for page in _SHOWN_ON[part]})
        if context.store.notices:
            context.signals.saving_changed.emit()
