"""Each game's own part of the window: a package with any of the modules `sheet_form`, `sheet_editor` and `panel`.

For one that it lacks, a game gets the plain form or panel, which is built from what the game declares.
"""

from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from ringside.engine.game.game import AnyGame
from ringside.engine.model.fields import fields_of, written
from ringside.ui.context.context import Context
from ringside.ui.panels.menu_panel import MenuPanel
from ringside.ui.panels.panel import Panel
lazy from ringside.ui.widgets.fields.forms import Form, GridForm


def sheet_form(game: AnyGame) -> Form:
    module = own_module(game, "sheet_form")
    form: Form = module.SheetForm() if module else _plain_form(game)
    return form


def sheet_editor(game: AnyGame, context: Context) -> Form:
    module = own_module(game, "sheet_editor")
    form: Form = module.SheetEditor(context) if module else _plain_form(game)
    return form


def panel(game: AnyGame, context: Context) -> Panel:
    module = own_module(game, "panel")
    made: Panel = module.Panel(context) if module else MenuPanel(context)
    return made


def own_module(game: AnyGame, name: str) -> ModuleType | None:
    package = f"{__name__}.{game.info.key}"
    if find_spec(package) and find_spec(f"{package}.{name}"):
        return import_module(f"{package}.{name}")
    return None


def _plain_form(game: AnyGame) -> Form:
    return GridForm(fields_of(game.info.sheet_type), written(game.info.sheet_type()), across=3)
