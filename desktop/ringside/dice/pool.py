"""A handful of like dice, and the random source that throws them."""

from itertools import accumulate
from random import Random, SystemRandom
from typing import NamedTuple

_SPARE_BITS = 6  # with these, fewer than one draw in 64 is wasted


def random_source(seed: int | None = None) -> Random:
    """The operating system's randomness, unless a seed is asked for."""
    return SystemRandom() if seed is None else Random(seed)


class Pool(NamedTuple):
    dice: int
    sides: int

    def __str__(self) -> str:
        return f"{self.dice}d{self.sides}"

    @property
    def mean(self) -> float:
        return self.dice * (self.sides + 1) / 2

    def ways(self) -> dict[int, int]:
        """To roll each total."""
        ways = [1]
        for _ in range(self.dice):
            sums = [0, *accumulate(ways + [0] * (self.sides - 1))]
            ways = [sums[end] - sums[max(0, end - self.sides)] for end in range(1, len(sums))]
        return dict(enumerate(ways, self.dice))

    def throw(self, source: Random) -> tuple[int, ...]:
        # One uniform draw, read as digits in base `sides`: a call to the system costs more than the arithmetic.
        dice, sides = self
        outcomes = sides**dice
        # Draws past the last whole run of outcomes would favour low faces, so are made again.
        bits = outcomes.bit_length() + _SPARE_BITS
        limit = (1 << bits) // outcomes * outcomes
        drawn = source.getrandbits(bits)
        while drawn >= limit:
            drawn = source.getrandbits(bits)
        faces = []
        for _ in range(dice):
            drawn, face = divmod(drawn, sides)
            faces.append(face + 1)
        return tuple(faces)
