"""Odds in the window: at the table, and on the Balance page."""
