"""What every page is given: the data folder, the open match, and the way to other pages."""

from functools import cached_property, lru_cache, partial

from PySide6.QtCore import QObject
lazy from PySide6.QtGui import QImage

from ringside.control.controller import MatchController
from ringside.control.questions import Question
from ringside.engine.model.discretion import own
from ringside.errors import BadFile
from ringside.storage.store import Store
from ringside.ui.context.navigator import Navigator
from ringside.ui.context.preferences import Preferences
from ringside.ui.context.signals import MatchSignals
lazy from ringside.reports.pictures import decode_png
lazy from ringside.ui.context.live_odds import LiveOdds
lazy from ringside.ui.workers.catalogue import Catalogue


def _portrait(store: Store, digest: str) -> QImage | None:
    try:
        return decode_png(store.portraits.get(digest)) if digest else None
    except BadFile:  # a match from another computer names portraits that are not here
        return None


class Context(QObject):
    def __init__(self, store: Store, parent: QObject) -> None:
        super().__init__(parent)
        self.store = store
        self.navigator = Navigator(self)
        self.preferences = Preferences(store, self)
        self.signals = MatchSignals(self)
        self.controller = MatchController(store, self.signals.listeners(self.navigator))
        self._portraits = lru_cache(maxsize=64)(partial(_portrait, store))
        store.saver.on_change = self.signals.saving_changed.emit
        self.signals.opened.connect(self.forget_portraits)
        self.signals.asked.connect(self._ask)

    @cached_property
    def catalogue(self) -> Catalogue:
        catalogue = Catalogue(self.store, self)
        catalogue.progressed.connect(self.signals.indexing)
        return catalogue

    @cached_property
    def live_odds(self) -> LiveOdds:
        return LiveOdds(self.controller, self.signals)

    def portrait(self, digest: str) -> QImage | None:
        return self._portraits(digest) if own(digest, "") else None

    def forget_portraits(self) -> None:
        self._portraits.cache_clear()

    def _ask(self, question: Question) -> None:
        self.navigator.tell(
            f"{question.text} {question.detail}",
            {reply.label: partial(self.controller.reply, question, reply) for reply in question.replies},
        )

    def disconnect_page(self, page: QObject) -> None:
        for sender in (self.signals, self.preferences, self.navigator):
            sender.disconnect(page)
