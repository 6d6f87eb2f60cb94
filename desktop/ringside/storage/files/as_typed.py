"""JSON as people leave it after editing: curly quotes, keys in another case, a number where text belongs."""

import re
from typing import Any

import msgspec
from msgspec import inspect

from ringside.engine.model.text import fold, unknown

_STRINGS = re.compile(r'"(?:[^"\\]|\\.)*+(?:"|\Z)|[“„”]((?:[^“”"\\]|\\.)*+)[”“"]?', re.DOTALL)


def parsed(text: str) -> Any:
    return msgspec.json.decode(_STRINGS.sub(lambda found: found[0] if found[1] is None else f'"{found[1]}"', text))


def converted[T](value: Any, kind: type[T]) -> T:
    return msgspec.convert(tidied(value, inspect.type_info(kind)), kind, strict=False)


def tidied(value: Any, kind: inspect.Type) -> Any:
    """As it would be, had Ringside written it. What cannot be made so is left for the decoder to name."""
    match kind, value:
        case inspect.UnionType(), _ if value is not None:
            own = [each for each in kind.types if not isinstance(each, inspect.NoneType)]
            return tidied(value, own[0]) if len(own) == 1 else value
        case inspect.Metadata(), _:
            return tidied(value, kind.type)
        case inspect.StructType(), dict():
            fields = {field.encode_name: field.type for field in kind.fields}
            tidy = {}
            for key, inner in value.items():
                if fold(key) in fields:
                    tidy[fold(key)] = tidied(inner, fields[fold(key)])
                elif kind.forbid_unknown_fields and fold(key) != kind.tag_field:
                    raise unknown("field", key, fields)
            return tidy
        case inspect.DictType(), dict():
            return {key: tidied(inner, kind.value_type) for key, inner in value.items()}
        case inspect.ListType() | inspect.VarTupleType(), list():
            return [tidied(inner, kind.item_type) for inner in value]
        case inspect.LiteralType(), str():
            return fold(value)
        case inspect.StrType(), int() if not isinstance(value, bool):
            return str(value)
    return value
