"""Settings, and backups."""
