"""A line of the league table, for the window and for paper."""

from collections.abc import Iterable

from msgspec import Struct

from ringside.storage.results.career import combat_ranks
from ringside.storage.results.faces import Face
from ringside.storage.results.league import Standing
from ringside.storage.results.ledger import Ledger
from ringside.storage.results.ratings import FIRST_RATING, Division, rating_text
from ringside.storage.roster.fighter import RosterFighter


class LeagueRow(Struct, frozen=True):
    game: str
    standing: Standing
    face: Face
    fighter: RosterFighter | None
    rating: float  # after their last match of the period
    titles: list[str]  # held now

    @property
    def spoken_name(self) -> str:
        return ", ".join((self.face.name, *self.titles))

    @property
    def rating_text(self) -> str:
        return rating_text(self.rating)

    @property
    def ranks(self) -> int | None:
        return combat_ranks(self.fighter, self.game)

    @property
    def ranks_text(self) -> str:
        ranks = self.ranks
        return "–" if ranks is None else str(ranks)

    @property
    def form(self) -> int:
        """The streak as a number: wins above 0, and losses below."""
        return self.standing.run * {"won": 1, "lost": -1}.get(self.standing.outcomes[-1], 0)

    @property
    def ways_text(self) -> str:
        return ", ".join(f"{way} {times}" for way, times in self.standing.ways().most_common())


def league_rows(ledger: Ledger, game: str, division: Division, table: Iterable[Standing]) -> list[LeagueRow]:
    ratings = ledger.results.ratings(game, division)
    titles: dict[str, list[str]] = {}
    for each in ledger.lineages():
        if each.title.game == game and each.current and not each.title.retired:
            for holder in each.current.holders:
                titles.setdefault(holder.key, []).append(each.title.name)
    rows = []
    for standing in table:
        seat, last = standing.seat, standing.matches[-1]
        rated = (each.rating for each in reversed(ratings.get(seat.key, ())) if each.after.id == last.id)
        face, fighter = ledger.faces.of_seat(seat), ledger.roster.get(seat.id)
        rows.append(LeagueRow(game, standing, face, fighter, next(rated, FIRST_RATING), titles.get(seat.key, [])))
    return rows
