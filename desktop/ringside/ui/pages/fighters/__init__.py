"""The Fighters page: the roster, beside an editor."""
