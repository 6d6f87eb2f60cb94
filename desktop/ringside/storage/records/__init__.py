"""Sessions, tournaments and what follows from saved results."""
