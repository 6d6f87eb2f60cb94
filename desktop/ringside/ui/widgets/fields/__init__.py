"""Editors for options, sheet keys and limits."""
