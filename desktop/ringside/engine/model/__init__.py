"""What a match is made of: states, events, fields, rolls and commands."""
