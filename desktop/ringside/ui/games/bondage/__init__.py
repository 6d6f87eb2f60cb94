"""Bondage Battles in the window."""

from ringside.ui.games.bondage.planning import PlanningPanel as Panel
from ringside.ui.games.bondage.sheet_form import SheetForm

__all__ = ["Panel", "SheetForm"]
