"""Rolls as chats print them. They are known by their shape, as most of the wording around them is not published."""

import re
from typing import NamedTuple

from ringside.dice.pool import Pool

# F-Chat: Ana rolls 2d6: 7. Bondage Club: (Ana rolls 2D6. The result is: 3,4 = 7.)
_ROLL_LINE = re.compile(
    r"[(🎲 ]{0,3}@?(?P<name>[^:!]{1,80}?) (?:rolls|rolled) (?:an? )?"
    r"(?P<dice>\d{0,3}d(?:\d{1,4}|%)(?: ?[-+] ?[\dd]{1,8}){0,20})"
    r"(?P<between>[^\d!]{1,30})(?P<result>-?\d[^!]{0,200})",
    re.IGNORECASE,
)
_NOTATION = re.compile(r"(?<!\w)(\d{0,3})d(\d{1,4}|%)(?!\w)", re.IGNORECASE)
_GLYPH = r"[⚀-⚅☒☐□🎲]\ufe0f? ?\d{1,4}(?!\d)"
_GLYPHS = re.compile(rf"(?P<faces>{_GLYPH}(?: ?\+ ?{_GLYPH}){{0,40}})(?: ?= ?(?P<total>\d{{1,5}}))?")
_SUM = re.compile(r"(?<![\d+] )(?<![\d+])(?P<faces>\d{1,3}(?: ?\+ ?\d{1,3}){1,40}) ?= ?(?P<total>\d{1,5})")
_LISTED = re.compile(r"[\[(](?P<faces>\d{1,3}(?:, ?\d{1,3}){0,40})[\])]")
_NUMBER = re.compile(r"\d{1,9}")

# A reply without dice is taken only when the whole message is one short sentence in the bot's manner.
_MISSED = re.compile(
    r"(?:My|Your) (?:\w+ ){1,3}(?:miss|missed|misses|failed|fails)(?: \w+){0,3}[.!]*"
    r"|You (?:manage to )?(?:break|broke|slip|get) (?:free|out) (?:of|from) my \w+[.!]*"
    r"|(?:I|You) (?:[\w']+,? ){0,8}(?:fail|failed)(?: [\w']+){0,7}[.!]*"
)
_LANDED = re.compile(
    r"My (?:\w+ ){1,2}(?:connected|connects|succeeded|succeeds)[.!]*"
    r"|I (?:\w+ (?:and|but) )?(?:finally |successfully )?(?:manage to |managed to )?"
    r"(?:(?:break|broke|get|got) free|freed? myself|escaped?|reversed?|(?:stand|stood|get|got) (?:back )?up)"
    r"(?: (?:of|from|the|your|hold|again)){0,4}[.!]*"
)
_IN_BOTS_MANNER = re.compile(r"My \w+ connected|You take|You are in pain|Roll the dice|(?:I|You) (?:heal|recover)")


class Thrown(NamedTuple):
    """The dice of one roll."""

    faces: tuple[int, ...]  # none where only the total is known
    total: int
    dice: str = ""  # as the chat names them, if it does

    @property
    def text(self) -> str:
        return ",".join(map(str, self.faces)) or str(self.total)

    @property
    def adds_up(self) -> bool:
        return not self.faces or sum(self.faces) == self.total

    def is_of(self, pool: Pool) -> bool:
        if self.dice and self.dice != str(pool):
            return False
        if self.faces:
            return self.adds_up and len(self.faces) == pool.dice and all(0 < each <= pool.sides for each in self.faces)
        return pool.dice <= self.total <= pool.dice * pool.sides


class Result(NamedTuple):
    """What one line of a chat says was rolled."""

    thrown: tuple[Thrown, ...] = ()
    landed: bool | None = None  # a bot's word on the chance, where it shows no die for it
    roller: str = ""  # where the line names them


def notation(text: str) -> str:
    """Dice as the rules name them, so that D% is 1d100 and d6+d6 is 2d6."""
    plain = _NOTATION.sub(lambda found: f"{int(found[1] or 1)}d{found[2].replace('%', '100')}", text).replace(" ", "")
    terms = [_NOTATION.fullmatch(term) for term in plain.split("+")]
    pools = [(int(term[1]), term[2]) for term in terms if term]
    if len(pools) == len(terms) and len({sides for _, sides in pools}) == 1:
        return f"{sum(count for count, _ in pools)}d{pools[0][1]}"
    return plain


def roller_of(text: str) -> str:
    result = roll_line(text)
    return result.roller if result else ""


def roll_line(text: str) -> Result | None:
    found = _ROLL_LINE.fullmatch(text) if " roll" in text[:100] else None
    if not found:
        return None
    dice = notation(found["dice"])
    listed, equals, total = found["result"].rpartition("=")
    totals = _numbers(total)
    if equals and totals:
        faces = _numbers(listed) if _NOTATION.fullmatch(dice) else ()
        return Result((Thrown(faces, totals[0], dice),), roller=found["name"])
    numbers = _numbers(re.split(r"[^\d,+ ]", found["result"])[0])
    if not numbers:
        return None
    return Result((Thrown(numbers if len(numbers) > 1 else (), sum(numbers), dice),), roller=found["name"])


def reply(text: str) -> Result | None:
    """A bot's answer to the command before it."""
    if len(text) > 400:
        return None
    if groups := list(_GLYPHS.finditer(text)) or (_IN_BOTS_MANNER.match(text) and list(_SUM.finditer(text))):
        if _MISSED.fullmatch(text[: groups[0].start()].rstrip(" (:")):  # the die is the one that missed
            return Result(landed=False)
        return Result(tuple(_group(each) for each in groups), landed=True)
    if _MISSED.fullmatch(text):
        return Result(landed=False)
    if _LANDED.fullmatch(text):
        return Result(landed=True)
    return None


def bots_roll(text: str) -> Result | None:
    """Other dice bots put the faces in brackets or add them up, often after the dice's name."""
    found = _LISTED.search(text[:400]) or _SUM.search(text[:400])
    if not found:
        return None
    named, faces = _NOTATION.search(text[: found.start()]), _numbers(found["faces"])
    return Result((Thrown(faces, sum(faces), notation(named[0]) if named else ""),))


def _group(found: re.Match[str]) -> Thrown:
    faces = _numbers(found["faces"])
    return Thrown(faces, int(found["total"] or sum(faces)))


def _numbers(text: str) -> tuple[int, ...]:
    return tuple(map(int, _NUMBER.findall(text)))
