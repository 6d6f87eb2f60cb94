"""A match's place among others: in words, and what comes next."""

from msgspec import Struct

from ringside.engine.match.match import Billing
from ringside.engine.model.text import listed
from ringside.errors import Illegal
from ringside.games import game_title
from ringside.storage.matches.match_header import MatchHeader
from ringside.storage.records.titles import TEAM_SIZES
from ringside.storage.results.bouts import Bout, is_between
from ringside.storage.results.bracket import Bracket
from ringside.storage.results.faces import Face, names_of
from ringside.storage.results.ledger import Ledger
from ringside.storage.results.reigns import Lineage


class Booking(Struct, frozen=True):
    """A match to be set up."""

    billing: Billing = Billing()
    game: str = ""
    teams: tuple[tuple[Face, ...], ...] = ()
    terms: dict[str, str] | None = None  # the keys of `!match`; None leaves them to the GM
    match_id: str = ""  # if it is on the card already
    team_size: int = 1  # where no team is known yet

    @property
    def title(self) -> str:
        return " vs ".join(map(names_of, self.teams))


def billing_words(ledger: Ledger, billing: Billing, match_id: str = "") -> str:
    """Such as "Winter Cup · Semi-final · Match 2, best of 3". Empty for a plain match."""
    parts = []
    if drawn := ledger.bracket_of(billing.bout):
        parts.append(drawn.tournament.name)
        if bout := drawn.bout(billing.bout):
            parts.append(bout.name)
            if bout.best_of > 1:
                parts.append(f"Match {_number_in(bout, match_id)}, best of {bout.best_of}")
    if billing.exhibition:
        parts.append("Exhibition")
    elif title := ledger.titles.get(billing.title):
        parts.append(f"Title match: {title.name}")
    return " · ".join(parts)


def result_words(ledger: Ledger, header: MatchHeader) -> str:
    """With the winners under today's names."""
    winners = [ledger.faces.of_seat(seat).name for seat in header.fighters if seat.outcome == "won"]
    if len(winners) > 1:
        return f"{listed(winners)} win by {header.worded_method}"
    if winners:
        return f"{winners[0]} wins by {header.worded_method}"
    return "Planned" if header.status == "planned" else header.worded_result


def occasion(ledger: Ledger, header: MatchHeader) -> str:
    """The same in a word."""
    billing = header.billing
    if billing.exhibition:
        return "Exhibition"
    if ledger.titles.get(billing.title):
        return "Title"
    drawn = ledger.bracket_of(billing.bout)
    bout = drawn.bout(billing.bout) if drawn else None
    return bout.name if bout else ""


def consequences(ledger: Ledger, billing: Billing, match_id: str) -> list[str]:
    """What a finished match settled, as sentences: a title, a tournament."""
    said = []
    title = ledger.titles.get(billing.title)
    if title and (news := ledger.lineage(title).news(match_id)):
        said.append(news)
    drawn = ledger.bracket_of(billing.bout)
    if drawn and drawn.champions and ledger.results.by_tournament[drawn.tournament.id][-1].id == match_id:
        said.append(f"{drawn.outcome}.")
    return said


def check_billing(ledger: Ledger, billing: Billing, lineup: MatchHeader) -> None:
    """Refuse a line-up that would not count for its bout or its title."""
    drawn = ledger.bracket_of(billing.bout)
    if drawn and (bout := drawn.bout(billing.bout)):
        cup = drawn.tournament
        if lineup.game != cup.game or len(bout.present) < 2 or not is_between(lineup, *bout.present):
            raise Illegal(f"This bout of {cup.name} is {bout.title}, in {game_title(cup.game)}.")
    if not (title := ledger.titles.get(billing.title)):
        return
    if billing.exhibition:
        raise Illegal("An exhibition cannot be for a title.")
    if any(len(team) != title.team_size for team in lineup.teams):
        raise Illegal(f"{title.name} is for {TEAM_SIZES[title.team_size].lower()}.")
    reign = ledger.lineage(title).current
    if reign and not reign.defenders_in(lineup):
        raise Illegal(f"{title.name} is held by {reign.name}, who must be in the match.")


def bout_booking(drawn: Bracket, bout: Bout, session_id: str) -> Booking:
    cup, teams = drawn.tournament, tuple(side.faces for side in bout.present)
    match_id = bout.unfinished.id if bout.unfinished else ""
    return Booking(Billing(session_id, bout.key), cup.game, teams, cup.terms, match_id)


def title_booking(lineage: Lineage, session_id: str = "") -> Booking:
    teams = (lineage.current.holders,) if lineage.current else ()
    return Booking(
        Billing(session_id, title=lineage.title.id), lineage.title.game, teams, team_size=lineage.title.team_size
    )


def next_bout(ledger: Ledger, billing: Billing, match_id: str = "") -> Booking | None:
    """After this match: the rest of its best of three, the tournament's next bout, or the next on the night's card."""
    if drawn := ledger.bracket_of(billing.bout):
        bouts = sorted(drawn.bouts, key=lambda bout: bout.key != billing.bout)
        for bout in bouts:
            if bout.playable and not (bout.unfinished and bout.unfinished.id == match_id):
                return bout_booking(drawn, bout, billing.session)
    for header in ledger.results.by_session.get(billing.session, ()):
        if billing.session and not header.over and header.id != match_id:
            return Booking(header.billing, header.game, tuple(ledger.faces.of_teams(header)), None, header.id)
    return None


def _number_in(bout: Bout, match_id: str) -> int:
    """Matches with no winner are played again, under the same number."""
    ids = [each.id for each in bout.matches]
    earlier = bout.matches[: ids.index(match_id)] if match_id in ids else bout.matches
    return 1 + sum(any(seat.outcome == "won" for seat in each.fighters) for each in earlier)
