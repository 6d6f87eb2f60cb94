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
from ringside.storage.results.ledger import ledger_of
from ringside.storage.roster.sharing import safe_id
from ringside.storage.store import Store


class SharedSession(Document, tag="ringside-shared-session", kw_only=True):
    session: Session
    matches: list[SavedMatch] = []
    portraits: dict[str, bytes] = {}  # PNG, by digest
    titles: tuple[Title, ...] = ()  # that its matches were for
    other_nights: tuple[Session, ...] = ()  # on which its tournaments and titles were fought for too

    @classmethod
    def from_version_1(cls, old: dict[str, Any]) -> dict[str, Any]:
        matches = [documents.upgraded(match, SavedMatch) for match in old.get("matches", [])]
        return old | {"session": documents.upgraded(old["session"], Session), "matches": matches}


class Arrival(NamedTuple):
    session: Session
    matches: list[Match]
    portraits: list[bytes]
    titles: Titles
    other_nights: list[Session]


def export_session(store: Store, session: Session, exported: Callable[[Match], Match]) -> bytes:
    """Its tournaments go whole, with the bouts of other nights, and its titles with the matches that led up to it."""
    store.matches()
    ledger = ledger_of(store)
    card, cups = ledger.card(session), [each.tournament for each in ledger.brackets_played_at(session)]
    at_stake, so_far = {each.billing.title for each in card}, ledger.until(session).results
    titles = tuple(title for title in store.titles.titles if title.id in at_stake)
    wanted = {each.id for each in card}
    wanted |= {each.id for cup in cups for each in ledger.results.by_tournament.get(cup.id, ())}
    wanted |= {each.id for title in titles for each in so_far.by_title.get(title.id, ())}
    matches = [exported(store.open_match(each.id)) for each in ledger.results.in_order if each.id in wanted]
    others = {match.billing.session for match in matches} - {session.id}
    digests = {fighter.portrait for match in matches for fighter in match.state.fighters}
    portraits = {digest: picture for digest in sorted(digests) if (picture := store.portraits.get(digest))}
    shared = SharedSession(
        session=replace(session, notes="", tournaments=tuple(cups)),
        matches=list(map(as_saved, matches)),
        portraits=portraits,
        titles=titles,
        other_nights=tuple(replace(each, notes="", tournaments=()) for each in ledger.sessions if each.id in others),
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
    others = {each.id: replace(each, id=safe_id(each.id), tournaments=()) for each in shared.other_nights}
    for match in matches:
        night = others.get(match.billing.session, session)
        match.id, match.billing = safe_id(match.id), replace(match.billing, session=night.id)
    return Arrival(session, matches, list(shared.portraits.values()), Titles(shared.titles), list(others.values()))
