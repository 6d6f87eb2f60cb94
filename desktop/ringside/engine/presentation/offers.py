"""Building a game's menu from its own refusals, so that the two cannot disagree."""

from ringside.engine.model.command import Command, Verb
from ringside.engine.model.display import Offer
from ringside.engine.model.state import State


def offer(verbs: dict[str, Verb], state: State, title: str, hint: str, key: str, choices: dict[str, Command]) -> Offer:
    """An offer of whichever choices are allowed; if none is, it gives the first one's reason."""
    reasons = {label: verbs[command.verb].refusal(state, command) for label, command in choices.items()}
    allowed = {label: command for label, command in choices.items() if not reasons[label]}
    first, command = next(iter(choices.items()))
    return Offer(
        title, hint, key, allowed or choices, "" if allowed else reasons[first] or "", verbs[command.verb].help
    )
