"""Rassle N Roll needs only the plain action panel."""

from ringside.ui.table.menu_panel import MenuPanel

Panel = MenuPanel
