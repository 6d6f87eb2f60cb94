"""Whether a match from a file is one that could have been played."""

from ringside.dice.notation import MAX_NUMBER, parse_pool
from ringside.engine.commands.common_verbs import verbs_of
from ringside.engine.game.game import AnyGame
from ringside.engine.match.match import Match
from ringside.engine.model.rolls import Answer, DiceRequest
from ringside.engine.model.state import State
from ringside.engine.model.syntax import parse
from ringside.engine.presentation.log import entries_at
from ringside.errors import Malformed


def check_state(game: AnyGame, state: State) -> None:
    seats = range(len(state.fighters))
    if [fighter.seat for fighter in state.fighters] != list(seats) or len(state.present) > game.info.most_fighters:
        raise Malformed("its fighters' seats are impossible")
    if any(
        seat not in seats for seat in (*state.winners, *(each.seat for each in state.given if each.seat is not None))
    ):
        raise Malformed("it refers to a fighter who is not in the match")
    if not 0 <= state.round <= MAX_NUMBER or (state.over and state.method is None):
        raise Malformed("its round or its result is impossible")
    if state.running and len(state.sides_standing()) < 2:
        raise Malformed("it goes on with nobody left to fight")
    for fighter in state.fighters:
        for gauge in game.info.gauges.values():
            value, most = gauge.value(fighter), gauge.maximum(fighter)
            lacking = most < (
                state.round > 0 and gauge in game.rules.gauges_in_play(state).values() and not fighter.out
            )
            if (
                lacking
                or most > gauge.high
                or not min(gauge.low * 100, 0) <= value <= (most if gauge.harm else gauge.high + 1)
            ):
                raise Malformed(f"{fighter.name}'s {gauge.title} is {value} of {most}")
    if reason := game.rules.lineup_refusal(state) or game.rules.impossibility(state):
        raise Malformed(reason)


def check_match(match: Match) -> None:
    """Every moment must be possible, and all that the window would ask of it must have an answer."""
    game, history = match.game, match.history
    try:
        for state, step in zip(history.states[1:], history.steps, strict=True):
            if parse(step.line).verb != step.verb or step.verb not in verbs_of(game):
                raise Malformed(f"“{step.line[:40]}” is not the command of its step")
            if len(step.chances) not in (0, len(state.fighters)) or not all(0 <= each <= 1 for each in step.chances):
                raise Malformed("a step's chances of winning are impossible")
            check_state(game, state)
            for roll in step.rolls:
                check_roll(roll, state)
            for fighter in state.fighters:
                game.presentation.card(state, fighter)
        for index in range(len(history.steps)):
            entries_at(match, index)
        for fighter in match.state.fighters:
            game.presentation.statistics(history.events, fighter)
        for seat in game.rules.to_act(match.state):
            game.presentation.menu(match.state, seat)
    except LookupError, ValueError, TypeError, AttributeError, ArithmeticError, AssertionError, StopIteration:
        raise Malformed("its steps do not fit together") from None


def check_roll(roll: Answer, state: State) -> None:
    if roll.seat is not None and not 0 <= roll.seat < len(state.fighters):
        raise Malformed("a roll is by a fighter who is not in the match")
    if roll.kind in ("faces", "total"):
        typed = ",".join(map(str, roll.faces)) or str(roll.value)
        if DiceRequest(None, roll.label, parse_pool(roll.dice)).read(typed, "table").value != roll.value:
            raise Malformed(f"{typed} does not come to {roll.value}")
