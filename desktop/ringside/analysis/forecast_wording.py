"""How far a forecast can be trusted, and what it takes for granted."""

from math import ceil

from ringside.analysis.forecast import Forecast
from ringside.engine.game.game import AnyGame
from ringside.engine.model.discretion import ours


def accuracy(found: Forecast) -> str:
    """Rounded up, so that it never claims too much."""
    return "exact" if found.exact else f"±{_points(found)}"


def basis(game: AnyGame, found: Forecast) -> str:
    if found.exact and all(chance in (0, 1) for chance in found.chances):
        return "The result is fixed."
    if found.exact:
        how = "It is exact."
    elif not found.matches:
        how = f"A learnt estimate. In tests these were typically {_points(found)} points off, and a few far more."
    elif found.learnt:
        how = f"A learnt estimate and {found.matches:,} playouts, together typically within {_points(found)} points."
    else:
        how = f"From {found.matches:,} playouts, within {_points(found)} points at 95%."
    sentences = [how, ours(game.analysis.assumed_play)]
    if found.stalled:
        sentences.insert(1, f"Of those, {found.stalled:,} stalled, and count as a win for nobody.")
    return " ".join(sentences)


def _points(found: Forecast) -> int:
    return ceil(round(found.margin * 100, 6))
