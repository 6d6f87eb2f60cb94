"""Each game's own part of the window: a package with the modules `sheet_form`, `sheet_editor` and `panel`."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING

from ringside.engine.game import AnyGame
from ringside.ui.desk import Desk

if TYPE_CHECKING:
    from ringside.ui.table.panel import Panel
    from ringside.ui.widgets.forms import Form


def sheet_form(game: AnyGame) -> "Form":
    make: Callable[[], Form] = import_module(f"{__name__}.{game.key}.sheet_form").SheetForm
    return make()


def sheet_editor(game: AnyGame, desk: Desk) -> "Form":
    make: Callable[[Desk], Form] = import_module(f"{__name__}.{game.key}.sheet_editor").SheetEditor
    return make(desk)


def panel(game: AnyGame, desk: Desk) -> "Panel":
    make: Callable[[Desk], Panel] = import_module(f"{__name__}.{game.key}.panel").Panel
    return make(desk)
