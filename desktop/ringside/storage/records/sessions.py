"""Game nights. A session's card is the matches that name it, and its tournaments are those drawn up that night."""

import time
from collections.abc import Iterable
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import Any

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
    tournaments: tuple[Tournament, ...] = ()

    @classmethod
    def from_version_1(cls, old: dict[str, Any]) -> dict[str, Any]:
        """It had at most one tournament, which went by the session's title."""
        new = {key: value for key, value in old.items() if key != "tournament"}
        if isinstance(cup := old.get("tournament"), dict):
            new["tournaments"] = [{"title": old.get("title", ""), **cup}]
        elif cup is not None:
            new["tournaments"] = [cup]  # to be refused, and not dropped
        return new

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

    def tournament(self, tournament_id: str) -> Tournament | None:
        return next((cup for each in self.by_id.values() for cup in each.tournaments if cup.id == tournament_id), None)

    def host_of(self, cup: Tournament) -> Session | None:
        return next((each for each in self.by_id.values() if any(own.id == cup.id for own in each.tournaments)), None)

    def put_tournament(self, cup: Tournament, session_id: str = "") -> None:
        """Change it in the session that drew it up, or add it to this one."""
        host = self.host_of(cup) or self.by_id.get(session_id) or self.tonight()
        self.put(replace(host, tournaments=tuple(({own.id: own for own in host.tournaments} | {cup.id: cup}).values())))

    def remove_tournament(self, cup: Tournament) -> None:
        if host := self.host_of(cup):
            self.put(replace(host, tournaments=tuple(own for own in host.tournaments if own.id != cup.id)))

    def delete(self, session: Session) -> None:
        del self.by_id[session.id]
        self._folder.save(session_file(session.id), None)
