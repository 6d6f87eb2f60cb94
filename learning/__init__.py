"""Learns the tactics that Ringside ships, by playing its real rules. See docs/learning.md."""
