"""Dice notation and fair rolling."""
