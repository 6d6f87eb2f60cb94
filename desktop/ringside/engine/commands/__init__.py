"""From a command to a step, and the verbs that all games share."""
