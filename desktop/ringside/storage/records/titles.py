"""Titles as they are stored. Who holds one follows from the matches that were booked for it."""

from datetime import date
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from ringside.engine.model.events import Time
from ringside.engine.model.text import MAX_NAME, shortened
from ringside.storage.files.documents import Document
from ringside.storage.records.tournament import Entrant

TITLES = "titles.json"
TEAM_SIZES = {1: "Singles", 2: "Pairs", 3: "Trios"}


class Handover(Struct, frozen=True):
    """The GM gives a title outside the ring or, with no holder, declares it vacant."""

    day: date
    at: Time
    holder: Entrant | None = None


class Title(Struct, frozen=True):
    id: str
    title: str
    game: str
    team_size: Annotated[int, Meta(ge=1, le=3)] = 1
    handovers: tuple[Handover, ...] = ()
    retired: bool = False

    @property
    def name(self) -> str:
        return shortened(" ".join(self.title.split()), MAX_NAME) or "Unnamed title"

    def until(self, day: date) -> Title:
        return replace(self, handovers=tuple(each for each in self.handovers if each.day <= day))


class Titles(Document, tag="ringside-titles"):
    titles: tuple[Title, ...] = ()

    def get(self, title_id: str) -> Title | None:
        return next((each for each in self.titles if each.id == title_id), None)

    def including(self, title: Title) -> Titles:
        return Titles(tuple(({each.id: each for each in self.titles} | {title.id: title}).values()))

    def without(self, title: Title) -> Titles:
        return Titles(tuple(each for each in self.titles if each.id != title.id))
