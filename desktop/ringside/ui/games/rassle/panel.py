"""Rassle N Roll needs only the plain action panel."""

from ringside.ui.table.panels.menu_panel import MenuPanel

Panel = MenuPanel
