"""Limits: what someone at the table does not consent to, and the moves that this rules out."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from ringside.engine.model.discretion import own
from ringside.engine.model.fields import Tags
from ringside.engine.model.text import fold

LIMITS = Tags(title="Limits")
SUGGESTED = {
    "Sexual": ("sexual", "intercourse", "oral", "anal", "toys", "stripping", "rough", "teasing", "smothering"),
    "Fighting": ("strikes", "holds", "pins", "choking", "dirty", "groin", "eyes", "hair pulling", "biting"),
    "Restraint and theme": (
        "bondage",
        "arm binding",
        "hood",
        "gag",
        "kneeling",
        "spanking",
        "tickling",
        "feet",
        "humiliation",
    ),
}


class Tagged(NamedTuple):
    """A move or a restraint, as a limit sees it."""

    name: str
    tags: tuple[str, ...] = ()
    usual_name: str = ""  # if the name is of a user's making

    @property
    def title(self) -> str:
        return own(self.name, self.usual_name or self.name)

    def breaks(self, limits: Iterable[str]) -> bool:
        """Whether a limit's words stand in the name or a tag, so that an untagged "Foot stomp" still meets "foot"."""
        return any(_words(limit) in _words(text) for limit in limits for text in (self.name, *self.tags))


def merged(*lists: Iterable[str]) -> tuple[str, ...]:
    """One sorted list, whose order says nothing of where each limit came from."""
    return tuple(sorted({fold(limit) for limits in lists for limit in limits}))


@lru_cache(maxsize=4096)
def _words(text: str) -> str:
    words = re.findall(r"[^\W_]+", fold(text)) or [fold(text)]
    return f" {' '.join(word.removesuffix('s') for word in words)} "
