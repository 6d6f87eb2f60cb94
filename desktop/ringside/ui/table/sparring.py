"""Making a sparring partner's moves, at a pace that can be followed."""

import os
from functools import partial
from random import Random

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QMenu, QWidget

from ringside.control.viewers import ROOM, seat_viewer
from ringside.engine.model.command import Command
from ringside.ui.context.context import Context
from ringside.ui.context.preferences import Setting
from ringside.ui.widgets.basics import add_action, submenu
lazy from ringside.analysis.sparring import Level, partner_move

PAUSE_MS = 700
LEVELS = {"easy": "Easy", "fair": "Fair", "strong": "Strong"}


class Sparring(QTimer):
    def __init__(self, context: Context, page: QWidget) -> None:
        super().__init__(page, singleShot=True, interval=PAUSE_MS)
        self._context, self._page = context, page
        self.timeout.connect(self._move_unasked)
        context.signals.changed.connect(self.stop)

    @property
    def due(self) -> bool:
        return bool(self._seats())

    def consider(self, may: bool) -> None:
        """After an undo they wait, or their move could never be undone."""
        if may and self.due and not self._context.controller.redo_title:
            self.start()
        else:
            self.stop()

    def move(self) -> None:
        """A move takes a fraction of a millisecond, so it is chosen here. Teammates pick together, from one seed."""
        controller, seed = self._context.controller, os.urandom(16)
        level, seats = Level(self._context.store.settings.sparring_level), self._seats()
        moves: dict[str | int, list[Command]] = {}
        for seat in seats:
            view = controller.view_for(seat_viewer(seat))
            side, limits = view.state.fighters[seat].side, view.limit_filter.limits
            if command := partner_move(view.game, view.state, seat, limits, Random(seed), level):
                moves.setdefault(side, []).append(command)
        if moves:
            controller.command(*next(iter(moves.values())))

    def add_levels(self, menu: QMenu) -> None:
        levels, chosen = submenu(menu, "Sparring level"), self._context.store.settings.sparring_level
        for level, title in LEVELS.items():
            choose = partial(self._context.preferences.choose, Setting.SPARRING_LEVEL, level)
            add_action(levels, title, choose, checked=level == chosen)

    def _seats(self) -> list[int]:
        view = self._context.controller.view_for(ROOM)
        if view.wait or view.state.paused:
            return []
        return [seat for seat in view.game.rules.to_act(view.state) if view.state.fighters[seat].sparring]

    def _move_unasked(self) -> None:
        if self._page.isVisible():
            self.move()
