"""Each game's own part of the window: a package with the modules `sheet_form`, `sheet_editor` and `panel`."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING

from ringside.engine.game.game import AnyGame
from ringside.ui.context.context import Context

if TYPE_CHECKING:
    from ringside.ui.table.panels.panel import Panel
    from ringside.ui.widgets.fields.forms import Form


def sheet_form(game: AnyGame) -> "Form":
    make: Callable[[], Form] = import_module(f"{__name__}.{game.info.key}.sheet_form").SheetForm
    return make()


def sheet_editor(game: AnyGame, context: Context) -> "Form":
    make: Callable[[Context], Form] = import_module(f"{__name__}.{game.info.key}.sheet_editor").SheetEditor
    return make(context)


def panel(game: AnyGame, context: Context) -> "Panel":
    make: Callable[[Context], Panel] = import_module(f"{__name__}.{game.info.key}.panel").Panel
    return make(context)
