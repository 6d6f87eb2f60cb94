"""Odds and tactics for Rassle N Roll."""
