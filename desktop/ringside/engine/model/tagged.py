"""A move or a restraint, as a limit sees it."""

from typing import NamedTuple

from ringside.engine.model.discretion import ours, own

FOLLOW_UP = "followup"  # the tag of a move that works on whoever is in one of the rules' `holds`


class Tagged(NamedTuple):
    name: str  # what the table calls it: a signature name or a restraint's note, if there is one
    tags: tuple[str, ...] = ()
    usual_name: str = ""  # the game's own name for it, where a user may have given another
    description: str = ""  # in a user's words, which can make a limit doubtful and never certain
    way_out: bool = False  # only the user's words can be ruled out: the move is then made without them

    @property
    def title(self) -> str:
        return own(self.name, ours(self.usual_name or self.name))

    @property
    def named_by_user(self) -> bool:
        return self.usual_name not in ("", self.name) or bool(self.description)
