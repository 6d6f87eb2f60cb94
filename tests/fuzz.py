"""The two parsers under a fuzzer: `pip install atheris`, then `python -m tests.fuzz -max_total_time=300`."""

import sys
from contextlib import suppress
from random import Random

import atheris

from tests.support import enter

with atheris.instrument_imports(include=["ringside"]):
    from ringside.dice import notation
    from ringside.engine.model import syntax
    from ringside.errors import RingsideError
    from tests.support import BONDAGE, HEADSCISSOR, RASSLE, play

    MATCHES = [play(script.format(""), "by fighter") for script in (RASSLE, HEADSCISSOR, BONDAGE)]


def read(data):
    text = data.decode(errors="ignore")
    with suppress(RingsideError):
        expression = notation.roll(text, Random(1)).expression
        assert notation.parse(str(expression)) == expression or len(str(expression)) > notation.MAX_LENGTH
    for match in MATCHES:
        trial = match.fork()
        trial.source = Random(1)
        for line in text.splitlines()[:4]:
            with suppress(RingsideError):
                for step in enter(trial, line):
                    assert syntax.parse(step.line).verb == step.verb


if __name__ == "__main__":
    atheris.Setup(sys.argv, read)
    atheris.Fuzz()
