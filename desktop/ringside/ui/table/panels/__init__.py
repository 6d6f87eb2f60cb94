"""What fills the middle of the table."""
