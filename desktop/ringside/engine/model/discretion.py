"""Discreet mode: neutral words for sexual terms, and none of the names that people gave their moves.

The choice is made where a sentence is worded. `ours` is given Ringside's own text before any name is put into it, so
what a user wrote is never rewritten: it is shown as it is, or, through `own`, left out.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache

_neutral_words = {"sexual": "close", "sex": "clinch"}
_usually_discreet = False
_discreet_here: ContextVar[bool | None] = ContextVar("discreet", default=None)


def learn_terms(terms: Mapping[str, str]) -> None:
    """Each game adds its own as it is loaded."""
    _neutral_words.update(terms)
    _terms.cache_clear()
    _in_neutral_words.cache_clear()


def set_usual_wording(discreet: bool) -> None:
    global _usually_discreet
    _usually_discreet = discreet


@contextmanager
def speaking(discreet: bool) -> Iterator[None]:
    """Word things one way for a while, whatever the setting: plainly for a saved file, or discreetly for a phone."""
    token = _discreet_here.set(discreet)
    try:
        yield
    finally:
        _discreet_here.reset(token)


def is_discreet() -> bool:
    here = _discreet_here.get()
    return _usually_discreet if here is None else here


def own[T](custom: T, neutral: T) -> T:
    """Something of a user's own making, where they gave one and it may be shown."""
    return custom if custom and not is_discreet() else neutral


def ours(text: str) -> str:
    """Text that Ringside wrote, with no user's words in it. A `{field}` is left for them."""
    return _in_neutral_words(text) if is_discreet() else text


@lru_cache(maxsize=1)
def _terms() -> re.Pattern[str]:
    longest_first = sorted(map(re.escape, _neutral_words), key=len, reverse=True)
    return re.compile(rf"(?<!\{{)\b(?:{'|'.join(longest_first)})\b", re.IGNORECASE | re.ASCII)


@lru_cache(maxsize=2048)
def _in_neutral_words(text: str) -> str:
    return _terms().sub(_neutral, text)


def _neutral(found: re.Match[str]) -> str:
    said, word = found[0], _neutral_words[found[0].lower()]
    if said.isupper():
        return word.upper()
    if said[0].isupper():
        return word[0].upper() + word[1:]
    return word
