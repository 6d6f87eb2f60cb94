"""Limits, and what is taken out of a match before others see it."""
