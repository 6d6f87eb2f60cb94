"""A hint or a review in words, to copy or to show to the players."""

from typing import NamedTuple


class SideAdvice(NamedTuple):
    names: str
    colour: str
    lines: list[str]


class Advice(NamedTuple):
    title: str
    sides: list[SideAdvice]

    @property
    def text(self) -> str:
        return "\n\n".join("\n".join((side.names, *side.lines)) for side in self.sides)
