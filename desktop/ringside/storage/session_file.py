"""A session as one file for another table: its matches and portraits inside, and no limits or private notes."""

from collections import Counter
from collections.abc import Callable
from functools import reduce
from pathlib import Path
from typing import Any, Literal, NamedTuple

import msgspec
from msgspec.structs import replace

from ringside.engine.match.match import Match, new_id
from ringside.engine.model.events import applied
from ringside.engine.model.text import counted, unknown
from ringside.errors import BadFile
from ringside.games import KEYS
from ringside.storage.files import documents
from ringside.storage.files.documents import Document
from ringside.storage.matches.match_file import SavedMatch, as_saved, restored
from ringside.storage.records.merging import take_in
from ringside.storage.records.sessions import Session
from ringside.storage.roster.sharing import safe_id
from ringside.storage.store import Store


class SharedSession(Document, tag="ringside-shared-session", kw_only=True):
    session: Session
    matches: list[SavedMatch] = []
    portraits: dict[str, bytes] = {}  # PNG, by digest

    @classmethod
    def from_version_1(cls, old: dict[str, Any]) -> dict[str, Any]:
        matches = [documents.upgraded(match, SavedMatch) for match in old.get("matches", [])]
        return old | {"session": documents.upgraded(old["session"], Session), "matches": matches}


class Arrival(NamedTuple):
    session: Session
    matches: list[Match]
    portraits: list[bytes]


def export_session(store: Store, session: Session, exported: Callable[[Match], Match]) -> bytes:
    matches = [exported(store.open_match(header.id)) for header in session.card(store.matches())]
    digests = {fighter.portrait for match in matches for fighter in match.state.fighters}
    portraits = {digest: picture for digest in sorted(digests) if (picture := store.portraits.get(digest))}
    shared = SharedSession(
        session=replace(session, notes=""), matches=list(map(as_saved, matches)), portraits=portraits
    )
    content = msgspec.json.encode(shared) + b"\n"
    if len(content) > documents.MAX_BYTES:
        raise BadFile(f"This session is over the limit of {documents.MAX_BYTES // 1_000_000} MB for one file.")
    return content


def read_session(path: Path) -> Arrival:
    shared = documents.load(path, SharedSession)
    session = replace(shared.session, id=safe_id(shared.session.id))
    for cup in session.tournaments:
        if cup.game not in KEYS:
            raise documents.damaged(path, unknown("game", cup.game, KEYS))
    matches = [restored(saved, path, foreign=True) for saved in shared.matches]
    for match in matches:
        match.id, match.billing = safe_id(match.id), replace(match.billing, session=session.id)
    return Arrival(session, matches, list(shared.portraits.values()))


def import_session(store: Store, arrival: Arrival) -> str:
    """Add what is new, and say what was done. Nothing that is here already is replaced."""
    sessions, session = store.sessions, arrival.session
    take_in(sessions, session)
    for picture in arrival.portraits:
        store.portraits.add(picture)
    outcomes = Counter(import_match(store, match) for match in arrival.matches)
    said = f"Imported {session.name}, with {counted(outcomes['new'] + outcomes['longer'], 'match', 'matches')}."
    if outcomes["known"]:
        said += f" {counted(outcomes['known'], 'match was', 'matches were')} here already."
    if outcomes["other"]:
        said += (
            f" {counted(outcomes['other'], 'match')} went another way here: both are kept, the import as an exhibition."
        )
    return said + " Limits never come with a session: ask before you play on."


def import_match(store: Store, match: Match) -> Literal["new", "known", "longer", "other"]:
    if not store.match_path(match.id).exists():
        store.save_match(match)
        return "new"
    here = store.open_match(match.id)
    ours, theirs = (
        [(step.verb, step.at, step.rolls) for step in each.history.played if step.verb != "note"]
        for each in (here, match)
    )
    if ours[: len(theirs)] == theirs:
        return "known"
    if theirs[: len(ours)] == ours:  # played on elsewhere: the notes and limits that are here stay
        for step in [each for each in match.history.played if each.verb != "note"][len(ours) :]:
            here.history.add(step, reduce(applied, step.events, here.state))
        here.pending = here.wait = None
        store.save_match(here)
        return "longer"
    match.id, match.billing, match.limits = new_id(), replace(match.billing, bout="", exhibition=True), here.limits
    store.save_match(match)
    return "other"
