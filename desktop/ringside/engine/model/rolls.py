"""What the rules ask for (dice, a card, a ruling), and the answers that they get."""

import re
from functools import cache
from random import Random
from typing import Any, Literal

from msgspec import Struct

from ringside.dice.pool import Pool
from ringside.engine.model.fields import Choice, Field
from ringside.engine.model.text import fold, whole_number
from ringside.errors import Malformed

Source = Literal["app", "table"]
Kind = Literal["faces", "total", "verdict", "card", "ruling"]

PERCENTILE = Pool(1, 100)
COIN = Pool(1, 2)
KEEP = "keep"
_ZEROS = {10: ("0",), 100: ("00", "000")}  # by a die's sides, how it shows its highest face
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
DECK = tuple(rank + suit for suit in SUITS for rank in RANKS)


class Given(Struct, frozen=True):
    """A roll as it was typed, waiting for the rules to call for it."""

    seat: int | None
    label: str
    text: str
    source: Source = "table"


class Answer(Struct, frozen=True, omit_defaults=True):
    seat: int | None
    label: str
    kind: Kind
    source: Source
    value: int = 0  # the total, or a card's rank
    dice: str = ""
    faces: tuple[int, ...] = ()
    word: str = ""  # hit, miss, heads, tails, a card or a ruling
    needs: int | None = None  # the percentage that a chance roll had to meet

    @property
    def text(self) -> str:
        """As it would be typed."""
        return self.word or ",".join(map(str, self.faces)) or str(self.value)

    @property
    def hit(self) -> bool:
        if self.kind == "verdict":
            return self.word == "hit"
        return self.needs is not None and self.value <= self.needs


class Request(Struct, frozen=True):
    seat: int | None  # None is the GM
    label: str

    @property
    def what(self) -> str:
        """What is wanted, in a word or two."""
        raise NotImplementedError

    @property
    def hint(self) -> str:
        """How to type it."""
        raise NotImplementedError

    @property
    def shortcuts(self) -> dict[str, str]:
        """Answers worth a button: what is typed, and what is shown."""
        return {}

    def throw(self, source: Random) -> str:
        """The app's answer, as it would be typed."""
        raise NotImplementedError

    def read(self, text: str, source: Source) -> Answer:
        raise NotImplementedError

    def outcomes(self) -> list[tuple[Answer, int]]:
        """Every answer that the rules can tell apart, with the ways in which it can come."""
        return [(self.read(text, "app"), 1) for text in self.shortcuts]

    def _answer(self, kind: Kind, source: Source, **parts: Any) -> Answer:
        return Answer(self.seat, self.label, kind, source, **parts)

    def _wrong(self, text: str) -> Malformed:
        return Malformed(f"“{text[:40]}” is not possible for {self.label} ({self.what}). Give {self.hint}.")


class DiceRequest(Request, frozen=True):
    pool: Pool
    faces_only: bool = False

    @property
    def what(self) -> str:
        return str(self.pool)

    @property
    def hint(self) -> str:
        dice, sides = self.pool
        if dice == 1:
            return f"1 to {sides}"
        faces = f"{dice} faces of 1 to {sides}"
        return faces if self.faces_only else f"{faces}, or a total of {dice} to {dice * sides}"

    @property
    def shortcuts(self) -> dict[str, str]:
        totals = range(self.pool.dice, self.pool.dice * self.pool.sides + 1)
        return {str(total): str(total) for total in totals} if len(totals) <= 12 and not self.faces_only else {}

    def throw(self, source: Random) -> str:
        return ",".join(map(str, self.pool.throw(source)))

    def outcomes(self) -> list[tuple[Answer, int]]:
        return [(self._answer("total", "app", value=total), ways) for total, ways in self.pool.ways().items()]

    def read(self, text: str, source: Source) -> Answer:
        dice, sides = self.pool
        numbers = tuple(face_of(part, sides) for part in re.split(r"\s*[,+\s]\s*", text.strip()))
        if len(numbers) == dice and all(1 <= face <= sides for face in numbers):
            return self._answer("faces", source, value=sum(numbers), dice=self.what, faces=numbers)
        total = whole_number(text)
        if total is not None and dice <= total <= dice * sides and not self.faces_only:
            return self._answer("total", source, value=total, dice=self.what)
        raise self._wrong(text)


