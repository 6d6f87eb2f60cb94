"""A move or a restraint, as a limit sees it."""

from typing import NamedTuple

from ringside.engine.model.discretion import ours, own


class Tagged(NamedTuple):
    name: str  # what the table calls it: a signature name or a restraint's note, if there is one
    tags: tuple[str, ...] = ()
    usual_name: str = ""  # the game's own name for it, where a user may have given another

    @property
    def title(self) -> str:
        return own(self.name, ours(self.usual_name or self.name))

    @property
    def named_by_user(self) -> bool:
        return self.usual_name not in ("", self.name)
