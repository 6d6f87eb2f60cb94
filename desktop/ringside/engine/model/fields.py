"""Typed values that people set: options, sheet keys and statuses.

A struct annotates its attributes with these, and commands, forms, files and summaries all work from that.
"""

import re
from collections.abc import Iterable
from typing import Any, Literal, Self, get_type_hints

from msgspec import Struct
from msgspec.structs import replace

from ringside.dice.notation import parse_pool
from ringside.engine.model.discretion import is_discreet, ours
from ringside.engine.model.text import clean_name, figure, fold, listed, unknown, whole_number
from ringside.errors import Malformed

MAX_TAGS = 100


class Field(Struct, frozen=True, kw_only=True):
    title: str
    help: str = ""
    origin: Literal["rulebook", "ruling", "house"] = "rulebook"

    def worded(self) -> Self:
        """As it is to be shown, in discreet words if that is the setting."""
        return replace(self, title=ours(self.title), help=ours(self.help))

    def read(self, text: str) -> Any:
        raise NotImplementedError

    def write(self, value: Any) -> str:
        """The text that `read` turns back into this value."""
        return str(value)

    def show(self, value: Any) -> str:
        return self.write(value)

    def problem(self, text: str) -> str:
        """Why `read` would refuse this, if it would."""
        try:
            self.read(text)
        except Malformed as error:
            return str(error)
        return ""

    def _wrong(self, text: str, wanted: str) -> Malformed:
        return Malformed(f"{ours(self.title)} must be {wanted}, not “{text[:40]}”.")


class Number(Field, frozen=True, kw_only=True):
    low: int
    high: int
    unset: str = ""  # the word for None, where no number is allowed too

    def read(self, text: str) -> int | None:
        if self.unset and fold(text) == self.unset:
            return None
        number = whole_number(text)
        if number is None or not self.low <= number <= self.high:
            raise self._wrong(text, f"a whole number from {figure(self.low)} to {figure(self.high)}")
        return number

    def write(self, value: int | None) -> str:
        return self.unset if value is None else str(value)


class Switch(Field, frozen=True, kw_only=True):
    def read(self, text: str) -> bool:
        if fold(text) not in ("on", "off", "yes", "no"):
            raise self._wrong(text, "on or off")
        return fold(text) in ("on", "yes")

    def write(self, value: bool) -> str:
        return "on" if value else "off"


class Choice(Field, frozen=True, kw_only=True):
    choices: dict[str, str]  # what is typed, and what is shown
    of_fighters: bool = False  # the choices are names, and so not ours to reword

    def worded(self) -> Self:
        choices = self.choices if self.of_fighters else _worded(self.choices)
        return replace(super().worded(), choices=choices)

    def read(self, text: str) -> str:
        for choice in self.choices:
            if fold(choice) == fold(text):
                return choice
        raise self._wrong(text, listed(self.choices, "or"))

    def show(self, value: str) -> str:
        return self.choices[value]


class Several(Field, frozen=True, kw_only=True):
    choices: dict[str, str]
    most: int = 99

    def worded(self) -> Self:
        return replace(super().worded(), choices=_worded(self.choices))

    def read(self, text: str) -> tuple[str, ...]:
        chosen = set(fold(text).replace(",", " ").split()) - {"none", "-"}
        if strays := sorted(chosen - set(self.choices)):
            raise self._wrong(strays[0], f"any of {listed(self.choices)}")
        if len(chosen) > self.most:
            raise self._wrong(text, f"at most {self.most} of {listed(self.choices)}")
        return tuple(choice for choice in self.choices if choice in chosen)

    def write(self, value: tuple[str, ...]) -> str:
        return ",".join(value) or "none"

    def show(self, value: tuple[str, ...]) -> str:
        return ", ".join(self.choices[choice] for choice in value) or "none"


class Dice(Field, frozen=True, kw_only=True):
    def read(self, text: str) -> str:
        try:
            return str(parse_pool(text))
        except Malformed as error:
            raise Malformed(f"{ours(self.title)}: {error}") from None


class Name(Field, frozen=True, kw_only=True):
    optional: bool = False

    def read(self, text: str) -> str:
        return "" if self.optional and not text.strip() else clean_name(text)


class Tags(Field, frozen=True, kw_only=True):
    """Words of the user's own, with commas between."""

    def read(self, text: str) -> tuple[str, ...]:
        tags = tuple(dict.fromkeys(fold(clean_name(tag)) for tag in text.split(",") if tag.strip()))
        if len(tags) > MAX_TAGS:
            raise Malformed(f"{self.title} can be at most {MAX_TAGS}, not {len(tags)}.")
        return tags

    def write(self, value: tuple[str, ...]) -> str:
        return ", ".join(value)


class Digest(Field, frozen=True, kw_only=True):
    """Names a stored picture by its content, and so can never be a path."""

    def read(self, text: str) -> str:
        if not re.fullmatch("([0-9a-f]{64})?", text):
            raise self._wrong(text, "the SHA-256 of a stored picture")
        return text


class Colour(Field, frozen=True, kw_only=True):
    def read(self, text: str) -> str:
        if not re.fullmatch("#[0-9a-f]{6}", fold(text)):
            raise self._wrong(text, "written like #ff9a76")
        return fold(text)


_FIELDS: dict[type[Struct], dict[str, Field]] = {}


def _worded(choices: dict[str, str]) -> dict[str, str]:
    return {key: ours(shown) for key, shown in choices.items()}


def fields_of(kind: type[Struct]) -> dict[str, Field]:
    if kind not in _FIELDS:
        hints = get_type_hints(kind, include_extras=True)
        _FIELDS[kind] = {
            key.rstrip("_"): note  # `def_` is typed as `def`
            for key in kind.__struct_fields__
            for note in getattr(hints[key], "__metadata__", ())
            if isinstance(note, Field)
        }
    if is_discreet():
        return {key: field.worded() for key, field in _FIELDS[kind].items()}
    return _FIELDS[kind]


def _attribute(struct: Struct, key: str) -> str:
    return key if key in struct.__struct_fields__ else f"{key}_"


def value_of(struct: Struct, key: str) -> Any:
    return getattr(struct, _attribute(struct, key))


def updated[T: Struct](struct: T, pairs: Iterable[tuple[str, str]], what: str) -> T:
    """A copy with typed `key=value` pairs read into it."""
    fields = fields_of(type(struct))
    values = {}
    for key, text in pairs:
        if key not in fields:
            raise unknown(what, key, fields)
        values[_attribute(struct, key)] = fields[key].read(text)
    return replace(struct, **values)


def written(struct: Struct, unlike: Struct | None = None) -> dict[str, str]:
    """The pairs that `updated` reads back: all of them, or those that differ from `unlike`."""
    return {
        key: field.write(value_of(struct, key))
        for key, field in fields_of(type(struct)).items()
        if unlike is None or value_of(struct, key) != value_of(unlike, key)
    }
