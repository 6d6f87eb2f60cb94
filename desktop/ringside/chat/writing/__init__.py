"""A match as text, for a chat or a file. Nothing that a user typed can become markup or a mention."""
