"""A hold that was taken by a move which has since been ruled out can be left, and not followed up."""

from ringside.control.striking import move_at
from ringside.engine.consent.limits import Limits
from ringside.engine.match.match import Match
from ringside.engine.model.tagged import FOLLOW_UP


def within_holds(match: Match, limits: Limits) -> Limits:
    """The limits as they apply at this moment. What this adds is never saved, and ends with the hold."""
    if not limits or not match.state.running:
        return limits
    rules, history = match.game.rules, match.history
    for hold in rules.holds(match.state):
        before = (index for index in reversed(range(history.cursor)) if hold not in rules.holds(history.states[index]))
        taken = next(before, None)
        if taken is not None and (move := move_at(match, taken)) and limits.stops(move):
            return limits.with_limits([FOLLOW_UP])
    return limits
