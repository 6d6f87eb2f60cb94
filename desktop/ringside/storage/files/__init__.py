"""The one door to the disk, with backups and migrations."""
