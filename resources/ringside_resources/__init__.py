"""Files that ship with Ringside, read through importlib.resources."""

from pathlib import Path

FOLDER = Path(__file__).parent
