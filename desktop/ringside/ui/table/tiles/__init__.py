"""Moves as tiles."""
