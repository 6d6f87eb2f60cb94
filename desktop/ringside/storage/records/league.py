"""Standings, streaks and head-to-head records, all derived from the saved matches."""

from collections import Counter
from collections.abc import Iterable
from itertools import groupby, takewhile

from msgspec import Struct, field

from ringside.engine.model.text import fold
from ringside.storage.matches.match_header import MatchHeader, Outcome, Seat

_WORDS: dict[Outcome, str] = {"won": "won", "lost": "lost", "drew": "drawn"}


class Standing(Struct):
    seat: Seat  # as in their latest match
    outcomes: list[Outcome] = []  # oldest first
    ways: Counter[str] = field(default_factory=Counter)  # of winning
    against: dict[str, list[Outcome]] = {}  # by opponent

    @property
    def tally(self) -> tuple[int, int, int]:
        return tally(self.outcomes)

    @property
    def share(self) -> float:
        """Of the wins to be had, with a draw as half."""
        won, _, drawn = self.tally
        return (won + drawn / 2) / len(self.outcomes)

    @property
    def streak(self) -> str:
        last = self.outcomes[-1]
        return f"{_WORDS[last].capitalize()} {len(list(takewhile(last.__eq__, reversed(self.outcomes))))}"

    @property
    def best_run(self) -> int:
        return max((len(list(run)) for outcome, run in groupby(self.outcomes) if outcome == "won"), default=0)

    @property
    def record(self) -> str:
        return record(self.outcomes)


def tally(outcomes: list[Outcome]) -> tuple[int, int, int]:
    return outcomes.count("won"), outcomes.count("lost"), outcomes.count("drew")


def record(outcomes: list[Outcome]) -> str:
    """Such as "3 won, 1 lost"."""
    return ", ".join(
        f"{number} {word}" for number, word in zip(tally(outcomes), _WORDS.values(), strict=True) if number
    )


def standings(headers: Iterable[MatchHeader]) -> list[Standing]:
    """Best first: by wins with a draw as half, then by fewest losses. Exhibitions and no-contests do not count."""
    table: dict[str, Standing] = {}
    for header in sorted((each for each in headers if each.counts), key=lambda each: (each.updated, each.created)):
        keyed = [(seat.key, seat) for seat in header.fighters if seat.outcome]
        for key, seat in keyed:
            standing = table.get(key) or table.setdefault(key, Standing(seat))
            standing.seat = seat
            standing.outcomes.append(seat.outcome)
            if seat.outcome == "won":
                standing.ways[header.method or ""] += 1
            for other_key, other in keyed:
                # Of three teams, the two that lost have not beaten each other.
                if other.team != seat.team and (seat.outcome, other.outcome) != ("lost", "lost"):
                    standing.against.setdefault(other_key, []).append(seat.outcome)
    return sorted(
        table.values(), key=lambda each: (-each.tally[0] - each.tally[2] / 2, each.tally[1], fold(each.seat.name))
    )
