"""A move in a few words, as the action panel names it."""

from ringside.engine.game.analysis import Plan
from ringside.engine.game.game import AnyGame
from ringside.engine.model.command import Command
from ringside.engine.model.state import State, seated
from ringside.engine.model.text import listed, shortened


def plan_title(game: AnyGame, state: State, plan: Plan) -> str:
    if len({command.actor for command in plan}) > 1:
        in_order = sorted(plan, key=lambda command: seated(command.actor))
        return listed(f"{_name(state, each.actor)} at {_name(state, each.target)}" for each in in_order)
    return ", then ".join(move_title(game, state, command) for command in plan)


def move_title(game: AnyGame, state: State, command: Command) -> str:
    verb = game.info.verbs[command.verb]
    if verb.secret and command.target is not None:
        return f"Attack {_name(state, command.target)}"
    for offer in game.presentation.menu(state, seated(command.actor)).offers:
        for label, choice in offer.choices.items():
            if choice == command:
                says_more = len(offer.choices) > 1 or (
                    command.target not in (None, command.actor) and len(state.present) > 2
                )
                return f"{offer.title} ({shortened(label, 30)})" if label and says_more else offer.title
    return verb.title


def _name(state: State, seat: int | None) -> str:
    return shortened(state.fighters[seated(seat)].name, 20)
