"""The fields in which a sheet holds its owner's words for a move."""

import unicodedata

from ringside.engine.model.fields import Name
from ringside.engine.model.text import clean_name
from ringside.errors import Malformed

MOST_NAMES = 6
MAX_DESCRIPTION = 240


class Names(Name, frozen=True, kw_only=True):
    """Several names for one move, with | between them."""

    optional: bool = True

    def read(self, text: str) -> str:
        names = list(dict.fromkeys(map(clean_name, split_names(text))))
        if len(names) > MOST_NAMES:
            raise Malformed(f"A move can have at most {MOST_NAMES} names, not {len(names)}.")
        return " | ".join(names)


def split_names(text: str) -> list[str]:
    return [name for part in text.split("|") if (name := part.strip())]


class Description(Name, frozen=True, kw_only=True):
    optional: bool = True

    def read(self, text: str) -> str:
        words = unicodedata.normalize("NFC", " ".join(text.split()))
        if len(words) > MAX_DESCRIPTION:
            raise Malformed(f"A description can be at most {MAX_DESCRIPTION} characters long; this has {len(words)}.")
        if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in words):
            raise Malformed("A description cannot hold control characters.")
        return words
