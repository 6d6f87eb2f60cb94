"""Sessions, tournaments, saved matches, replays and the league."""
