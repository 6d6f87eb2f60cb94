"""Dice notation: `2d6+1d8-2`, `d%`, `1d20+-5`, `2d20kh`, `4d6dl1`."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from ringside.dice.pool import Pool
from ringside.errors import Malformed

MAX_DICE = 100
MAX_SIDES = 1000
MAX_LENGTH = 200
MAX_NUMBER = 1_000_000
MAX_TIMES = 1_000_000

_TERM = re.compile(
    r"""
    (?P<signs>[-+\ ]*)
    (?:
        (?P<count>[0-9]*)\ *d\ *(?P<sides>[0-9]+|%)
        # A bare d drops dice only when it touches them: "4d6 d2" is more likely two rolls.
        (?:(?P<choice>\ *k\ *[hl]?|\ *d\ *[hl]|d(?=[0-9]))\ *(?P<chosen>[0-9]*))?
        | (?P<number>[0-9]+)
        | \(\ *(?P<bracketed>[-+]?[0-9]+)\ *\)
    )\ *
    """,
    re.VERBOSE,
)


class Term(NamedTuple):
    sign: int
    pool: Pool
    keep: int
    lowest: bool

    def __str__(self) -> str:
        if self.keep == self.pool.dice:
            return str(self.pool)
        return f"{self.pool}kl{self.keep}" if self.lowest else f"{self.pool}kh{self.keep}"

    def kept(self, faces: Sequence[int]) -> Sequence[int]:
        return faces if self.keep == self.pool.dice else sorted(faces, reverse=not self.lowest)[: self.keep]

    def dropped(self, faces: Sequence[int]) -> tuple[int, ...]:
        """The places of the faces that do not count. Of equal faces, the earlier is kept."""
        best_first = sorted(range(len(faces)), key=faces.__getitem__, reverse=not self.lowest)
        return tuple(sorted(best_first[self.keep :]))


class Expression(NamedTuple):
    terms: tuple[Term, ...]
    bonus: int

    def __str__(self) -> str:
        dice = "".join(f"{'-' if term.sign < 0 else '+'}{term}" for term in self.terms).removeprefix("+")
        return dice + (f"{self.bonus:+}" if self.bonus else "")

    def total(self, faces: Sequence[Sequence[int]]) -> int:
        """The result, given the faces of each term."""
        total = self.bonus
        for term, own in zip(self.terms, faces, strict=True):
            total += term.sign * sum(term.kept(own))
        return total

    def working(self, faces: Sequence[Sequence[int]]) -> str:
        """The arithmetic, with dropped dice in brackets: `6 + 4 + (1) − 2 = 8`."""
        parts = []
        for term, own in zip(self.terms, faces, strict=True):
            dropped = term.dropped(own)
            for place, face in enumerate(own):
                parts += ["−" if term.sign < 0 else "+", f"({face})" if place in dropped else str(face)]
        if self.bonus:
            parts += ["−" if self.bonus < 0 else "+", str(abs(self.bonus))]
        total = str(self.total(faces)).replace("-", "−")
        return total if len(parts) == 2 else f"{' '.join(parts).removeprefix('+ ')} = {total}"


class Roll(NamedTuple):
    expression: Expression
    faces: tuple[tuple[int, ...], ...]  # for each term
    total: int


def roll(text: str, source: Random) -> Roll:
    """Read dice notation and roll it."""
    expression = parse(text)
    faces = tuple([term.pool.throw(source) for term in expression.terms])
    return Roll(expression, faces, expression.total(faces))


def totals(text: str, times: int, source: Random) -> Iterator[int]:
    if not 1 <= times <= MAX_TIMES:
        raise Malformed(f"Dice can be rolled 1 to {MAX_TIMES:,} times, not {times}.")
    expression = parse(text)
    return (expression.total([term.pool.throw(source) for term in expression.terms]) for _ in range(times))


@lru_cache(maxsize=256)
def parse(text: str) -> Expression:
    expression = parse_unfinished(text)
    if not expression.terms:
        raise Malformed("Name some dice to roll, like 2d6+1.")
    return expression


def parse_unfinished(text: str) -> Expression:
    """Notation that need not name any dice yet."""
    if len(text) > MAX_LENGTH:
        raise Malformed(f"A roll can be at most {MAX_LENGTH} characters long.")
    plain = " ".join(text.lower().replace("−", "-").replace("–", "-").split())
    terms, bonus, at = [], 0, 0
    while at < len(plain):
        found = _TERM.match(plain, at)
        if not found or (at and not found["signs"]):
            raise Malformed(f"Cannot read “{plain[at:]}” as dice. Write them like 2d6+1, d% or 4d6kh3.")
        sign = -1 if found["signs"].count("-") % 2 else 1
        if found["sides"]:
            terms.append(_term(sign, found))
        else:
            bonus += sign * int(found["number"] or found["bracketed"])
        at = found.end()
    if sum(term.pool.dice for term in terms) > MAX_DICE:
        raise Malformed(f"A roll can have at most {MAX_DICE} dice.")
    if abs(bonus) > MAX_NUMBER:
        raise Malformed(f"A roll can add or subtract at most {MAX_NUMBER:,}.")
    return Expression(tuple(terms), bonus)


def parse_pool(text: str) -> Pool:
    """Plain dice, with nothing added or dropped."""
    (term, *others), bonus = parse(text)
    if others or bonus or term.sign < 0 or term.keep < term.pool.dice:
        raise Malformed(f"Give plain dice here, like 2d6, not “{text}”.")
    return term.pool


def _term(sign: int, found: re.Match[str]) -> Term:
    pool = Pool(int(found["count"] or 1), 100 if found["sides"] == "%" else int(found["sides"]))
    if pool.dice < 1:
        raise Malformed("Roll at least one die.")
    if not 2 <= pool.sides <= MAX_SIDES:
        raise Malformed(f"A die has 2 to {MAX_SIDES:,} sides, not {pool.sides}.")
    if not found["choice"]:
        return Term(sign, pool, pool.dice, False)
    choice, chosen = found["choice"].replace(" ", ""), int(found["chosen"] or 1)
    if choice.startswith("k"):
        if not 1 <= chosen <= pool.dice:
            raise Malformed(f"Cannot keep {chosen} of {pool}.")
        keep, lowest = chosen, choice == "kl"
    else:
        if chosen >= pool.dice:
            raise Malformed(f"Cannot drop {chosen} of {pool}: no die would be left.")
        keep, lowest = pool.dice - chosen, choice == "dh"
    return Term(sign, pool, keep, lowest and keep < pool.dice)
