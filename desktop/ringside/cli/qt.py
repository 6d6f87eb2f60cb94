"""Loading Qt, for the commands that need it."""

import builtins
from importlib import import_module

from ringside.system_libraries import require


def load_qt(display: bool) -> None:
    require(display)
    plain_import = builtins.__import__
    import_module("PySide6.QtCore")
    # For its optional snake_case names, PySide has each later import read its module's source: a tenth of a launch.
    builtins.__import__ = plain_import
