"""Bondage Battles, 2v2 edition, by Sylvia."""
