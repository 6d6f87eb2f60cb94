"""Ratings, by the Plackett-Luce model of the openskill library. They are worked out from the results, never stored."""

from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from ringside.storage.matches.match_header import MatchHeader

FIRST_RATING = 1500
# On this scale a first win between newcomers is worth 25 points, and later results move a rating less.
_UNCERTAINTY, _LUCK, _DRIFT = 100, 100, 10


class Division(Enum):
    SINGLES = "Singles"
    TEAMS = "Teams"


class Rated(NamedTuple):
    rating: float
    after: MatchHeader


def division_of(header: MatchHeader) -> Division:
    alone = len({seat.team for seat in header.fighters}) == len(header.fighters)
    return Division.SINGLES if alone else Division.TEAMS


def rating_text(rating: float) -> str:
    return f"{rating:,.0f}"


def ratings(results: Iterable[MatchHeader]) -> dict[str, list[Rated]]:
    """By fighter, the rating after each of these results, which are oldest first."""
    from openskill.models import PlackettLuce, PlackettLuceRating  # off the start-up path

    model = PlackettLuce(mu=FIRST_RATING, sigma=_UNCERTAINTY, beta=_LUCK, tau=_DRIFT)
    now: dict[str, PlackettLuceRating] = {}
    history: dict[str, list[Rated]] = {}
    for header in results:
        teams = header.teams
        if len(teams) < 2:
            continue
        before = [[now.get(seat.key) or model.rating() for seat in team] for team in teams]
        places: list[float] = [2 if team[0].outcome == "lost" else 1 for team in teams]
        for team, after in zip(teams, model.rate(before, ranks=places), strict=True):
            for seat, rating in zip(team, after, strict=True):
                now[seat.key] = rating
                history.setdefault(seat.key, []).append(Rated(rating.mu, header))
    return history
