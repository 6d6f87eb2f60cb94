"""A menu of the ways in which a match played elsewhere may have ended."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QMenu

from ringside.engine.game.game import AnyGame, methods_of
from ringside.engine.match.match import Match
from ringside.engine.model.command import Command
from ringside.engine.presentation.log import team_name
from ringside.ui.widgets.basics import add_action, submenu


def fill_results(menu: QMenu, game: AnyGame, teams: Sequence[str], enter: Callable[[int | None, str], object]) -> None:
    """`enter` gets the winning team's place, or None for a draw, and the method."""
    for place, team in enumerate(teams):
        ways = submenu(menu, f"Won by {team}")
        for method, title in methods_of(game).items():
            add_action(ways, title[0].upper() + title[1:], partial(enter, place, method))
    add_action(menu, "A draw", partial(enter, None, ""))


def team_names(match: Match) -> list[str]:
    return [team_name(team) for team in match.state.teams()]


def result_command(match: Match, team: int | None, method: str) -> Command:
    if team is None:
        return Command("result")
    return Command("result", target=match.state.teams()[team][0].seat, words=(method,))
