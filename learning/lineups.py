"""What the three games' line-ups share."""

from collections.abc import Sequence
from typing import Any

from ringside.analysis.players import ruled_out_by
from ringside.engine.consent.limits import Limits
from ringside.engine.game.analysis import RuledOut
from ringside.engine.game.game import AnyGame
from ringside.engine.model.state import COLOURS, State


def line_up(
    game: AnyGame, options: Any, sheets: Sequence[Any], teams: Sequence[str], limits: Sequence[str] = ()
) -> tuple[State, RuledOut]:
    fighters = tuple(
        game.info.fighter_type(seat=seat, name=f"Fighter {seat + 1}", colour=COLOURS[seat], team=team, sheet=sheet)
        for seat, (sheet, team) in enumerate(zip(sheets, teams, strict=True))
    )
    state = game.info.state_type(options=options, fighters=fighters)
    for fighter in fighters:
        game.rules.refresh(state, fighter)
    return state, ruled_out_by(game, state, Limits(tuple(limits)))
