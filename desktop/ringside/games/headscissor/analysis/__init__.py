"""Odds and tactics for Headscissor."""
