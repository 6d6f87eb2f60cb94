"""Reading what people type: names, numbers and near misses."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import count
lazy from difflib import get_close_matches

from ringside.errors import Malformed

MAX_NAME = 80


def fold(text: str) -> str:
    """The form in which two spellings of a word compare equal."""
    if text.isascii():
        return " ".join(text.lower().split())
    return " ".join(unicodedata.normalize("NFKC", text).casefold().replace("’", "'").split())


def clean_name(text: str) -> str:
    name = unicodedata.normalize("NFC", " ".join(text.split()))
    if not name:
        raise Malformed("A name cannot be empty.")
    if len(name) > MAX_NAME:
        raise Malformed(f"A name can be at most {MAX_NAME} characters long; this one has {len(name)}.")
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise Malformed("A name cannot hold control characters.")
    return name


def whole_number(text: str) -> int | None:
    plain = text.strip().replace("−", "-")
    return int(plain) if re.fullmatch(r"[+-]?[0-9]{1,9}", plain) else None


def listed(items: Iterable[str], joiner: str = "and") -> str:
    *most, last = list(items) or [""]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def initials(name: str) -> str:
    letters = (next(filter(str.isalnum, word), "") for word in name.split())
    return "".join(letters)[:2].upper() or name[:1]


def shortened(text: str, most: int = 28) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def share(part: int, whole: int) -> str:
    return f"{part} of {whole} ({part / whole:.0%})" if whole else "–"


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def figure(number: int) -> str:
    return str(number).replace("-", "−")


def nearest(word: str, known: Iterable[str], likeness: float = 0.6) -> str | None:
    """What the start of a word, or a misspelt one, may mean."""
    spellings, word = {fold(each): each for each in known}, fold(word)
    near = [each for each in spellings if word and each.startswith(word)]
    near = near or [each for each in spellings if word and f" {word}" in each]
    near = near or get_close_matches(word, spellings, 1, likeness)
    return spellings[near[0]] if near else None


def unknown(what: str, word: str, known: Iterable[str]) -> Malformed:
    """The error for a word that is not among those known, with the nearest that is."""
    known = list(dict.fromkeys(known))
    if near := nearest(word, known):
        advice = f" Did you mean “{near}”?"
    else:
        advice = f" Use {listed(known, 'or')}." if 0 < len(known) <= 12 else ""
    return Malformed(f"There is no {what} “{word[:MAX_NAME]}”.{advice}")


def percent(chance: float) -> str:
    """Never 0% or 100% for what is only nearly so."""
    if 1e-9 < chance < 0.01 or 0.99 < chance < 1 - 1e-9:
        return "<1%" if chance < 0.5 else ">99%"
    return f"{chance:.0%}"


def round_steps() -> Iterator[int]:
    """For the figures on an axis: 1, 2, 5, 10, 20 and so on."""
    return (first * 10**power for power in count() for first in (1, 2, 5))
