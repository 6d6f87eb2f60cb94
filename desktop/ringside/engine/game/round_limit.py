"""The House option, which every game has, that ends a match after so many rounds."""

from collections.abc import Callable
from typing import Any
lazy from fractions import Fraction

from ringside.engine.model.events import Common
from ringside.engine.model.fields import Number
from ringside.engine.model.play import Play
from ringside.engine.model.state import DRAW, Fighter


def round_limit(round_name: str, gauge: str) -> Number:
    return Number(
        title=f"{round_name} limit",
        help=f"After this many, the side with the greater share left of {gauge} wins by decision.",
        origin="house",
        low=1,
        high=999,
        unset="none",
    )


def call_time[F: Fighter](play: Play[Any], share_left: Callable[[F], Fraction]) -> None:
    """End the match for the side whose fighters have the most left on average. One who has fallen has nothing."""
    shares = {
        team[0].side: sum(share_left(each) for each in team if each.standing) / Fraction(len(team))
        for team in play.state.teams()
    }
    best, *level = [side for side, share in shares.items() if share == max(shares.values())]
    play.tell(Common.TIME)
    if level:
        play.conclude(None, DRAW)
    else:
        play.conclude(best, "decision")
