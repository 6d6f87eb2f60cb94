"""The review's best moves, for page one. Its slips are the GM's to share, and are never printed."""

from collections.abc import Iterable

from msgspec.structs import replace

from ringside.analysis.review import Swing, review_of
from ringside.analysis.review_wording import best_move
from ringside.engine.model.state import State
from ringside.reports.summary import Summary

LEAST_GAIN = 0.005  # in the chance of winning


def with_best_moves(summary: Summary, end: State, swings: Iterable[Swing]) -> Summary:
    if not (found := list(swings)):
        return summary
    best = (side.best for side in review_of(end, found).sides)
    return replace(summary, best_moves=[best_move(end, each) for each in best if each and each.gain >= LEAST_GAIN])
