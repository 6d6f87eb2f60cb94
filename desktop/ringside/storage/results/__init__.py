"""All that follows from the saved matches: standings, ratings, brackets, reigns and careers."""
