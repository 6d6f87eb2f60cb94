"""Fighters, matches and settings on disk."""
