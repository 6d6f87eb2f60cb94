"""Sessions, tournaments and titles, as they are stored."""
