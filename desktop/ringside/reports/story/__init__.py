"""A match read as a story, and its design on paper."""
