"""Players that were learnt by self-play, and run here in plain Python."""
