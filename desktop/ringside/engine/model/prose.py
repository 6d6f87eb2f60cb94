"""What people write around the moves. It is kept with the steps, and is private until the GM exports it."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from ringside.engine.model.state import Fighter, State


class Passage(Struct, frozen=True, omit_defaults=True):
    text: str
    seat: Annotated[int, Meta(ge=0)] | None = None  # whose it is; None is the narrator's
    place: Literal["before", "after", "title"] = "after"  # beside its step; or it is the whole story's title
    heading: str = ""
    left_out: bool = False

    def author(self, state: State) -> Fighter | None:
        if self.seat is None or self.seat >= len(state.fighters):
            return None
        return state.fighters[self.seat]


class ChatMemory(Struct, frozen=True, omit_defaults=True):
    """What a match remembers of its chat. It holds checksums, and nobody's words."""

    read: str = ""  # one for each line that has been read
    posted: str = ""  # one for each line of ours that was copied, so that it is known when it comes back
    handles: dict[str, int] = {}  # the seat of each speaker who is a fighter under another name
