"""What the GM's table types and chooses, turned into commands."""
