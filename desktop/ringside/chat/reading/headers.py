"""The shapes in which chat clients say who spoke, and when. Dates come in every language, so only digits are read."""

import re
from typing import NamedTuple

from ringside.chat.reading.names import Speakers

_CLOCK = r"(?<![\d:.])(\d{1,2})(?:[:：.]| ?h ?)(\d\d)(?:[:.]\d\d)?(?!\d|[./-]\d)"
_DATE = r"\d{1,4}[./年-] ?\d{1,2}[./月-] ?\d{1,4}"
_CLOCKS = re.compile(_CLOCK)
_HALF_DAY = r"(?: ?[AaPp]\.? ?[Mm]\.?)?"
# In brackets, or bare, before a message on the same line.
_STAMP = re.compile(
    rf"\[ ?(?P<when>[^\[\]!]{{0,30}}?{_CLOCK}[^\[\]!]{{0,16}})\] ?"
    rf"|\((?P<round>(?:{_DATE},? )?{_CLOCK}{_HALF_DAY})\) ?"
    rf"|(?P<bare>(?:{_DATE},? )?\d{{1,2}}:\d\d(?::\d\d)?{_HALF_DAY})(?: [-|] | |$)"
)
_DASHED = re.compile(r"(?:(?P<name>.{1,100}?) ?)?(?:—|(?<![^ ])[–-](?= )) ?(?P<when>[^—!=]{1,60})")
_WHEN = re.compile(rf"(?:\S+ ){{0,7}}\S*?(?:{_CLOCK}|{_DATE})\S{{0,3}}(?: \S{{1,5}}){{0,2}}")
_PLAIN_WHEN = rf"(?:(?:Today|Yesterday) at |{_DATE},? )?\d{{1,2}}:\d\d(?::\d\d)?{_HALF_DAY}"
_UNDASHED = re.compile(rf"(?P<name>[^:!]{{1,80}}?),? ?[\[(]?(?<!\d)(?P<when>{_PLAIN_WHEN})[\])]?:?")
_STAMP_AFTER_NAME = re.compile(rf"(?P<name>[^:!\[(]{{1,80}}) [\[(](?P<when>{_PLAIN_WHEN})[\])]: ")
_TIME_ALONE = re.compile(_PLAIN_WHEN)
_BADGE = r"APP|BOT|OP|SYSTEM|SERVER|VERIFIED APP|Verified (?:App|Bot)|Original Poster|БОТ|アプリ|앱"
_BADGE_AFTER_NAME = re.compile(rf"(?:(?<=[a-z\d ])(?:✓ ?)?(?:{_BADGE}),? ?)+$| ?Role icon,.*| \(pinned\)$")
_BADGE_ALONE = re.compile(rf"(?:✓ ?)?(?:{_BADGE}),?|Role icon,.*|\[\w{{1,4}}\],?|,")
_OF_PROSE = re.compile(r"(?<!^)![^\W\d_]|: .* [—–-] |:\d\d[.!?…]$")
_BOT_BADGE = re.compile(r"(?<![A-Z])(?:APP|BOT|БОТ|アプリ|앱)\b")
_NAMED = re.compile(
    r'<(?P<angled>[^<>:@]{1,80})> |"(?P<quoted>(?:[^"]|""){1,80})" ?:|\*\*(?P<bold>[^*:]{1,80})(?::\*\*|\*\*:)'
    r'|(?P<bare>[^:!?,;"“*(]{1,80}?(?: ?\([^():]{1,20}\))?) ?[:：](?: |$|(?=[!*\[]))'
)
MOST_WORDS = 5  # in the name of a speaker who is not known


class Header(NamedTuple):
    name: str  # empty where it stands on an earlier line
    clock: str
    bot: bool = False


def clock_of(when: str) -> str:
    """The same whether a client says 20:15 today, or 8:15 PM yesterday."""
    clocks = _CLOCKS.findall(when)
    if not clocks:
        return ""
    hour, minute = clocks[-1]
    return f"{int(hour) % 12}:{int(minute)}"


def split_stamp(line: str) -> tuple[str, str]:
    """The clock that a line begins with, if it has one, and the rest."""
    stamp = _STAMP.match(line)
    if not stamp:
        after_name = _STAMP_AFTER_NAME.match(line)
        if after_name:
            return clock_of(after_name["when"]), f"{after_name['name']}: {line[after_name.end() :]}"
        return "", line
    return clock_of(stamp["when"] or stamp["round"] or stamp["bare"]), line[stamp.end() :]


def split_name(line: str) -> tuple[str, str]:
    """The name before a colon, if there is one, and the rest."""
    named = _NAMED.match(line)
    if not named:
        return "", line
    name = named["angled"] or named["bold"] or named["bare"] or named["quoted"].replace('""', '"')
    return name.strip(), line[named.end() :].strip()


def header_of(line: str, speakers: Speakers) -> Header | None:
    """A line that says only who speaks next, and when, as Discord's do."""
    if len(line) > 170:
        return None
    dashed = _DASHED.fullmatch(line)
    if dashed and _WHEN.fullmatch(dashed["when"]) and not _OF_PROSE.search(line):
        return with_badges(dashed["name"] or "", clock_of(dashed["when"]))
    if _TIME_ALONE.fullmatch(line):
        return Header("", clock_of(line))
    undashed = _UNDASHED.fullmatch(line)
    if not undashed or len(undashed["name"].split()) > MOST_WORDS:
        return None
    name, has_day = undashed["name"], not _CLOCKS.match(undashed["when"])
    if has_day or may_be_name(name, speakers) or speakers.leading_name(name):
        return with_badges(name, clock_of(undashed["when"]))
    return None


def may_be_name(text: str, speakers: Speakers) -> bool:
    """One that is known, one word, or words that each begin with a capital, as the start of a sentence does not."""
    words = text.split()
    return speakers.who(text) is not None or len(words) == 1 or not any(word[0].islower() for word in words)


def with_badges(name: str, clock: str) -> Header:
    if _BADGE_ALONE.fullmatch(name):
        return Header("", clock, is_bot_badge(name))
    badges = _BADGE_AFTER_NAME.search(name)
    if not badges:
        return Header(name.rstrip(" ,"), clock)
    return Header(name[: badges.start()].rstrip(" ,"), clock, is_bot_badge(badges[0]))


def is_badge(line: str) -> bool:
    return bool(_BADGE_ALONE.fullmatch(line) or re.fullmatch("[A-Z]{2,4}", line))  # or a server's tag


def is_bot_badge(line: str) -> bool:
    return bool(_BOT_BADGE.search(line))
