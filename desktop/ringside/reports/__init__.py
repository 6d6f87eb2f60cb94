"""Summaries of a match, for paper and PDF."""