class RerollRequest(DiceRequest, frozen=True):
    """A roll that may be declined, to keep what has been rolled. It then counts as 0."""

    @property
    def hint(self) -> str:
        return f"{super().hint}, or {KEEP}"

    @property
    def shortcuts(self) -> dict[str, str]:
        return {KEEP: "Keep"} | super().shortcuts

    def read(self, text: str, source: Source) -> Answer:
        if fold(text) in (KEEP, KEEP[0]):
            return self._answer("verdict", source, word=KEEP)
        return super().read(text, source)


class ChanceRequest(Request, frozen=True):
    needs: int

    @property
    def what(self) -> str:
        return str(PERCENTILE)

    @property
    def hint(self) -> str:
        return "1 to 100, hit or miss"

    @property
    def shortcuts(self) -> dict[str, str]:
        return {"hit": "Hit", "miss": "Miss"}

    def throw(self, source: Random) -> str:
        return str(PERCENTILE.throw(source)[0])

    def outcomes(self) -> list[tuple[Answer, int]]:
        return [(self.read("hit", "app"), self.needs), (self.read("miss", "app"), 100 - self.needs)]

    def read(self, text: str, source: Source) -> Answer:
        plain = fold(text)
        if word := {"hit": "hit", "h": "hit", "miss": "miss", "m": "miss"}.get(plain):
            return self._answer("verdict", source, dice=self.what, word=word, needs=self.needs)
        face = face_of(plain, PERCENTILE.sides)
        if not 1 <= face <= 100:
            raise self._wrong(text)
        return self._answer("faces", source, value=face, dice=self.what, faces=(face,), needs=self.needs)


class CoinRequest(Request, frozen=True):
    @property
    def what(self) -> str:
        return "coin"

    @property
    def hint(self) -> str:
        return "heads or tails"

    @property
    def shortcuts(self) -> dict[str, str]:
        return {"heads": "Heads", "tails": "Tails"}

    def throw(self, source: Random) -> str:
        return source.choice(("heads", "tails"))

    def read(self, text: str, source: Source) -> Answer:
        for face, word in enumerate(self.shortcuts, 1):
            if fold(text) in (word, word[0]):
                return self._answer("faces", source, value=face, dice=str(COIN), faces=(face,), word=word)
        raise self._wrong(text)


class CardRequest(Request, frozen=True):
    spent: tuple[str, ...] = ()  # the app never draws these; a typed card is not checked

    @property
    def what(self) -> str:
        return "card"

    @property
    def hint(self) -> str:
        return "rank and suit, like 10H or QS"

    def throw(self, source: Random) -> str:
        return source.choice([card for card in DECK if card not in self.spent])

    def outcomes(self) -> list[tuple[Answer, int]]:
        return [(self.read(card, "app"), 1) for card in DECK if card not in self.spent]

    def read(self, text: str, source: Source) -> Answer:
        card = "".join(text.upper().split()).translate(str.maketrans("".join(SUITS.values()), "".join(SUITS)))
        if card not in DECK:
            raise self._wrong(text)
        return self._answer("card", source, value=card_rank(card), word=card)


class RulingRequest(Request, frozen=True):
    """A question for the GM, with the answer that the app would give."""

    field: Field
    default: str

    @property
    def what(self) -> str:
        return self.field.title

    @property
    def hint(self) -> str:
        return self.field.help

    @property
    def shortcuts(self) -> dict[str, str]:
        return self.field.choices if isinstance(self.field, Choice) else {}

    def throw(self, source: Random) -> str:
        return self.default

    def outcomes(self) -> list[tuple[Answer, int]]:
        return [(self.read(self.default, "app"), 1)]

    def read(self, text: str, source: Source) -> Answer:
        begun = [key for key, shown in self.shortcuts.items() if fold(shown).startswith(fold(text))]
        exact = fold(text) in map(fold, self.shortcuts)
        word = begun[0] if len(begun) == 1 and not exact else self.field.write(self.field.read(text))
        number = whole_number(word)
        return self._answer("ruling", source, value=0 if number is None else number, word=word)


def face_of(text: str, sides: int) -> int:
    """The face as it is read off a die, or 0 for what is no number."""
    if text in _ZEROS.get(sides, ()):
        return sides
    number = whole_number(text)
    return 0 if number is None else number


@cache
def card_rank(card: str) -> int:
    return RANKS.index(card[:-1]) + 1


def card_name(card: str) -> str:
    return card[:-1] + SUITS[card[-1]]
