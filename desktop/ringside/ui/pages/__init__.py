"""The window's pages, other than the table."""
