"""A review in sentences."""

from ringside.analysis.review import Decision, SideReview, Swing
from ringside.engine.commands.common_verbs import verbs_of
from ringside.engine.game.game import AnyGame
from ringside.engine.model.state import State
from ringside.engine.model.text import shortened


def points(change: float) -> str:
    """A change in a chance, with its sign."""
    if abs(change) < 0.0005:
        return "0"
    return f"{100 * change:+.1f}".replace("-", "−")


def best_move(state: State, decision: Decision) -> str:
    return f"{_what(state, decision)}, {100 * decision.gain:.1f} points ahead of the next best."


def worst_slip(state: State, decision: Decision) -> str:
    slip = f"{_what(state, decision)}, which cost {100 * decision.cost:.1f} points."
    return f"{slip} {decision.better} was better." if decision.best else slip


def _what(state: State, decision: Decision) -> str:
    when = f"{decision.game.info.round_name.lower()} {decision.round}"
    if len({command.actor for command in decision.played}) > 1:
        return f"In {when} the plan was {decision.title}"
    return f"In {when} {shortened(state.fighters[decision.seat].name)} chose {decision.title}"


def causes(side: SideReview) -> dict[str, float]:
    found = {"Own slips": side.choice, "Opponents' slips": side.gift, "Luck": side.luck}
    if side.ruling:
        found["The GM"] = side.ruling
    return found


def verdicts(state: State, side: SideReview) -> dict[str, str]:
    return {
        "Best move": best_move(state, side.best) if side.best else "No move stood out.",
        "Worst slip": worst_slip(state, side.worst) if side.worst else "No slip cost as much as a point.",
    }


def in_lines(state: State, side: SideReview) -> list[str]:
    totals = " · ".join(f"{title} {points(change)}" for title, change in causes(side).items())
    return [totals, *(f"{title}: {sentence}" for title, sentence in verdicts(state, side).items())]


def who(swing: Swing) -> str:
    if swing.by_the_gm:
        return "GM"
    if len(swing.decisions) == 1:
        return shortened(swing.state.fighters[swing.decisions[0].seat].name, 20)
    return "Both sides" if swing.decisions else ""


def what(game: AnyGame, swing: Swing) -> str:
    if swing.decisions:
        return " v ".join(each.title for each in swing.decisions)
    verb = verbs_of(game).get(swing.verb)
    return verb.title if verb else ""
