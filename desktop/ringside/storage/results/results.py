"""The saved matches in the order of play, with what is slow to work out from them kept."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date

from msgspec.structs import replace

from ringside.storage.matches.match_header import MatchHeader
from ringside.storage.records.tournament import tournament_id_of
from ringside.storage.results.league import Standing, standings
from ringside.storage.results.ratings import Division, Rated, Ratings, division_of

_Class = tuple[str, Division]  # a game, and singles or teams


class Results:
    def __init__(
        self,
        headers: Sequence[MatchHeader],
        days: Mapping[str, date],
        aliases: Mapping[str, str],
        before: Results | None = None,
    ) -> None:
        """`headers` are latest first, and `days` by session. Ratings that are unchanged are taken from `before`."""
        self.headers, self.days, self.aliases = headers, days, aliases
        if aliases:
            headers = [_under_own_ids(each, aliases) for each in headers]
        oldest_first = headers[::-1]  # which decides between matches that began in the same second
        self.in_order = sorted(oldest_first, key=lambda each: (self.day_of(each), each.moment))
        self.by_session: dict[str, list[MatchHeader]] = {}
        self.by_tournament: dict[str, list[MatchHeader]] = {}
        self.by_title: dict[str, list[MatchHeader]] = {}
        self._counted: dict[_Class, list[MatchHeader]] = {}
        for header in self.in_order:
            billing = header.billing
            self.by_session.setdefault(billing.session, []).append(header)
            if billing.bout:
                self.by_tournament.setdefault(tournament_id_of(billing.bout), []).append(header)
            if billing.title:
                self.by_title.setdefault(billing.title, []).append(header)
            if header.counts:
                self._counted.setdefault((header.game, division_of(header)), []).append(header)
        self._standings: dict[_Class, list[Standing]] = {}
        self._ratings: dict[_Class, Ratings] = before._ratings if before else {}

    def day_of(self, header: MatchHeader) -> date:
        """Its session's, so that a result entered late falls where it belongs."""
        return self.days.get(header.billing.session) or header.day

    def of_fighter(self, roster_id: str) -> list[MatchHeader]:
        """Those that count."""
        return [each for each in self.in_order for seat in each.fighters if seat.id == roster_id and each.counts]

    def counted(self, game: str, division: Division) -> list[MatchHeader]:
        return self._counted.get((game, division), [])

    def standings(self, game: str, division: Division) -> list[Standing]:
        if (game, division) not in self._standings:
            self._standings[game, division] = standings(self.counted(game, division))
        return self._standings[game, division]

    def ratings(self, game: str, division: Division) -> dict[str, list[Rated]]:
        return self._ratings.setdefault((game, division), Ratings()).after(self.counted(game, division))

    def rate_ahead(self, at_once: int) -> Iterator[None]:
        """Work out every rating, a little at a time."""
        for key, counted in self._counted.items():
            ratings = self._ratings.setdefault(key, Ratings())
            while ratings.count < len(counted):
                ratings.after(counted[: ratings.count + at_once])
                yield


def _under_own_ids(header: MatchHeader, aliases: Mapping[str, str]) -> MatchHeader:
    """An alias is the id that a fighter had at another table."""
    if not any(seat.id in aliases for seat in header.fighters):
        return header
    return replace(header, fighters=tuple(replace(seat, id=aliases.get(seat.id, seat.id)) for seat in header.fighters))
