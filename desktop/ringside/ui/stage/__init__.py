"""The fighters' cards and the tray, following a match."""
