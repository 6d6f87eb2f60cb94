"""The middle of the table after the end."""
