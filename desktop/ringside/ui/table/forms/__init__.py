"""The forms that take the action panel's place."""
