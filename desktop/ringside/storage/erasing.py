"""Deleting for good: the file, its backups, its place in the index, and portraits that nothing else shows."""

from contextlib import suppress
from pathlib import Path

from ringside.engine.match.anonymising import anonymised
from ringside.engine.match.match import new_id
from ringside.errors import BadFile
from ringside.storage.files import documents
from ringside.storage.matches.match_header import MatchHeader
from ringside.storage.records.merging import erase_from_session
from ringside.storage.records.sessions import session_file
from ringside.storage.roster.fighter import RosterFighter
from ringside.storage.roster.roster import fighter_file
from ringside.storage.store import Store, match_file


def erase_match(store: Store, header: MatchHeader) -> None:
    store.delete_match(header.id)
    store.purge(match_file(header.id))
    _remove_unused(store, {seat.portrait for seat in header.fighters})


def erase_fighter(store: Store, fighter: RosterFighter, anonymise: bool) -> None:
    portraits = {fighter.portrait}
    store.saver.flush()
    for backup in store.disk.backups.versions(fighter_file(fighter.id)).values():
        with suppress(BadFile):
            portraits.add(documents.load(backup, RosterFighter).portrait)
    store.roster.erase(fighter)
    if anonymise:
        portraits |= _anonymise(store, fighter.id)
    _remove_unused(store, portraits)


def _anonymise(store: Store, fighter_id: str) -> set[str]:
    """Give the portraits that the fighter had."""
    portraits = set()
    stranger = new_id()  # so that a bracket still knows who went through
    for name in {*store.disk.backups.names(), *(match_file(header.id) for header in store.matches())}:
        if name.startswith("matches/") and _mentions(store, name, fighter_id):
            with suppress(BadFile):  # a deleted match has only its backups to lose
                match = store.open_match(Path(name).stem)
                portraits |= {each.portrait for each in match.history.states[-1].fighters if each.id == fighter_id}
                store.save_match(anonymised(match, fighter_id, stranger))
            store.purge(name)
    for session in store.sessions.latest_first():
        if (erased := erase_from_session(session, fighter_id, stranger)) != session:
            store.sessions.put(erased)
            store.purge(session_file(session.id))
    return portraits


def _mentions(store: Store, name: str, fighter_id: str) -> bool:
    """The header leaves out whoever left the match, so the file itself is searched."""
    for path in (store.folder / name, *store.disk.backups.versions(name).values()):
        with suppress(OSError):
            return f'"{fighter_id}"'.encode() in path.read_bytes()
    return False


def _remove_unused(store: Store, portraits: set[str]) -> None:
    used = {seat.portrait for header in store.matches() for seat in header.fighters}
    for digest in portraits - used - {each.portrait for each in store.roster.fighters.values()} - {""}:
        store.portraits.remove(digest)
