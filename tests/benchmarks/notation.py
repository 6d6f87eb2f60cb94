"""Parsing and rolling, against the `d20` package: `python tests/benchmarks/notation.py`.

Both sides keep their last 256 parsed expressions, so both are timed with that cache warm and with it emptied before
every roll. Ringside draws from the operating system; `d20` draws from Python's quicker global generator.
"""

from collections.abc import Callable
from timeit import timeit

from ringside.dice.notation import parse, roll
from ringside.dice.pool import random_source
from tests.benchmarks.peer import d20

EXPRESSIONS = ("1d20", "2d6", "1d100", "2d6+1d8-2", "4d6kh3", "2d20kl1", "20d20", "100d6")
ROUNDS, CALLS = 9, 300


def compare(text: str, cached: bool) -> str:
    source, roller = random_source(), d20.Roller()

    def ours() -> int:
        if not cached:
            parse.cache_clear()
        return roll(text, source).total

    def theirs() -> int:
        if not cached:
            roller._parse_cache = {}  # cheaper than emptying its own cache, which favours d20
        return roller.roll(text).total

    # Rounds alternate, so that a busy moment on the machine falls on both.
    rounds = [(microseconds(ours), microseconds(theirs)) for _ in range(ROUNDS)]
    own, peer = map(min, zip(*rounds, strict=True))
    return f"{peer / own:5.1f}x as fast ({own:5.1f} against {peer:5.1f} µs)"


def microseconds(call: Callable[[], int]) -> float:
    return timeit(call, number=CALLS) / CALLS * 1e6


def main() -> None:
    for text in EXPRESSIONS:
        print(f"{text:10} cached: {compare(text, True)}   uncached: {compare(text, False)}")


if __name__ == "__main__":
    main()
