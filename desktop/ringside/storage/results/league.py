"""Standings, streaks and head-to-head records, all derived from the saved matches."""

from collections import Counter
from collections.abc import Iterable
from itertools import groupby, takewhile

from msgspec import Struct

from ringside.engine.model.text import fold
from ringside.storage.matches.match_header import MatchHeader, Outcome, Seat
from ringside.storage.results.places import score_text, shared_places

OUTCOME_WORDS: dict[Outcome, str] = {"won": "Won", "lost": "Lost", "drew": "Drawn"}


class Rivalry(Struct):
    seat: Seat  # the opponent's, as in their latest meeting
    outcomes: list[Outcome]


class Standing(Struct):
    seat: Seat  # as in their latest match
    outcomes: list[Outcome] = []  # oldest first
    matches: list[MatchHeader] = []  # one for each outcome
    place: int = 0

    @property
    def tally(self) -> tuple[int, int, int]:
        return tally(self.outcomes)

    @property
    def share(self) -> float:
        return share_of(self.outcomes)

    @property
    def run(self) -> int:
        """How many results in a row have been like the last."""
        return len(list(takewhile(lambda outcome: outcome == self.outcomes[-1], reversed(self.outcomes))))

    @property
    def streak(self) -> str:
        return f"{OUTCOME_WORDS[self.outcomes[-1]]} {self.run}"

    @property
    def best_run(self) -> int:
        return max((len(list(run)) for outcome, run in groupby(self.outcomes) if outcome == "won"), default=0)

    @property
    def record(self) -> str:
        return record(self.outcomes)

    def ways(self) -> Counter[str]:
        """Of winning, in words."""
        both = zip(self.outcomes, self.matches, strict=True)
        return Counter(header.worded_method for outcome, header in both if outcome == "won")

    def rivalries(self) -> list[Rivalry]:
        """The most met first."""
        found: dict[str, Rivalry] = {}
        for outcome, header in zip(self.outcomes, self.matches, strict=True):
            for other in header.opponents_of(self.seat.key):
                if (outcome, other.outcome) != ("lost", "lost"):  # of three teams, the two that lost beat nobody
                    rivalry = found.setdefault(other.key, Rivalry(other, []))
                    rivalry.seat = other
                    rivalry.outcomes.append(outcome)
        return sorted(found.values(), key=lambda each: (-len(each.outcomes), -each.outcomes.count("won")))


def tally(outcomes: list[Outcome]) -> tuple[int, int, int]:
    return outcomes.count("won"), outcomes.count("lost"), outcomes.count("drew")


def share_of(outcomes: list[Outcome]) -> float:
    """Of the wins to be had, with a draw as half."""
    won, _, drawn = tally(outcomes)
    return (won + drawn / 2) / len(outcomes)


def record(outcomes: list[Outcome]) -> str:
    """Such as "3 won, 1 lost"."""
    both = zip(tally(outcomes), OUTCOME_WORDS.values(), strict=True)
    return ", ".join(f"{number} {word.lower()}" for number, word in both if number)


def score(outcomes: list[Outcome]) -> str:
    return score_text(*tally(outcomes))


def standings(headers: Iterable[MatchHeader]) -> list[Standing]:
    """From matches oldest first. Best first: by wins with a draw as half, and then by fewest losses."""
    table: dict[str, Standing] = {}
    for header in headers:
        if not header.counts:
            continue
        for seat in header.fighters:
            if seat.outcome:
                standing = table.get(seat.key) or table.setdefault(seat.key, Standing(seat))
                standing.seat = seat
                standing.outcomes.append(seat.outcome)
                standing.matches.append(header)
    ranked = sorted(table.values(), key=lambda each: (_shortfall(each), fold(each.seat.name)))
    for standing, place in zip(ranked, shared_places(list(map(_shortfall, ranked))), strict=True):
        standing.place = place
    return ranked


def _shortfall(standing: Standing) -> tuple[float, int]:
    won, lost, drawn = standing.tally
    return -won - drawn / 2, lost
