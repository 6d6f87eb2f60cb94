"""A match's summary with its place among others, and its result copied as a picture."""

from PySide6.QtGui import QGuiApplication

from ringside.engine.match.match import Match
from ringside.reports.result_card import result_card
from ringside.reports.summary import Occasion, summarise
from ringside.storage.results.billing import billing_words, consequences
from ringside.ui.context.context import Context
from ringside.ui.pages.records.booking import fresh_ledger


def occasion_of(context: Context, match: Match) -> Occasion:
    session = context.store.sessions.by_id.get(match.billing.session)
    day = session.day if session else None
    if not (match.billing.bout or match.billing.title):
        return Occasion(day=day)
    ledger = fresh_ledger(context)
    return Occasion(billing_words(ledger, match.billing, match.id), consequences(ledger, match.billing, match.id), day)


def copy_result_card(context: Context, match: Match) -> None:
    summary = summarise(match, pictures=context.store.portraits.get, occasion=occasion_of(context, match))
    QGuiApplication.clipboard().setImage(result_card(summary))
    context.navigator.tell("The result card is copied. Paste it into your chat.")
