"""Playing what a chat says, and calling its fouls."""
