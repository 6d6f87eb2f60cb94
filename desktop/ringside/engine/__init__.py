"""What all games share: commands, roll requests, events and history."""
