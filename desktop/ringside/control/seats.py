"""What a player may do from their own seat, and what anyone at the table may rule out."""

from collections.abc import Callable

from ringside.control.controller import MatchController
from ringside.control.referee import Referee
from ringside.control.view import View
from ringside.control.viewers import ROOM, seat_viewer
from ringside.engine.model.command import Command
from ringside.engine.model.rolls import Request, RulingRequest
from ringside.engine.model.state import seated
from ringside.engine.model.tagged import Tagged
from ringside.errors import RingsideError


def open_moves(view: View) -> list[Command]:
    """The moves of the view's seat. None is open in a pause, which only the GM may end, or while a roll is due."""
    if view.state.paused or view.wait:
        return []
    return view.limit_filter.moves(seated(view.viewer.seat))


def due_rolls(view: View) -> list[Request]:
    """The table dice and cards that the view's seat owes. A ruling is the GM's, whomever it is about."""
    if view.state.paused or not view.wait:
        return []
    seat = seated(view.viewer.seat)
    return [each for each in view.wait.due if each.seat == seat and not isinstance(each, RulingRequest)]


def play(controller: MatchController, seat: int, move: Command) -> bool:
    if move not in open_moves(controller.view_for(seat_viewer(seat))):
        return False
    return _quietly(controller, lambda referee: referee.take(move))


def answer(controller: MatchController, seat: int, request: Request, text: str | None) -> bool:
    """None has the app roll. A roll that is not possible raises `Malformed`, and the room is not told."""
    if request not in due_rolls(controller.view_for(seat_viewer(seat))):
        return False
    if text is not None:
        request.read(text, "table")
    return _quietly(controller, lambda referee: referee.answer([(request, text)]))


def moves_to_rule_out(controller: MatchController) -> tuple[list[Tagged], list[tuple[int, Tagged]]]:
    """The recent moves, and every move with its fighter's seat. All get the same, so a choice points to nobody."""
    room = controller.view_for(ROOM)
    if not room.state.paused:
        return [], []
    limit_filter = room.limit_filter
    recent = [move for move in controller.recent_moves() if not limit_filter.limits.stops(move)]
    every = []
    for command in limit_filter.repertoire():
        move = limit_filter.tagged(command)
        if move and not limit_filter.stops(command):
            every.append((seated(command.target if command.actor is None else command.actor), move))
    return recent, every


def rule_out(controller: MatchController, move: Tagged) -> None:
    controller.set_limits(controller.view.limits.ruling_out(move))


def _quietly(controller: MatchController, action: Callable[[Referee], object]) -> bool:
    """A refusal's reason is told to nobody: it could name a secret pick to the room, or a limit to the seat."""
    taken = False

    def attempt(referee: Referee) -> None:
        nonlocal taken
        try:
            action(referee)
        except RingsideError:
            return
        taken = True

    controller.run(attempt)
    return taken
