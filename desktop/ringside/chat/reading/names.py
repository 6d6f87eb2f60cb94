"""The names that people go by in a chat, and who they stand for."""

import re
import zlib
from collections.abc import Container, Iterable, Mapping
from enum import Enum
from functools import lru_cache

from ringside.engine.model.text import MAX_NAME, fold

# Beside a name, and no part of it: an old Discord number, a server's tag, pronouns.
_TRIMMINGS = re.compile(r"(?:\s*(?:#\d{4}|\[\w{1,4}\],?|[(\[]\w{1,5}(?:/\w{1,6}){1,2}[)\]]))+$")
_JOINERS = re.compile(r"(?<=[^\W_])[_.](?=[^\W_])|[^\w.]")
_WORD_END = re.compile(r"(?<=\w)(?!\w)|(?<=[^\w\s])(?!\S)")
MOST_WORDS = 12  # in a name


class Role(Enum):
    """What a speaker is who is not a fighter. The values are stored."""

    BOT = "bot"
    GM = "gm"
    SPECTATOR = "spectator"


Who = int | Role  # a number is a fighter's seat


@lru_cache(maxsize=1024)
def name_key(name: str) -> str:
    """The same for Iron Rose, iron_rose and IronRose."""
    folded = fold(name)
    return _JOINERS.sub("", _TRIMMINGS.sub("", folded)) or folded


def checksum(name: str) -> str:
    """What is stored of a speaker, so that no file lists who was in the room."""
    return f"{zlib.crc32(name_key(name).encode()):08x}"


class Speakers:
    """Who each name is. One that fits two fighters, or none, is nobody until the GM says."""

    def __init__(self, told: Mapping[str, Who] | None = None, remembered: Mapping[str, Role] | None = None) -> None:
        self._told = dict(told or {})  # by checksum
        self._exact: dict[str, int] = {}
        self._alike: dict[str, set[int]] = {}
        self._remembered = remembered or {}  # from other matches, which gives way to a fighter of this one
        self._found: dict[str, Who | None] = {}

    def add_fighter(self, seat: int, name: str, handles: Iterable[str] = ()) -> None:
        self._found.clear()
        self._exact[fold(name)] = seat
        for each in (name, *handles):
            self._alike.setdefault(name_key(each), set()).add(seat)

    def who(self, name: str) -> Who | None:
        if name not in self._found:
            self._found[name] = self._look_up(name)
        return self._found[name]

    def _look_up(self, name: str) -> Who | None:
        mark = checksum(name)
        if mark in self._told:
            return self._told[mark]
        if fold(name) in self._exact:
            return self._exact[fold(name)]
        seats = self._alike.get(name_key(name))
        if seats is None:
            return self._remembered.get(mark)
        return next(iter(seats)) if len(seats) == 1 else None

    def seat(self, name: str) -> int | None:
        who = self.who(name)
        return who if isinstance(who, int) else None

    def leading_name(self, text: str, others: Container[str] = ()) -> str:
        """The longest name that a text begins with, of those known and of `others`, which are keys."""
        ends = [found.end() for found in _WORD_END.finditer(text[: MAX_NAME + 1])][:MOST_WORDS]
        for end in reversed(ends):
            name = text[:end]
            if self.who(name) is not None or name_key(name) in others:
                return _without_punctuation(name, self)
        return ""


def _without_punctuation(name: str, speakers: Speakers) -> str:
    bare = name.rstrip(",;:!?)*-—–")
    return bare if bare and speakers.who(bare) == speakers.who(name) else name
