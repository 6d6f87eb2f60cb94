"""Headscissor in the window."""
