"""A table's limits applied to its game: commands, menus, and what to tell the table of them."""

from collections.abc import Iterator

from msgspec.structs import replace

from ringside.engine.commands import dispatch
from ringside.engine.commands.common_verbs import verbs_of
from ringside.engine.consent.limits import Limits
from ringside.engine.game.game import AnyGame
from ringside.engine.model.command import Command, Order
from ringside.engine.model.display import Menu, Offer
from ringside.engine.model.state import State
from ringside.engine.model.tagged import Tagged
from ringside.errors import RingsideError


class LimitFilter:
    def __init__(self, game: AnyGame, state: State, limits: Limits) -> None:
        self._game, self._state, self.limits = game, state, limits

    def tagged(self, command: Command) -> Tagged | None:
        return verbs_of(self._game)[command.verb].tagged(self._state, command)

    def tagged_order(self, order: Order) -> Tagged | None:
        try:
            meant = dispatch.command_of(self._game, self._state, order)
            return self.tagged(dispatch.complete(self._game, self._state, meant))
        except RingsideError:
            return None

    def stops(self, command: Command) -> bool:
        return self.within_limits(command) is None

    def within_limits(self, command: Command) -> Command | None:
        """The command, or the same move under another of its names where a limit stops only the first."""
        if not self._stops_as_named(command):
            return command
        others = verbs_of(self._game)[command.verb].alternatives(self._state, command)
        return next((each for each in others if not self._stops_as_named(each)), None)

    def _stops_as_named(self, command: Command) -> bool:
        if not self.limits:
            return False
        move = self.tagged(command)
        return move is not None and self.limits.stops(move)

    def moves(self, seat: int) -> list[Command]:
        """What both the rules and the limits allow a fighter now."""
        return [move for move in self._game.rules.legal_moves(self._state, seat) if not self.stops(move)]

    def menu(self, seat: int) -> Menu:
        menu = self._game.presentation.menu(self._state, seat)
        if not self.limits:
            return menu
        groups = {title: left for title, offers in menu.groups.items() if (left := list(self._offers(offers)))}
        return replace(menu, groups=groups, closing=list(self._offers(menu.closing)))

    def repertoire(self) -> list[Command]:
        rules = self._game.rules
        return [command for fighter in self._state.present for command in rules.repertoire(self._state, fighter)]

    def every_move(self) -> list[Tagged]:
        return list(filter(None, map(self.tagged, self.repertoire())))

    def ruled_out(self) -> list[str]:
        """The names of the moves that the limits stop."""
        return list(dict.fromkeys(move.title for move in self.every_move() if self.limits.stops(move)))

    def dead_verbs(self) -> set[str]:
        """The commands that are ruled out in every form."""
        commands = self.repertoire() if self.limits else []
        return {each.verb for each in commands} - {each.verb for each in commands if not self.stops(each)}

    def _offers(self, offers: list[Offer]) -> Iterator[Offer]:
        for offer in offers:
            choices = {label: command for label, command in offer.choices.items() if not self._stops_as_named(command)}
            if choices:
                yield replace(offer, choices=choices)
            elif offer.fallback:
                yield offer.fallback
