"""The shape of a command line: `Name: !verb @Target word key=value`."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from ringside.engine.model.text import fold
from ringside.errors import Malformed

MAX_LINE = 10_000

_QUOTED = r'"(?:[^"]|"")*+"|[“„][^“”]*+[“”]'
_HEAD = re.compile(rf'(?:({_QUOTED}|[^!:"“„]++)\s*+:\s*+)?!?\s*+([^\W\d_]++)(?:\s++|$)')
_TOKEN = re.compile(rf'(?:{_QUOTED}|\s*+[=,]\s*+|[^\s"“„])++')
_PAIR = re.compile(r"(\w+)\s*=\s*(.*)", re.DOTALL)
_BARE_ROLL = re.compile(r"[-+\d\s]*d\s*[\d%]", re.IGNORECASE)

Pairs = tuple[tuple[str, str], ...]


class Line(NamedTuple):
    verb: str
    actor: str | None = None
    target: str | None = None
    words: tuple[str, ...] = ()
    pairs: Pairs = ()


def is_blank(text: str) -> bool:
    return text.lstrip()[:1] in ("", "#")


def parse(text: str) -> Line:
    if len(text) > MAX_LINE:
        raise Malformed(f"A line can be at most {MAX_LINE:,} characters long.")
    text = text.strip()
    if _BARE_ROLL.match(text) and ":" not in text:
        text = f"!roll {text}"
    head = _HEAD.match(text)
    if not head:
        raise Malformed(f"“{text[:40]}” is not a command. Commands look like Ana: !punch @Bo.")
    verb, rest = fold(head[2]), text[head.end() :]
    actor = head[1] and _unquote(head[1].strip())
    if verb == "xcard":  # never refused, and never anyone's
        return Line(verb)
    if verb in ("note", "limit"):
        return Line(verb, actor, words=(" ".join(rest.split()),) if rest else ())
    if _TOKEN.sub("", rest).strip():
        raise Malformed("A quotation mark is not closed.")
    targets, words, pairs = [], [], []
    for token in _TOKEN.findall(rest):
        if token.startswith("@"):
            targets.append(_unquote(token[1:]))
        elif pair := _PAIR.fullmatch(token):
            pairs.append((fold(pair[1]), _unquote(pair[2])))
        else:
            words.append(_unquote(token))
    if len(targets) > 1:
        raise Malformed("A command takes one @name at most.")
    return Line(verb, actor, targets[0] if targets else None, tuple(words), tuple(pairs))


def spell(line: Line) -> str:
    """The text that `parse` reads back as this line."""
    parts = [f"{quote(line.actor)}:"] if line.actor else []
    parts.append(f"!{line.verb}")
    if line.target:
        parts.append(f"@{quote(line.target)}")
    parts += line.words if line.verb == "note" else map(quote, line.words)
    return " ".join(parts) + spell_pairs(line.pairs)


def spell_pairs(pairs: Iterable[tuple[str, str]]) -> str:
    return "".join(
        f" {key}={text if re.fullmatch('[#0-9a-z]+(,[0-9a-z]+)*', text) else quote(text)}" for key, text in pairs
    )


def quote(text: str) -> str:
    return text if re.fullmatch(r"[\w'/+%.-]+", text) else '"' + text.replace('"', '""') + '"'


def _unquote(text: str) -> str:
    return re.sub(_QUOTED, lambda found: found[0][1:-1].replace('""', '"'), text)
