"""What the engine needs from a game."""
