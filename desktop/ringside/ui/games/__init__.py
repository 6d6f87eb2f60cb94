"""Each game's own part of the window: a module here with a `SheetForm` and a `Panel`."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING

from ringside.engine.game import AnyGame
from ringside.ui.desk import Desk

if TYPE_CHECKING:
    from ringside.ui.table.panel import Panel
    from ringside.ui.widgets.forms import Form


def sheet_form(game: AnyGame) -> "Form":
    make: Callable[[], Form] = import_module(f"{__name__}.{game.key}").SheetForm
    return make()


def panel(game: AnyGame, desk: Desk) -> "Panel":
    make: Callable[[Desk], Panel] = import_module(f"{__name__}.{game.key}").Panel
    return make(desk)
