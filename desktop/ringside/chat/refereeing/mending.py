"""An item as the GM has mended it in the preview."""

import re

from msgspec.structs import replace

from ringside.chat.reading.items import Item, ItemReader, Kind
from ringside.chat.reading.rolls import Result, Thrown
from ringside.chat.refereeing.rulings import Mend

_FACES = re.compile(r"\d{1,4}(?: ?[,+] ?\d{1,4})*")


def mended(item: Item, mend: Mend | None, reader: ItemReader) -> Item:
    if mend is None or item.kind is Kind.CALL:
        return item
    if mend.who is not None:
        result = item.result._replace(roller="") if item.result else None
        item = replace(item, who=mend.who, result=result)
    if mend.text is not None:
        item = reader.retyped(item, mend.text)
    if mend.rolls is None:
        return item
    if item.kind is Kind.COMMAND and item.found:
        pairs = tuple((label.lower(), value) for label, value in re.findall(r"(\w+)=(\S+)", mend.rolls))
        return replace(item, found=item.found._replace(line=item.line._replace(pairs=pairs)))
    result = _typed_result(mend.rolls, item.result.roller if item.result else "")
    return replace(item, kind=Kind.ROLL, result=result) if result else item


def rolls_text(item: Item) -> str:
    """An item's rolls, as the GM would type them."""
    if item.kind is Kind.COMMAND:
        return " ".join(f"{label}={value}" for label, value in item.line.pairs)
    if item.result is None:
        return ""
    if item.result.thrown:
        return " ".join(thrown.text for thrown in item.result.thrown)
    return "hit" if item.result.landed else "miss"


def _typed_result(text: str, roller: str) -> Result | None:
    words = text.lower().split()
    if "miss" in words:
        return Result(landed=False)
    thrown = []
    for found in _FACES.findall(text):
        faces = tuple(int(face) for face in re.findall(r"\d+", found))
        thrown.append(Thrown(faces if len(faces) > 1 else (), sum(faces)))
    if thrown:
        return Result(tuple(thrown), True, roller)
    return Result(landed=True) if "hit" in words else None
