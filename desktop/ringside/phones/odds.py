"""Each seat's odds, as a job for another process."""

from collections.abc import Iterator

from ringside.analysis.actions import seat_odds
from ringside.engine.consent.limits import Limits
from ringside.engine.game.game import AnyGame
from ringside.engine.model.command import Command
from ringside.engine.model.odds import Odds
from ringside.engine.model.state import State


def odds_by_seat(
    game: AnyGame, questions: dict[int, tuple[State, Limits]]
) -> Iterator[tuple[int, dict[Command, Odds]]]:
    for seat, (state, limits) in questions.items():
        yield seat, seat_odds(game, state, limits, seat)
