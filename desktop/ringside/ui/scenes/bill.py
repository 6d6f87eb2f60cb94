"""What the records add to the player screen: what is at stake, who the fighters are, and the night's card."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from ringside.control.view import View
from ringside.engine.model.display import Span
from ringside.storage.matches.match_header import night_of
from ringside.storage.results import billing, introductions
from ringside.storage.results.bracket import Bracket
from ringside.storage.results.faces import Face, names_of
from ringside.storage.results.introductions import CardLine
from ringside.storage.results.ledger import Ledger


class Bill(NamedTuple):
    stakes: str = ""  # such as "Winter Cup · Final"
    settled: str = ""  # what the result did to a title or a tournament
    records: dict[int, str] = {}  # by seat
    honours: dict[int, str] = {}
    head_to_head: str = ""
    next_bout: tuple[Span, ...] = ()
    card: tuple[CardLine, ...] = ()
    bracket: Bracket | None = None
    next_bout_key: str = ""


def bill_of(ledger: Ledger, match: View | None) -> Bill:
    if match is None:
        tonight = next((each for each in reversed(ledger.sessions) if each.day == night_of(time.time())), None)
        if tonight is None:
            return Bill()
        bracket = next((each for each in ledger.brackets_played_at(tonight) if not each.finished), None)
        return Bill(card=tuple(introductions.card_lines(ledger, tonight.id)), bracket=bracket)
    stakes = billing.billing_words(ledger, match.billing, match.id)
    if match.state.over:
        following = billing.next_bout(ledger, match.billing, match.id)
        return Bill(
            stakes,
            " ".join(billing.consequences(ledger, match.billing, match.id)),
            next_bout=tuple(pairing(following.teams)) if following else (),
            card=tuple(introductions.card_lines(ledger, match.billing.session)),
            bracket=ledger.bracket_of(match.billing.bout),
            next_bout_key=following.billing.bout if following else "",
        )
    fighters = match.state.present
    known = {fighter.seat: introductions.introduction(ledger, fighter.id) for fighter in fighters}
    return Bill(
        stakes,
        records={seat: each.record for seat, each in known.items() if each.record},
        honours={seat: each.honour for seat, each in known.items()},
        head_to_head=introductions.head_to_head(ledger, fighters[0].id, fighters[1].id) if len(fighters) == 2 else "",
    )


def pairing(teams: Sequence[Sequence[Face]]) -> list[Span]:
    names = [Span(names_of(team), team[0].colour, True) for team in teams if team]
    return [span for name in names for span in (Span(" vs "), name)][1:]
