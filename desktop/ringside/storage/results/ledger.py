"""Everything that follows from the saved matches. Lists, brackets, careers and reports all read it here."""

from collections.abc import Iterable, Mapping, Sequence
from weakref import WeakKeyDictionary

from ringside.storage.matches.match_header import MatchHeader
from ringside.storage.records.sessions import Session
from ringside.storage.records.titles import Title, Titles
from ringside.storage.records.tournament import Tournament, tournament_id_of
from ringside.storage.results.bracket import Bracket, bracket
from ringside.storage.results.faces import Faces
from ringside.storage.results.reigns import Lineage, lineage
from ringside.storage.results.results import Results
from ringside.storage.roster.fighter import RosterFighter
from ringside.storage.store import Store


class Ledger:
    """Of one moment: make another after a change."""

    def __init__(
        self, results: Results, sessions: Iterable[Session], titles: Titles, roster: Mapping[str, RosterFighter]
    ) -> None:
        self.results, self.titles, self.roster, self.faces = results, titles, roster, Faces(roster, results.aliases)
        self.sessions = sorted(sessions, key=lambda each: (each.day, each.created))
        self.tournaments = {cup.id: cup for session in self.sessions for cup in session.tournaments}  # oldest first
        self._brackets: dict[str, Bracket] = {}
        self._lineages: dict[str, Lineage] = {}

    def card(self, session: Session) -> list[MatchHeader]:
        return session.card(self.results.by_session.get(session.id, ()))

    def bracket(self, cup: Tournament) -> Bracket:
        if cup.id not in self._brackets:
            self._brackets[cup.id] = bracket(cup, self.results.by_tournament.get(cup.id, ()), self.faces)
        return self._brackets[cup.id]

    def bracket_of(self, bout: str) -> Bracket | None:
        cup = self.tournaments.get(tournament_id_of(bout)) if bout else None
        return self.bracket(cup) if cup else None

    def brackets_played_at(self, session: Session) -> list[Bracket]:
        """Those drawn up that night, and those that had a bout on its card."""
        ids = [cup.id for cup in session.tournaments]
        ids += [tournament_id_of(each.billing.bout) for each in self.card(session) if each.billing.bout]
        return [self.bracket(self.tournaments[each]) for each in dict.fromkeys(ids) if each in self.tournaments]

    def brackets_open_at(self, session: Session) -> list[Bracket]:
        """Those, and any from an earlier night that is still to be finished."""
        played = self.brackets_played_at(session)
        shown = {each.tournament.id for each in played}
        earlier = (each for each in reversed(self.sessions) if each.day <= session.day)
        others = (self.bracket(cup) for each in earlier for cup in each.tournaments if cup.id not in shown)
        return played + [each for each in others if not each.finished]

    def lineage(self, title: Title) -> Lineage:
        if title.id not in self._lineages:
            billed = ((self.results.day_of(each), each) for each in self.results.by_title.get(title.id, ()))
            self._lineages[title.id] = lineage(title, billed, self.faces)
        return self._lineages[title.id]

    def lineages(self) -> list[Lineage]:
        return [self.lineage(title) for title in self.titles.titles]

    def until(self, session: Session) -> Ledger:
        """As things stood when a night ended, for its report."""
        later = {each.id for each in self.sessions if (each.day, each.created) > (session.day, session.created)}
        results = self.results
        played = [
            each
            for each in reversed(results.in_order)
            if each.billing.session not in later and results.day_of(each) <= session.day
        ]
        titles = Titles(tuple(title.until(session.day) for title in self.titles.titles))
        return Ledger(Results(played, results.days, results.aliases, results), self.sessions, titles, self.roster)


_results: WeakKeyDictionary[Store, Results] = WeakKeyDictionary()


def ledger_of(store: Store) -> Ledger:
    """As of the last refresh of the index."""
    sessions, headers, results = store.sessions.by_id.values(), store.index.headers, _results.get(store)
    days = {each.id: each.day for each in sessions}
    roster = store.roster.fighters
    aliases = {alias: each.id for each in roster.values() for alias in each.aliases if alias not in roster}
    if not results or results.headers is not headers or (results.days, results.aliases) != (days, aliases):
        results = _results[store] = Results(headers, days, aliases, results)
    return Ledger(results, sessions, store.titles, roster)


def ledger_from(headers: Sequence[MatchHeader], sessions: Sequence[Session], titles: Titles) -> Ledger:
    """With no data folder. `headers` are oldest first."""
    return Ledger(Results(headers[::-1], {each.id: each.day for each in sessions}, {}), sessions, titles, {})
