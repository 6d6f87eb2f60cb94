"""A session as one file for another table: its matches and portraits inside, and no limits or private notes."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from ringside.engine.match.match import Match
from ringside.engine.model.text import unknown
from ringside.errors import BadFile
from ringside.games import KEYS
from ringside.storage.files import documents
from ringside.storage.files.documents import Document
from ringside.storage.matches.match_file import SavedMatch, as_saved, restored
from ringside.storage.records.sessions import Session
from ringside.storage.records.titles import Title, Titles
from ringside.storage.records.tournament import tournament_id_of
from ringside.storage.roster.sharing import safe_id
from ringside.storage.store import Store


class SharedSession(Document, tag="ringside-shared-session", kw_only=True):
    session: Session
    matches: list[SavedMatch] = []
    portraits: dict[str, bytes] = {}  # PNG, by digest
    titles: tuple[Title, ...] = ()  # that its matches were for

    @classmethod
    def from_version_1(cls, old: dict[str, Any]) -> dict[str, Any]:
        matches = [documents.upgraded(match, SavedMatch) for match in old.get("matches", [])]
        return old | {"session": documents.upgraded(old["session"], Session), "matches": matches}


class Arrival(NamedTuple):
    session: Session
    matches: list[Match]
    portraits: list[bytes]
    titles: Titles


def export_session(store: Store, session: Session, exported: Callable[[Match], Match]) -> bytes:
    """A tournament that it carries on goes whole, with the bouts of other nights."""
    headers = store.matches()
    card = session.card(headers)
    played_for = (store.sessions.tournament(tournament_id_of(each.billing.bout)) for each in card if each.billing.bout)
    cups = {cup.id: cup for cup in (*session.tournaments, *played_for) if cup}
    bouts = [each for each in reversed(headers) if each.billing.bout and tournament_id_of(each.billing.bout) in cups]
    matches = [exported(store.open_match(each)) for each in dict.fromkeys(each.id for each in (*card, *bouts))]
    at_stake = {match.billing.title for match in matches}
    digests = {fighter.portrait for match in matches for fighter in match.state.fighters}
    portraits = {digest: picture for digest in sorted(digests) if (picture := store.portraits.get(digest))}
    shared = SharedSession(
        session=replace(session, notes="", tournaments=tuple(cups.values())),
        matches=list(map(as_saved, matches)),
        portraits=portraits,
        titles=tuple(title for title in store.titles.titles if title.id in at_stake),
    )
    content = msgspec.json.encode(shared) + b"\n"
    if len(content) > documents.MAX_BYTES:
        raise BadFile(f"This session is over the limit of {documents.MAX_BYTES // 1_000_000} MB for one file.")
    return content


def read_session(path: Path) -> Arrival:
    shared = documents.load(path, SharedSession)
    session = replace(shared.session, id=safe_id(shared.session.id))
    for game in (*(cup.game for cup in session.tournaments), *(title.game for title in shared.titles)):
        if game not in KEYS:
            raise documents.damaged(path, unknown("game", game, KEYS))
    matches = [restored(saved, path, foreign=True) for saved in shared.matches]
    for match in matches:
        match.id, match.billing = safe_id(match.id), replace(match.billing, session=session.id)
    return Arrival(session, matches, list(shared.portraits.values()), Titles(shared.titles))
