"""Refereeing a chat in the window: the preview of a paste, its queue, and copying for the room."""
