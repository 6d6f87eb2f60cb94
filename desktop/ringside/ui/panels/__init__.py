"""The parts of which a game builds its panel at the table."""
