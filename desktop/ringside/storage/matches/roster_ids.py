"""Changing which roster fighter a seat of a played match stands for."""

from collections.abc import Callable

from msgspec.structs import replace

from ringside.engine.commands.common_verbs import verbs_of
from ringside.engine.consent.redaction import with_entrant
from ringside.engine.match.match import Match
from ringside.engine.model.history import History
from ringside.engine.model.state import Fighter


def everyone_in(match: Match) -> list[Fighter]:
    """Under each name and id that they had, with any whose joining has been undone."""
    return list({(each.id, each.name): each for state in match.history.states for each in state.fighters}.values())


def relink(match: Match, id_for: Callable[[Fighter], str]) -> None:
    if all(id_for(fighter) == fighter.id for fighter in everyone_in(match)):
        return
    history, verbs = match.history, verbs_of(match.game)
    steps = [
        with_entrant(verbs[step.verb], step, after, lambda fighter: replace(fighter, id=id_for(fighter)))
        for step, after in zip(history.steps, history.states[1:], strict=True)
    ]
    match.history = History(history.states[0], steps, history.cursor)
