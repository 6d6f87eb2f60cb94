"""Game nights. A session's card is the matches that name it, and perhaps a tournament."""

import time
from collections.abc import Iterable
from datetime import date
from functools import cached_property
from pathlib import Path

from msgspec.structs import replace

from ringside.engine.match.match import new_id
from ringside.engine.model.events import Time
from ringside.engine.model.text import MAX_NAME, shortened
from ringside.storage.files.documents import Document
from ringside.storage.files.folder import Folder
from ringside.storage.matches.match_header import MatchHeader, night_of
from ringside.storage.records.tournament import Tournament


class Session(Document, tag="ringside-session", kw_only=True):
    id: str
    title: str = ""
    day: date
    created: Time = 0
    notes: str = ""  # the GM's own
    tournament: Tournament | None = None

    @property
    def name(self) -> str:
        return shortened(" ".join(self.title.split()), MAX_NAME) or "Game night"

    def card(self, headers: Iterable[MatchHeader]) -> list[MatchHeader]:
        """In the order in which they were set up."""
        return sorted(
            (each for each in headers if each.billing.session == self.id), key=lambda each: (each.created, each.updated)
        )


def session_file(session_id: str) -> str:
    return f"sessions/{Path(session_id).name}.json"


class Sessions:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder

    @cached_property
    def by_id(self) -> dict[str, Session]:
        return {name: replace(each, id=name) for name, each in self._folder.read_all("sessions", Session)}

    def latest_first(self) -> list[Session]:
        return sorted(self.by_id.values(), key=lambda each: (each.day, each.created), reverse=True)

    def tonight(self) -> Session:
        """It is made if there is none."""
        return next((each for each in self.latest_first() if each.day == night_of(time.time())), None) or self.new()

    def new(self) -> Session:
        return self.put(Session(id=new_id(), day=night_of(time.time()), created=int(time.time())))

    def put(self, session: Session) -> Session:
        self.by_id[session.id] = session
        self._folder.save(session_file(session.id), session)
        return session

    def delete(self, session: Session) -> None:
        del self.by_id[session.id]
        self._folder.save(session_file(session.id), None)
