"""Odds and tactics for Bondage Battles."""
