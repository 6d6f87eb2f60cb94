"""Each fighter's wins, losses and draws, derived from the saved matches."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from ringside.library.match_file import MatchHeader, Outcome


def records(headers: Iterable[MatchHeader]) -> dict[str, str]:
    """By roster id, such as "3 won, 1 lost"."""
    tallies: defaultdict[str, Counter[Outcome]] = defaultdict(Counter)
    for header in headers:
        for fighter_id, outcome in header.outcomes.items():
            tallies[fighter_id][outcome] += 1
    words: dict[Outcome, str] = {"won": "won", "lost": "lost", "drew": "drawn"}
    return {
        fighter_id: ", ".join(f"{tally[outcome]} {word}" for outcome, word in words.items() if tally[outcome])
        for fighter_id, tally in tallies.items()
    }
