"""Headscissor in the window."""

from ringside.ui.games.headscissor.panel import TurnPanel as Panel
from ringside.ui.games.headscissor.sheet_form import SheetForm

__all__ = ["Panel", "SheetForm"]
