"""The player screen."""
