"""Headscissor, a modification of the Headlock wrestling game."""
