"""Ringside: a table companion for dice-combat roleplay games."""

__version__ = "0.2.0"
