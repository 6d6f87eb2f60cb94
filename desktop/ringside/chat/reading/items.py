"""Each line of a chat as what it holds: prose, commands, rolls and calls to stop."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto

from msgspec import Struct

from ringside.chat.reading import rolls
from ringside.chat.reading.commands import Found, Vocabulary, find_commands
from ringside.chat.reading.markup import words_mark
from ringside.chat.reading.messages import Said
from ringside.chat.reading.names import Role, Speakers, Who
from ringside.chat.reading.safewords import Call, call_in
from ringside.engine.model.syntax import Line

Key = tuple[int, int]  # a line's place among those pasted, and the item's place in the line
_OUT_OF_CHARACTER = re.compile(r"\(\(.*|\([^()]*\)\W*|(?:ooc\b|//).*", re.IGNORECASE)
_ASIDE = re.compile(r" ?(?:\(\([^()]*\)\)|\(ooc\b[^()]*\)|\[ooc\b[^\[\]]*\])", re.IGNORECASE)
_READING = re.compile(r"\b([^\W\d]{2,20}):? ?([-−]?\d{1,5}) ?/ ?(\d{1,5})\b")


class Kind(Enum):
    PROSE = auto()
    ASIDE = auto()  # out of character, or the client's own notice
    OURS = auto()  # what Ringside wrote for the chat, pasted back
    COMMAND = auto()
    REQUEST = auto()  # asks a bot for dice
    ROLL = auto()
    READING = auto()  # says where a gauge stands
    CALL = auto()  # to stop, or to slow down


class Item(Struct):
    key: Key
    said: Said
    who: Who | None
    kind: Kind
    text: str
    found: Found | None = None
    result: rolls.Result | None = None
    call: Call | None = None
    sets_the_stage: bool = False  # a `!set` that names the line-up, before any speaker is known

    @property
    def seat(self) -> int | None:
        return self.who if isinstance(self.who, int) else None

    @property
    def line(self) -> Line:
        assert self.found
        return self.found.line


class ItemReader:
    def __init__(self, vocabulary: Vocabulary, speakers: Speakers, safewords: Sequence[str], posted: str) -> None:
        self._vocabulary, self._speakers, self._safewords = vocabulary, speakers, safewords
        self._posted = set(posted.split())
        self._heard: set[str] = set()

    def read(self, lines: Sequence[Said], first: int) -> list[Item]:
        self._heard = {words_mark(each.text) for each in lines[:first]}
        items: list[Item] = []
        for place in range(first, len(lines)):
            said = lines[place]
            who = self._speakers.who(said.speaker) if said.speaker else None
            if who is None and said.bot:
                who = Role.BOT
            for nth, item in enumerate(self._items(said, who)):
                item.key = place, nth
                if items and _goes_on(items[-1], item):
                    items[-1].text += "\n" + item.text
                else:
                    items.append(item)
        return items

    def retyped(self, item: Item, text: str) -> Item:
        """The item as the GM has retyped it."""
        typed = f"!{text}" if item.kind is Kind.COMMAND and "!" not in text else text
        for found in find_commands(typed, self._vocabulary, self._speakers):
            if found.known or item.kind is not Kind.PROSE:
                kind = Kind.REQUEST if _asks_for_dice(found.line) else Kind.COMMAND
                return Item(item.key, item.said, item.who, kind, typed, found)
        return Item(item.key, item.said, item.who, Kind.PROSE, text)

    def _items(self, said: Said, who: Who | None) -> Iterator[Item]:
        text, mark = said.text, words_mark(said.text)
        is_quotation = text.startswith(">") and (mark in self._heard or "!" not in text)  # perhaps of a spectator
        self._heard.add(mark)
        if is_quotation:
            yield Item((0, 0), said, who, Kind.ASIDE, text)
        elif mark in self._posted:
            yield Item((0, 0), said, who, Kind.OURS, text)
        elif call := call_in(text, self._safewords, said.system):
            yield Item((0, 0), said, who, Kind.CALL, text, call=call)
            if call is Call.MENTION:
                yield from (each for each in self._commands(said, who) if each.kind is not Kind.PROSE)
        elif result := self._result(said, who):
            yield Item((0, 0), said, who, Kind.ROLL, text, result=result)
            yield from self._readings(said, who, own=False)
        elif said.system and "!" not in text:
            yield Item((0, 0), said, who, Kind.ASIDE, text)
        else:
            yield from self._commands(said, who)

    def _result(self, said: Said, who: Who | None) -> rolls.Result | None:
        if "!" in said.text and any(find_commands(said.text, self._vocabulary, self._speakers)):
            return None
        result = rolls.roll_line(said.text) or rolls.reply(said.text)
        if result is None and who is Role.BOT:
            return rolls.bots_roll(said.text)
        return result

    def _commands(self, said: Said, who: Who | None) -> Iterator[Item]:
        text, at = said.text, 0
        for found in find_commands(text, self._vocabulary, self._speakers):
            yield from _prose(said, who, text[at : found.start], is_whole=False)
            kind = Kind.REQUEST if _asks_for_dice(found.line) else Kind.COMMAND
            yield Item((0, 0), said, who, kind, text[found.start : found.end], found)
            at = found.end
        yield from _prose(said, who, text[at:], is_whole=at == 0)
        if at == 0:
            yield from self._readings(said, who, own=True)

    def _readings(self, said: Said, who: Who | None, own: bool) -> Iterator[Item]:
        """Such as “Bo HP 92/100”. With no name before it, a gauge is its speaker's own."""
        if "/" not in said.text:
            return
        name, at = said.speaker if own and isinstance(who, int) else "", 0
        for reading in _READING.finditer(said.text):
            if reading[1].lower() not in self._vocabulary.gauges:
                continue
            before = re.findall(r"\w+", re.sub(r"['’]s\b", "", said.text[at : reading.start()]))
            names = (" ".join(before[-length:]) for length in (4, 3, 2, 1))
            named = next((each for each in names if self._speakers.seat(each) is not None), "")
            if named or (before and not said.text[: reading.start()].endswith(("(", "[", ". "))):
                name = named
            at = reading.end()
            if name:
                line = Line("set", target=name, words=(reading[1].lower(), f"{reading[2]}/{reading[3]}"))
                yield Item((0, 0), said, who, Kind.READING, reading[0], Found(line, *reading.span()))


def _asks_for_dice(line: Line) -> bool:
    return line.verb in ("dice", "roll", "coin") and not line.pairs


def _prose(said: Said, who: Who | None, text: str, is_whole: bool) -> Iterator[Item]:
    text = text.strip() if is_whole else text.lstrip(" .,;:!?)—–-").rstrip(" (>")
    if not is_whole and len(text.split()) < 2:  # such as the “then” between two commands
        return
    prose = _ASIDE.sub("", text).strip()
    if text and (not prose or _OUT_OF_CHARACTER.fullmatch(prose)):
        yield Item((0, 0), said, who, Kind.ASIDE, text)
    else:
        yield Item((0, 0), said, who, Kind.PROSE, prose)


def _goes_on(last: Item, item: Item) -> bool:
    same_message = (last.said.message, last.said.speaker) == (item.said.message, item.said.speaker)
    return same_message and last.kind is item.kind is Kind.PROSE and len(last.text) < 10_000
