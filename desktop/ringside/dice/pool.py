"""A handful of like dice, and the random source that throws them."""

from random import Random, SystemRandom
from typing import NamedTuple


def random_source(seed: int | None = None) -> Random:
    """The operating system's randomness, unless a seed is asked for."""
    return SystemRandom() if seed is None else Random(seed)


class Pool(NamedTuple):
    dice: int
    sides: int

    def __str__(self) -> str:
        return f"{self.dice}d{self.sides}"

    def throw(self, source: Random) -> tuple[int, ...]:
        # One uniform draw, read as digits in base `sides`: a call to the system costs more than the arithmetic.
        dice, sides = self
        drawn = source.randrange(sides**dice)
        faces = []
        for _ in range(dice):
            drawn, face = divmod(drawn, sides)
            faces.append(face + 1)
        return tuple(faces)
