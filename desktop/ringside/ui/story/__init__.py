"""The Story page, and the writing box at the table."""
