"""Deleting for good: the file, every copy of it, its place in the index, and portraits that nothing else shows."""

from contextlib import suppress
from functools import partial
from pathlib import Path

import msgspec

from ringside.engine.match.anonymising import anonymised
from ringside.engine.match.match import Match, new_id
from ringside.engine.model.state import Fighter
from ringside.engine.model.text import fold
from ringside.errors import BadFile
from ringside.storage import kinds
from ringside.storage.files import documents
from ringside.storage.files.names import MATCHES, SESSIONS, id_in, subfolder_of
from ringside.storage.matches.match_file import encoded, parse_match
from ringside.storage.matches.match_header import MatchHeader
from ringside.storage.matches.roster_ids import everyone_in, relink
from ringside.storage.matches.saved_matches import match_file
from ringside.storage.records.merging import erase_from_session, erase_from_titles
from ringside.storage.records.sessions import Session
from ringside.storage.records.titles import TITLES, Titles
from ringside.storage.roster.fighter import RosterFighter
from ringside.storage.roster.roster import fighter_file
from ringside.storage.store import Store


def erase_match(store: Store, header: MatchHeader) -> None:
    name, portraits = match_file(header.id), {seat.portrait for seat in header.fighters}
    with suppress(BadFile):
        portraits |= {each.portrait for each in everyone_in(store.open_match(header.id))}
    store.delete_match(header.id)
    store.purge(name)
    store.index.purge()
    _remove_unused(store, portraits)


def erase_fighter(store: Store, fighter: RosterFighter, anonymise: bool) -> None:
    stranger = new_id() if anonymise else ""
    store.erasures.note((fighter.id, *fighter.aliases), stranger)
    _erase(store, fighter, stranger)


def erase_again(store: Store) -> bool:
    """Whoever was deleted for good, and has come back in another computer's change. Say whether anyone had."""
    roster, found = store.roster, False
    for fighter_id, stranger in store.erasures.among(store.fighter_ids()).items():
        if stranger or fighter_id in roster.fighters or roster.players.playing(fighter_id):
            with suppress(BadFile):  # a file that cannot be read is reported, and this is tried again when it can be
                _erase(store, roster.fighters.get(fighter_id) or RosterFighter(id=fighter_id, name=""), stranger)
                found = True
    return found


def _erase(store: Store, fighter: RosterFighter, stranger: str) -> None:
    store.saver.flush()
    portraits = {fighter.portrait}
    for content in store.copies.contents(fighter_file(fighter.id)):
        with suppress(BadFile):
            portraits.add(documents.parse(content, RosterFighter, Path()).portrait)
    store.roster.erase(fighter)
    if stranger:
        anonymiser = _Anonymiser(store, fighter, stranger)
        anonymiser.run()
        portraits |= anonymiser.portraits
        store.index.purge()
    _remove_unused(store, portraits)


class _Anonymiser:
    """Puts a stranger in a fighter's place, so that a bracket still knows who went through."""

    def __init__(self, store: Store, fighter: RosterFighter, stranger: str) -> None:
        self._store, self._stranger = store, stranger
        self._ids = [fighter.id, *fighter.aliases]
        # Whoever was typed into a match under their name is taken to be them, unless the roster has a namesake.
        self._name = "" if store.roster.named(fighter.name) else fold(fighter.name)
        self._signs = [*self._ids, *filter(None, [msgspec.json.encode(self._name).decode()[1:-1]])]
        self.portraits: set[str] = set()

    def run(self) -> None:
        store = self._store
        for name in sorted({*store.copies.names(), *store.names(MATCHES), *store.names(SESSIONS), TITLES}):
            if subfolder_of(name) in (MATCHES, SESSIONS) or name == TITLES:
                self._anonymise(name)
        store.saver.flush()

    def _anonymise(self, name: str) -> None:
        store, change = self._store, partial(self._without_them, name)
        version = None
        with suppress(BadFile):
            version = store.current(name)
        if version and change(version.content) != version.content:
            self._save_anonymous(name)
            store.purge(name, change)
        elif any(change(content) != content for content in store.copies.contents(name)):
            store.rewrite_copies(name, change)

    def _save_anonymous(self, name: str) -> None:
        store = self._store
        with suppress(BadFile):  # a damaged file is set aside, and goes with the other copies
            if subfolder_of(name) == MATCHES:
                store.save_match(self._anonymous_match(store.open_match(id_in(name))))
            elif name == TITLES:
                store.keep_titles(self._anonymous_titles(store.titles))
            elif session := store.sessions.by_id.get(id_in(name)):
                store.sessions.put(self._anonymous_session(session))

    def _without_them(self, name: str, content: bytes) -> bytes | None:
        text = fold(content.decode(errors="replace"))
        if not any(sign in text for sign in map(fold, self._signs)):
            return content
        try:
            if subfolder_of(name) == MATCHES:
                match = parse_match(content, Path(name))
                return encoded(self._anonymous_match(match)) if self._were_in(match) else content
            old = kinds.parse(Path(), name, content)
        except BadFile:
            return None
        assert isinstance(old, Session | Titles)
        new = self._anonymous_session(old) if isinstance(old, Session) else self._anonymous_titles(old)
        return content if new == old else documents.encode(new)

    def _is_them(self, fighter: Fighter) -> bool:
        return fighter.id in self._ids or (not fighter.id and fold(fighter.name) == self._name)

    def _were_in(self, match: Match) -> bool:
        """Or are only in steps that an amendment replaced, or in a command that waits for its roll."""
        history = match.history
        steps = (step for revision in (*history.amended, *history.unamended) for step in revision.steps)
        entered = (value for step in steps for event in step.events for value in event.changes.values())
        waiting = (value for event in match.wait.events for value in event.changes.values()) if match.wait else ()
        everyone = (*everyone_in(match), *entered, *waiting)
        if any(isinstance(each, Fighter) and self._is_them(each) for each in everyone):
            return True
        return match.pending is not None and any(each in line for line in match.pending.lines for each in self._ids)

    def _anonymous_match(self, match: Match) -> Match:
        self.portraits |= {each.portrait for each in everyone_in(match) if self._is_them(each)}
        relink(match, lambda fighter: self._ids[0] if self._is_them(fighter) else fighter.id)
        match.history.amended, match.history.unamended = [], []
        match.drop_pending()
        return anonymised(match, self._ids[0], self._stranger)

    def _anonymous_session(self, session: Session) -> Session:
        for each in self._ids:
            session = erase_from_session(session, each, self._stranger)
        return session

    def _anonymous_titles(self, titles: Titles) -> Titles:
        for each in self._ids:
            titles = erase_from_titles(titles, each, self._stranger)
        return titles


def _remove_unused(store: Store, portraits: set[str]) -> None:
    used = {seat.portrait for header in store.matches() for seat in header.fighters}
    for digest in portraits - used - {each.portrait for each in store.roster.fighters.values()} - {""}:
        store.portraits.remove(digest)
