"""Discreet mode: neutral words for sexual terms and for the names that people gave their moves.

Each game's wording lists its terms. They are swapped where text is drawn or written out, so rules, commands and
saved matches never change.
"""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import TypeVar

T = TypeVar("T")
_SHARED = {"sexual": "close", "sex": "clinch"}
_terms: dict[str, str] = {}
_pattern: re.Pattern[str] | None = None


def set_terms(terms: Mapping[str, str] | None) -> None:
    """Go discreet with these swaps, or with None speak plainly."""
    global _terms, _pattern
    _terms = {} if terms is None else {**_SHARED, **terms}
    longest_first = sorted(map(re.escape, _terms), key=len, reverse=True)
    _pattern = re.compile(rf"\b(?:{'|'.join(longest_first)})\b", re.IGNORECASE | re.ASCII) if _terms else None
    _swapped.cache_clear()


def is_discreet() -> bool:
    return _pattern is not None


def own(custom: T, neutral: T) -> T:
    """Something of a user's own making, where they gave one and it may be shown."""
    return custom if custom and _pattern is None else neutral


def veiled(text: str) -> str:
    return text if _pattern is None else _swapped(text)


@lru_cache(maxsize=2048)
def _swapped(text: str) -> str:
    assert _pattern
    return _pattern.sub(_neutral, text)


def _neutral(found: re.Match[str]) -> str:
    said, word = found[0], _terms[found[0].lower()]
    return word.upper() if said.isupper() else word[0].upper() + word[1:] if said[0].isupper() else word
