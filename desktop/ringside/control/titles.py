"""What Undo and Redo would do, in a word or two that give no secret away."""

from ringside.engine.commands.common_verbs import verbs_of
from ringside.engine.consent.secrecy import is_reveal
from ringside.engine.game.game import AnyGame
from ringside.engine.match.match import Match
from ringside.engine.model.command import VerbKind
from ringside.engine.model.events import Step


def verb_title(game: AnyGame, name: str) -> str:
    verb = verbs_of(game).get(name)
    if verb is None or (verb.secret and verb.kind is VerbKind.MOVE):
        return "Pick"
    return verb.title


def undo_title(match: Match) -> str | None:
    if match.wait:
        return verb_title(match.game, match.wait.verb)
    if match.history.undoes_amendment:
        return "Amendment"
    return _group_title(match.game, match.history.to_undo())


def redo_title(match: Match) -> str | None:
    if match.pending:
        return None
    if match.history.redoes_amendment:
        return "Amendment"
    return _group_title(match.game, match.history.to_redo())


def _group_title(game: AnyGame, steps: list[Step]) -> str | None:
    if not steps:
        return None
    named = [step for step in steps if step.verb != "resume"] or steps
    if verbs_of(game)[named[-1].verb].secret and is_reveal(game, named[-1].events):
        return game.info.round_name
    return verb_title(game, named[-1].verb)
