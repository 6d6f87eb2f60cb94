"""Rassle N Roll in the window."""
