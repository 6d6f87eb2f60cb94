"""What an announcer says of the fighters, and the night's card."""

from msgspec import Struct

from ringside.storage.results.billing import billing_words, result_words
from ringside.storage.results.career import Career
from ringside.storage.results.faces import Face
from ringside.storage.results.league import score, tally
from ringside.storage.results.ledger import Ledger
from ringside.storage.results.places import score_text


class Introduction(Struct, frozen=True):
    record: str = ""  # such as "7–3"
    honour: str = ""  # their best


class CardLine(Struct, frozen=True):
    match_id: str
    teams: list[tuple[Face, ...]]
    billing: str
    result: str  # empty before the start
    over: bool


def introduction(ledger: Ledger, roster_id: str) -> Introduction:
    if not (fighter := ledger.roster.get(roster_id)):
        return Introduction()
    career = Career(ledger, fighter)
    honour = next((each.text for each in career.honours()), "")
    return Introduction(score(career.standing.outcomes) if career.standing else "", honour)


def head_to_head(ledger: Ledger, roster_id: str, other_id: str) -> str:
    """Empty if they have not met."""
    if not (fighter := ledger.roster.get(roster_id)):
        return ""
    if not (rival := next((each for each in Career(ledger, fighter).rivals() if each.face.key == other_id), None)):
        return ""
    won, lost, drawn = tally(rival.outcomes)
    if won == lost:
        return f"Level at {score_text(won, lost, drawn)}"
    leader = fighter.title if won > lost else rival.face.name
    return f"{leader} leads {score_text(max(won, lost), min(won, lost), drawn)}"


def card_lines(ledger: Ledger, session_id: str) -> list[CardLine]:
    return [
        CardLine(
            each.id,
            ledger.faces.of_teams(each),
            billing_words(ledger, each.billing, each.id),
            "" if each.status == "planned" else result_words(ledger, each),
            each.over,
        )
        for each in ledger.results.by_session.get(session_id, ())
    ]
