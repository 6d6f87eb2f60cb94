"""Files that ship with Ringside, read through importlib.resources."""
