"""A chat's text without its BBCode and Markdown."""

import re
import zlib

_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ud800-\udfff]")
_PICTURES = re.compile(
    r"\[eicon\][^\[]{0,60}\[/eicon\]|<a?:\w{1,32}:\d{1,20}>|(?<![\w:]):[a-z]\w{1,31}:(?![\w:])", re.I
)
_TAGS = re.compile(
    r"\[/?(?:[bius]|su[bp]|big|small|colou?r|user|e?icon|url|noparse|spoiler|session|center|left|right|quote)"
    r"(?:=[^\[\]]{0,500})?\]",
    re.IGNORECASE,
)
_NOT_WORDS = re.compile(r"[\W_]+")
_ESCAPE = re.compile(r"\\([^\w\s]|_)")
_BLOCK_MARK = re.compile(r"^(?:-#|#{1,3}) ")
_ALWAYS_MARKS = re.compile(r"`+|\|\||~~|(?<!\*)\*++(?=\S)|(?<=[^\s*])\*++")
# Underscores are also parts of handles, so only a pair of them is markup.
_UNDERSCORES = re.compile(r"(?<![\w@])(_{1,3})(?=[^\s_])(.{1,500}?)(?<=[^\s_])\1(?!\w)")


def visible(text: str) -> str:
    """Without control characters and marks of direction, and with one kind of space."""
    return " ".join(_INVISIBLE.sub("", text).split())


def without_tags(text: str) -> str:
    return " ".join(_TAGS.sub("", _PICTURES.sub(" ", text)).split())


def without_markup(text: str) -> str:
    text = _ESCAPE.sub(r"\1", _BLOCK_MARK.sub("", without_tags(text)))
    return " ".join(_UNDERSCORES.sub(r"\2", _ALWAYS_MARKS.sub("", text)).split())


def words_mark(text: str) -> str:
    """A checksum that is the same however a client shows a line's markup and punctuation."""
    return f"{zlib.crc32((_NOT_WORDS.sub('', text) or text).casefold().encode()) % 2**24:06x}"
