"""A match and its history."""
