"""A pasted log, split into messages. Where it does not say who spoke, nobody did."""

import re
from enum import Enum, auto
from typing import NamedTuple

from ringside.chat.reading import headers
from ringside.chat.reading.markup import visible, without_markup, without_tags, words_mark
from ringside.chat.reading.names import Speakers, name_key
from ringside.chat.reading.rolls import roller_of
from ringside.engine.model.syntax import MAX_LINE
from ringside.errors import Malformed

MAX_CHARACTERS = 20_000_000
MAX_LINES = 200_000

_BREAKS = re.compile(r"\r\n?|[\n\u2028\u2029]")
_BROKEN_STAMP = re.compile(r"\[|\].*|:")  # Discord copies a compact message in pieces, a line each
_EDITED = re.compile(r" ?\((?:edited|bearbeitet|modifié|editado|modificato|изменено|編集済)\)$")
_EXPORT_RULE = re.compile(r"={20,}")
_EXPORT_SECTION = re.compile(r"\{(?:Attachments|Embed|Reactions|Stickers)\}")
_MEMBER_NUMBER = re.compile(r"\d{1,7}")  # Bondage Club puts it, and the time, beside each message
_EMOTE = re.compile(r"\* ?(?=[^\s*!])")
_ODD_NAME = re.compile(r"(?!!\w)((?:[^ :]+ ){0,2}[^ :]+): ")  # with punctuation in it
_CAPITALISED = re.compile(r"(?: ?[^\W\d_a-z][\w-]*){1,4}")
_COMMAND = re.compile(r"(?<![\w!])![^\W\d_]")
_DIVIDER = re.compile(r"[^\W\d]+ \d{1,2}, \d{4}|\d{1,2}\.? [^\W\d]+\.? \d{4}|NEW|Image")


class Said(NamedTuple):
    """One line of a message."""

    number: int  # in the paste, from 1
    message: int  # the number of the message's first line
    speaker: str  # empty where the log does not say, or leaves it in doubt
    clock: str
    text: str  # without markup
    bot: bool = False  # by the badge that the client gives it
    system: bool = False  # the client's words, such as a roll, and not the speaker's own


class _Layout(Enum):
    PLAIN = auto()  # Name: text
    STAMPED = auto()  # [20:15] Name: text
    HEADED = auto()  # Name — 20:15, on a line above the text
    EXPORTED = auto()  # [20:15] Name, likewise


def split_messages(text: str, speakers: Speakers, posted: str = "") -> list[Said]:
    """`posted` has the marks of our own lines, which are never taken for a header or a roll."""
    if len(text) > MAX_CHARACTERS:
        raise Malformed(f"A chat can be at most {MAX_CHARACTERS:,} characters long. Paste it in parts.")
    raw = _BREAKS.split(text)
    if len(raw) > MAX_LINES:
        raise Malformed(f"A chat can have at most {MAX_LINES:,} lines. Paste it in parts.")
    lines = _joined_stamps([(number, line) for number, each in enumerate(raw, 1) if (line := visible(each))])
    for number, line in lines:
        if len(line) > 5 * MAX_LINE:
            raise Malformed(f"Line {number} of the chat is over {5 * MAX_LINE:,} characters long.")
    return _Splitter(lines, speakers, set(posted.split())).split()


def _joined_stamps(lines: list[tuple[int, str]]) -> list[tuple[int, str]]:
    joined: list[tuple[int, str]] = []
    for number, line in lines:
        last = joined[-1][1] if joined else ""
        is_open = last.startswith("[") and len(last) < 40 and "]" not in last
        ends_name = line == ":" and len(last) < 120 and last.startswith("[")
        if (is_open and (last == "[" or _BROKEN_STAMP.fullmatch(line))) or ends_name:
            joined[-1] = joined[-1][0], last + line
        elif line == ":" and len(joined) > 1 and joined[-2][1].endswith("]"):
            joined[-2:] = [(joined[-2][0], f"{joined[-2][1]} {last}:")]
        else:
            joined.append((number, line))
    return joined


