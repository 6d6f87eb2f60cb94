"""Dice notation, fair rolling, exact distributions and tests of fairness."""
