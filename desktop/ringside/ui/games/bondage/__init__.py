"""Bondage Battles in the window."""
