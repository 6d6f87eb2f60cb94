"""Careers, titles and the league."""
