"""Rassle N Roll, by the Rassle N Roll Federation."""
