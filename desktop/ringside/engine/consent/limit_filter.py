"""A table's limits applied to its game: commands, menus, and what to tell the table of them."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from ringside.engine.commands import dispatch
from ringside.engine.commands.common_verbs import verbs_of
from ringside.engine.consent.limits import Tagged
from ringside.engine.game.game import AnyGame
from ringside.engine.model.command import Command
from ringside.engine.model.display import Menu, Offer
from ringside.engine.model.state import State
from ringside.engine.model.syntax import parse
from ringside.errors import Illegal, RingsideError


class LimitFilter:
    def __init__(self, game: AnyGame, state: State, limits: Sequence[str]) -> None:
        self._game, self._state, self._limits = game, state, limits

    def tagged(self, command: Command) -> Tagged | None:
        return verbs_of(self._game)[command.verb].tagged(self._state, command)

    def tagged_line(self, line: str) -> Tagged | None:
        try:
            typed = dispatch.look_up(self._game, self._state, parse(line))
            return self.tagged(dispatch.complete(self._game, self._state, typed))
        except RingsideError:
            return None

    def stops(self, command: Command) -> bool:
        return bool(self._limits) and (move := self.tagged(command)) is not None and move.breaks(self._limits)

    def check(self, move: Tagged | None) -> None:
        if move and move.breaks(self._limits):
            raise Illegal(f"{move.title} is ruled out by the table's limits.")

    def menu(self, seat: int) -> Menu:
        menu = self._game.presentation.menu(self._state, seat)
        if not self._limits:
            return menu
        groups = {title: left for title, offers in menu.groups.items() if (left := list(self._offers(offers)))}
        return replace(menu, groups=groups, closing=list(self._offers(menu.closing)))

    def repertoire(self) -> list[Command]:
        return [
            command for fighter in self._state.present for command in self._game.rules.repertoire(self._state, fighter)
        ]

    def ruled_out(self) -> list[str]:
        """The names of the moves that the limits stop."""
        moves = filter(None, map(self.tagged, self.repertoire()))
        return list(dict.fromkeys(move.title for move in moves if move.breaks(self._limits)))

    def dead_verbs(self) -> set[str]:
        """The commands that are ruled out in every form."""
        commands = self.repertoire() if self._limits else []
        return {each.verb for each in commands} - {each.verb for each in commands if not self.stops(each)}

    def retraction(self) -> Command | None:
        return self._game.rules.retraction(self._state, self.stops) if self._limits else None

    def _offers(self, offers: list[Offer]) -> Iterator[Offer]:
        for offer in offers:
            if choices := {label: command for label, command in offer.choices.items() if not self.stops(command)}:
                yield replace(offer, choices=choices)
