"""Fighters and their players."""
