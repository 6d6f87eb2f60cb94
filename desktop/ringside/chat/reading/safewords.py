"""Hearing that someone wants to stop. A needless pause costs nothing, so doubt counts as a call."""

import re
from collections.abc import Sequence
from enum import Enum, auto

from ringside.engine.model.text import fold

_CARD = r"x[- ]?card(?:s|ed|ing)?|safe[- ]?word(?:s|ed|ing)?"
_COMMAND = re.compile(r"(?<![\w!])(?:[!/](?:x[- ]?card|safe[- ]?word)|!(?:red|x)(?![\w-]))", re.IGNORECASE)
_ALONE = re.compile(rf"\W*(?:{_CARD}|red|x)(?:\W+(?:please|pls|stop|sorry))*\W*|\W*[❌✖🛑]\W*", re.IGNORECASE)
_USED = re.compile(rf"\b(?:us(?:e|es|ed|ing)|call(?:s|ed|ing)?|play(?:s|ed|ing)?) (?:\w+ )?(?:{_CARD})\b", re.I)
_MENTION = re.compile(rf"\b(?:{_CARD})\b(?! (?:is|are|will be)\b)", re.IGNORECASE)
_RED = re.compile(r"^\W*(?i:red)(?:[.!]|, (?:please|stop))|\( ?(?i:red)\W*\)|\bRED\b(?! [A-Z])")
_ANY = re.compile("x|safe|red|yellow|[❌✖🛑]")
_YELLOW = re.compile(r"\W*yellow\W*", re.IGNORECASE)


class Call(Enum):
    X_CARD = auto()  # beyond doubt
    SAFEWORD = auto()  # the whole message, or a client's own notice
    MENTION = auto()  # among other words
    SLOW = auto()


def call_in(text: str, safewords: Sequence[str], system: bool = False) -> Call | None:
    folded = fold(text)
    own = [fold(word) for word in safewords if fold(word) in folded]
    if not own and not _ANY.search(folded):  # as for nearly every line
        return None
    if _COMMAND.search(text):
        return Call.X_CARD
    if (len(text) < 80 and _ALONE.fullmatch(text)) or any(folded.strip(" ()[].!,*") == word for word in own):
        return Call.SAFEWORD
    if _USED.search(text) and (system or text.startswith("(")):
        return Call.SAFEWORD
    if _MENTION.search(text) or _RED.search(text):
        return Call.MENTION
    if any(re.search(rf"(?<!\w){re.escape(word)}(?!\w)", folded) for word in own):
        return Call.MENTION
    return Call.SLOW if len(text) < 80 and _YELLOW.fullmatch(text) else None
