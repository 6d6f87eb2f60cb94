"""Inviting the players' phones. Nothing here is loaded until the GM does."""