class _Splitter:
    def __init__(self, lines: list[tuple[int, str]], speakers: Speakers, posted: set[str]) -> None:
        self._lines, self._speakers, self._posted = lines, speakers, posted
        self._said: list[Said] = []
        self._layout = _Layout.PLAIN
        self._current = Said(0, 0, "", "", "")
        self._skipping = False  # an export's attachments, embeds and reactions
        self._stamped = [headers.split_stamp(line) for _, line in lines]
        self._seen = {name_key(headers.split_name(rest)[0]) for clock, rest in self._stamped if clock} - {""}

    def split(self) -> list[Said]:
        above = 0  # lines just read that may turn out to be a name and its badges
        in_rules = False
        for place, (number, line) in enumerate(self._lines):
            clock, rest = self._stamped[place]
            if _EXPORT_RULE.fullmatch(line):
                in_rules = not in_rules and self._is_export_frame(place)
            elif in_rules:
                continue
            elif self._posted and words_mark(without_markup(line)) in self._posted:
                self._add(number, line)
                above = 0
            elif clock and (rest or line.startswith("[")):
                self._stamped_line(number, clock, rest)
                above = 0
            elif header := headers.header_of(without_tags(line), self._speakers):
                self._header(number, header, place, above)
                above = 0
            else:
                self._bare_line(number, line)
                above += 1
        return self._said

    def _is_export_frame(self, place: int) -> bool:
        following = self._lines[place + 1 : place + 2]
        return any(line.startswith(("Guild:", "Exported ")) for _, line in following)

    def _begin(self, number: int, speaker: str, clock: str, layout: _Layout, bot: bool = False) -> None:
        self._current, self._layout, self._skipping = Said(number, number, speaker, clock, "", bot), layout, False

    def _add(self, number: int, text: str, speaker: str | None = None, system: bool = False) -> None:
        now = self._current
        if text := without_markup(_EDITED.sub("", text)):
            name = now.speaker if speaker is None else speaker
            self._said.append(Said(number, now.message, name, now.clock, text, now.bot, system))

    def _header(self, number: int, header: headers.Header, place: int, above: int) -> None:
        name, bot = header.name, header.bot
        if not name:
            name, badged = self._name_above(self._lines[place - min(above, 4) : place], self._lines[place][1])
            bot = bot or badged
        self._begin(number, name, header.clock, _Layout.HEADED if name else self._layout, bot)

    def _name_above(self, lines: list[tuple[int, str]], time: str) -> tuple[str, bool]:
        """The name of a header that is copied in several lines, and whether a bot's badge is among them."""
        bot = False
        for place, (number, line) in reversed(list(enumerate(lines))):
            if len(line) > 100 or _COMMAND.search(line) or not (_is_name(line) or headers.is_badge(line)):
                break
            if self._said and self._said[-1].number == number:
                self._said.pop()
            # Discord breaks a header only for a badge, so the line above the dash is one, whatever it says.
            is_next_to_dash = place == len(lines) - 1 > 0 and time.startswith("—") and _is_name(lines[place - 1][1])
            if not (headers.is_badge(line) or is_next_to_dash) or self._speakers.who(line) is not None:
                named = headers.with_badges(line, "")
                return named.name, bot or named.bot
            bot = bot or headers.is_bot_badge(line)
        return "", bot

    def _stamped_line(self, number: int, clock: str, rest: str) -> None:
        plain = without_tags(rest)
        name, text = headers.split_name(plain)
        if self._system_line(number, clock, plain, _Layout.STAMPED):
            return
        if name:
            named = headers.with_badges(name, clock)
            self._begin(number, named.name or name, clock, _Layout.STAMPED, named.bot)
            self._add(number, text)
        elif not plain or self._layout is _Layout.HEADED:
            # Discord gives a second message by one speaker only its time.
            self._begin(number, self._current.speaker, clock, self._layout, self._current.bot)
            self._add(number, plain)
        elif emote := _EMOTE.match(plain):
            self._emote(number, clock, plain[emote.end() :], _Layout.STAMPED)
        elif self._layout is _Layout.EXPORTED or _is_name(plain) or self._speakers.who(plain) is not None:
            named = headers.with_badges(plain, clock)
            self._begin(number, named.name or plain, clock, _Layout.EXPORTED, named.bot)
        elif _COMMAND.search(plain) and self._speakers.leading_name(plain, self._seen):  # an emote with no star
            self._emote(number, clock, plain, _Layout.STAMPED)
        else:  # the client's own line, such as a bot's reply or someone's leaving
            self._begin(number, "", clock, _Layout.STAMPED)
            self._add(number, plain, system=True)

    def _bare_line(self, number: int, line: str) -> None:
        if _EXPORT_SECTION.fullmatch(line):
            self._skipping = not self._current.bot
        elif (
            self._skipping
            or (self._layout is _Layout.HEADED and _DIVIDER.fullmatch(line))
            or (self._layout is _Layout.PLAIN and _MEMBER_NUMBER.fullmatch(line))
        ):
            return
        elif self._is_doubtful_header(line):
            self._begin(number, "", "", self._layout)
            self._add(number, line)
        elif self._layout is _Layout.PLAIN:
            self._plain_line(number, without_tags(line))
        else:
            self._later_line(number, line)

    def _is_doubtful_header(self, line: str) -> bool:
        """A name, a dash and a few words that are no time that can be read."""
        name, dash, rest = line.partition(" — ")
        if not dash or len(rest.split()) > 4 or "!" in rest or not rest[-1].isalnum():
            return False
        return headers.may_be_name(name, self._speakers)

    def _later_line(self, number: int, line: str) -> None:
        """A message goes on. One that seems to quote another's command is nobody's."""
        name, text = headers.split_name(without_markup(line))
        who = self._speakers.who(name) if name else None
        if who is None or not text.startswith("!"):
            self._add(number, line)
        elif who == self._speakers.who(self._current.speaker):
            self._add(number, text)
        else:
            self._add(number, line, speaker="")

    def _plain_line(self, number: int, line: str) -> None:
        if self._system_line(number, "", line, _Layout.PLAIN):
            return
        name, text = headers.split_name(line)
        emote = _EMOTE.match(line)
        if name and (len(name.split()) <= headers.MOST_WORDS or self._speakers.who(name) is not None):
            self._seen.add(name_key(name))
            self._begin(number, name, "", _Layout.PLAIN)
            self._add(number, text)
        elif emote and _CAPITALISED.match(line, emote.end()) and self._is_emote(line, emote.end()):
            self._emote(number, "", line[emote.end() :], _Layout.PLAIN)
        elif odd := _ODD_NAME.match(line):
            self._begin(number, odd[1], "", _Layout.PLAIN)
            self._add(number, line[odd.end() :])
        elif _COMMAND.search(line) and self._names_another(line):  # an emote of theirs, or this speaker's prose
            self._add(number, line, speaker="")
        else:
            self._add(number, line)

    def _is_emote(self, line: str, start: int) -> bool:
        return "*" not in line[start:-1] or bool(self._speakers.leading_name(line[start:], self._seen))

    def _names_another(self, line: str) -> bool:
        name = self._speakers.leading_name(line, self._seen)
        return bool(name) and name_key(name) != name_key(self._current.speaker)

    def _system_line(self, number: int, clock: str, line: str, layout: _Layout) -> bool:
        """A roll that the client made, which is under its roller's name."""
        plain = without_markup(line)
        if roller := roller_of(plain):
            self._begin(number, roller, clock, layout)
            self._add(number, plain, system=True)
        return bool(roller)

    def _emote(self, number: int, clock: str, text: str, layout: _Layout) -> None:
        """No mark ends the name here, so Ana Banana must not pass for Ana."""
        name = self._speakers.leading_name(text, self._seen)
        capitalised = _CAPITALISED.match(text)
        if capitalised and len(capitalised[0]) > len(name):
            name = capitalised[0]
        self._begin(number, name or text.split()[0], clock, layout)
        self._add(number, text.rstrip("*"))


def _is_name(text: str) -> bool:
    """As DiscordChatExporter puts after the time, on a line above the message."""
    return len(text.split()) <= headers.MOST_WORDS and not re.search(
        r"^\*|![^\W\d_]|[⚀-⚅☒]|^My |: | .*[.!?]$|[A-Z]\w+[.!?]$", text
    )
