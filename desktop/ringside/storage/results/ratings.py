"""Ratings, by the Plackett-Luce model of the openskill library. They are worked out from the results, never stored."""

from enum import Enum

from msgspec import Struct
lazy from openskill.models import PlackettLuce, PlackettLuceRating

from ringside.storage.matches.match_header import MatchHeader, Seat

FIRST_RATING = 1500
# On this scale a first win between newcomers is worth 25 points, and later results move a rating less.
_UNCERTAINTY, _LUCK, _DRIFT = 100, 100, 10


class Division(Enum):
    SINGLES = "Singles"
    TEAMS = "Teams"


class Rated(Struct, frozen=True, gc=False):
    rating: float
    uncertainty: float
    after: MatchHeader


def division_of(header: MatchHeader) -> Division:
    alone = len({seat.team for seat in header.fighters}) == len(header.fighters)
    return Division.SINGLES if alone else Division.TEAMS


def rating_text(rating: float) -> str:
    return f"{rating:,.0f}"


class Ratings:
    """Of one game and division. After a change, only the results from there on are rated again."""

    def __init__(self) -> None:
        self._rated: list[MatchHeader] = []
        self._history: dict[str, list[Rated]] = {}

    @property
    def count(self) -> int:
        return len(self._rated)

    def after(self, results: list[MatchHeader]) -> dict[str, list[Rated]]:
        """By fighter, the rating after each of these results, which are oldest first. It holds until the next call."""
        same = min(len(results), len(self._rated))
        if results[:same] != self._rated[:same]:  # quick, as lists compare by identity first
            same = next(index for index, header in enumerate(results) if header != self._rated[index])
        for header in self._rated[same:]:
            for seat in header.fighters:
                self._history[seat.key].pop()
        if results[same:]:
            self._rate(results[same:])
        self._rated = results
        return self._history

    def _rate(self, results: list[MatchHeader]) -> None:
        def latest(seat: Seat) -> PlackettLuceRating:
            course = self._history.setdefault(seat.key, [])
            return model.rating(course[-1].rating, course[-1].uncertainty) if course else model.rating()

        model = PlackettLuce(mu=FIRST_RATING, sigma=_UNCERTAINTY, beta=_LUCK, tau=_DRIFT)
        for header in results:
            teams = header.teams
            ratings = [list(map(latest, team)) for team in teams]
            if len(teams) > 1:
                ratings = model.rate(ratings, ranks=[2 if team[0].outcome == "lost" else 1 for team in teams])
            for team, rated in zip(teams, ratings, strict=True):
                for seat, rating in zip(team, rated, strict=True):
                    self._history[seat.key].append(Rated(rating.mu, rating.sigma, header))
