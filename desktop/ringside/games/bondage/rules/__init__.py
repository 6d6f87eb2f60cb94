"""The rules of Bondage Battles."""
