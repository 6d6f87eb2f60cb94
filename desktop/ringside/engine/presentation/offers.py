"""Building a game's menu from its own refusals, so that the two cannot disagree."""

from ringside.engine.model.command import Command, Verb
from ringside.engine.model.display import Offer
from ringside.engine.model.state import State

ENTER, SHIFT_ENTER, ESCAPE = "Return", "Shift+Return", "Escape"  # an offer's other keys are single characters
_DIGITS = "123456789"


def offer(verbs: dict[str, Verb], state: State, title: str, hint: str, key: str, choices: dict[str, Command]) -> Offer:
    """An offer of whichever choices are allowed; if none is, it gives the first one's reason."""
    reasons = {label: verbs[command.verb].refusal(state, command) for label, command in choices.items()}
    allowed = {label: command for label, command in choices.items() if not reasons[label]}
    first, command = next(iter(choices.items()))
    help_text = verbs[command.verb].help
    if allowed:
        return Offer(title, hint, key, allowed, help=help_text)
    return Offer(title, hint, key, choices, reasons[first] or "", help_text)


def target_keys(state: State) -> dict[int, str]:
    """The key that aims a move at each seat. It is the same whoever acts, and whatever the move."""
    fighters = state.fighters if len(state.fighters) <= len(_DIGITS) else state.present
    return {fighter.seat: key for fighter, key in zip(fighters, _DIGITS, strict=False)}
