"""A move in a few words, as the action panel names it."""

from ringside.engine.game.analysis import Plan
from ringside.engine.game.game import AnyGame
from ringside.engine.model.command import Command
from ringside.engine.model.state import State, seated
from ringside.engine.model.text import shortened


def plan_title(game: AnyGame, state: State, plan: Plan) -> str:
    if all(game.info.verbs[each.verb].secret and each.target is not None for each in plan):
        in_order = sorted(plan, key=lambda command: seated(command.actor))
        return ", ".join(f"{_name(state, each.actor)} → {_name(state, each.target)}" for each in in_order)
    return ", then ".join(_move_title(game, state, command) for command in plan)


def _move_title(game: AnyGame, state: State, command: Command) -> str:
    aimed_among_several = command.target not in (None, command.actor) and len(state.present) > 2
    for offer in game.presentation.menu(state, seated(command.actor)).offers:
        for label, choice in offer.choices.items():
            if choice != command:
                continue
            if label and (len(offer.choices) > 1 or aimed_among_several):
                return f"{offer.title} ({shortened(label, 30)})"
            return offer.title
    return game.info.verbs[command.verb].title


def _name(state: State, seat: int | None) -> str:
    return shortened(state.fighters[seated(seat)].name, 20)
