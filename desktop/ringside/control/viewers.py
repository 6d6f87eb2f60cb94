"""Who is looking."""

from enum import Enum, auto

from msgspec import Struct


class Role(Enum):
    GM = auto()  # sees everything
    GM_AT_SHARED_SCREEN = auto()  # runs the match on a screen that players look at too, so is shown no secret
    ROOM = auto()  # what everyone may know
    SEAT = auto()  # the room's knowledge, and one fighter's own secrets
    EXPORT = auto()  # a file or a page that leaves the table, with no trace of what was never revealed


class Viewer(Struct, frozen=True):
    role: Role
    seat: int | None = None
    notes: bool = False  # the GM has chosen to put the log's notes in an export
    prose: bool = False  # the GM has chosen to show the fighters' prose, as in the story

    @property
    def is_gm(self) -> bool:
        return self.role in (Role.GM, Role.GM_AT_SHARED_SCREEN)


GM = Viewer(Role.GM)
GM_AT_SHARED_SCREEN = Viewer(Role.GM_AT_SHARED_SCREEN)
ROOM = Viewer(Role.ROOM)
EXPORT = Viewer(Role.EXPORT)
EXPORT_WITH_NOTES = Viewer(Role.EXPORT, notes=True)
STORY = Viewer(Role.ROOM, prose=True)


def seat_viewer(seat: int) -> Viewer:
    return Viewer(Role.SEAT, seat)
