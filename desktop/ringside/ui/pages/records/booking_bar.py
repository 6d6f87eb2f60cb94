"""At set-up: the session or bout that a match is for, and the title at stake."""

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ringside.engine.match.match import Billing, Match
from ringside.engine.model.text import shortened
from ringside.storage.matches.match_header import header_of
from ringside.storage.results.billing import billing_words, check_billing
from ringside.ui.context.context import Context
from ringside.ui.pages.records.booking import fresh_ledger
from ringside.ui.widgets.basics import Button, literal
from ringside.ui.widgets.fields.editors import Dropdown
from ringside.ui.widgets.layouts import STRETCH, row


class BookingBar(QWidget):
    unbooked = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._billing, self._game = context, Billing(), ""
        self._place = Button("", self.unbooked.emit, "quiet", "Make this a plain match for tonight instead.")
        self.title = Dropdown("Title at stake", {})
        self.setLayout(row(self._place, self.title, STRETCH, gap=4))

    @property
    def billing(self) -> Billing:
        return replace(self._billing, title=self.title.text())

    def show_billing(self, billing: Billing) -> None:
        self._billing = billing
        session = self._context.store.sessions.by_id.get(billing.session)
        words = f"For {session.name}" if session else ""
        if billing.bout:
            words = billing_words(fresh_ledger(self._context), replace(billing, title=""))
        self._place.setText(literal(f"{shortened(words, 70)}  ✕"))
        self._place.setAccessibleName(words)
        self._place.setVisible(bool(words))
        self._offer(billing.title)

    def show_game(self, key: str) -> None:
        self._game = key
        self._offer(self.title.text())

    def billing_for(self, match: Match, exhibition: bool) -> Billing:
        """Refused if this match cannot be the bout, or be for the title."""
        billing = replace(self.billing, exhibition=exhibition)
        if billing.bout or billing.title:
            check_billing(fresh_ledger(self._context), billing, header_of(match))
        return billing

    def _offer(self, chosen: str) -> None:
        titles = [each for each in self._context.store.titles.titles if each.game == self._game and not each.retired]
        self.title.offer([("", "No title at stake"), *((each.id, each.name) for each in titles)])
        self.title.set_text(chosen)
        self.title.setVisible(bool(titles))
        if self.parentWidget():  # or it would flash up as a window of its own
            self.setHidden(self.title.isHidden() and self._place.isHidden())
