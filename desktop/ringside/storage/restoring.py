"""Putting earlier files back. It can be looked at first, keeps what it replaces, and never removes a limit."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from enum import Enum, auto
from functools import partial
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from ringside.errors import BadFile
from ringside.storage import kinds
from ringside.storage.files import documents
from ringside.storage.files.lineage import Version, Writer, version_of
from ringside.storage.files.names import MATCHES, id_in, is_portrait, original_of, subfolder_of
from ringside.storage.files.restore_points import Reason, RestorePoint, new_point
from ringside.storage.matches import histories
from ringside.storage.matches.match_file import encoded, parse_match
from ringside.storage.roster.limits_file import LIMITS
from ringside.storage.roster.players import Players
from ringside.storage.settings import Settings
from ringside.storage.store import Store

_AT_A_TIME = 200  # files held in memory


class Source(NamedTuple):
    files: Mapping[str, Callable[[], bytes]]  # by name, each read when it is wanted
    removing: Sequence[str] = ()
    keeps_the_rest: bool = False  # of a file that holds many things, such as the titles


class Effect(Enum):
    COMES_BACK = auto()
    NEWER_HERE = auto()
    OLDER_HERE = auto()
    DIFFERS = auto()
    REMOVED = auto()
    SKIPPED = auto()


class Change(NamedTuple):
    name: str
    effect: Effect
    here: bytes = b""
    after: bytes = b""
    problem: str = ""  # why it is skipped


class Restored(NamedTuple):
    point: RestorePoint | None  # restoring this undoes it; there is none if nothing changed
    files: int
    problems: list[str]


def version_source(store: Store, name: str, path: Path) -> Source:
    return Source({name: partial(_read, store, path)})


def point_source(store: Store, point: RestorePoint) -> Source:
    """The folder's files as they were before whatever made this point."""
    points = store.disk.points
    files = {name: partial(_read, store, points.path(point, name)) for name in points.names(point)}
    return Source(files, points.added(point))


def changes(store: Store, source: Source) -> Iterable[Change]:
    """What a restore would do, file by file. Those that would stay as they are, and portraits, are left out."""
    for name in source.removing:
        with suppress(BadFile):
            if name != LIMITS and (here := store.current(name)):
                yield Change(name, Effect.REMOVED, here.content)
    for name, read in source.files.items():
        if name not in source.removing and not is_portrait(name):
            try:
                if change := _change(store, name, read(), source.keeps_the_rest):
                    yield change
            except BadFile as error:
                yield Change(name, Effect.SKIPPED, problem=str(error))


def restore(store: Store, source: Source) -> Restored:
    point, problems, done = new_point(Reason.RESTORE), [], 0
    added: list[str] = []
    _write_down_players(store)
    try:
        for name, read in source.files.items():
            if is_portrait(name) and not store.disk.stamp(name):
                store.outbox.post_plain(name, read())
                done += 1
                if done % _AT_A_TIME == 0:
                    store.saver.flush()
        portraits, batch = done, []
        for change in changes(store, source):
            if change.effect is Effect.SKIPPED:
                problems.append(change.problem)
                continue
            batch.append(change)
            done += 1
            if len(batch) == _AT_A_TIME:
                _apply(store, point, batch, added)
                batch = []
        _apply(store, point, batch, added)
    finally:
        store.reload()
        if done and store.erasures:
            store.erasures.lift(store.fighter_ids())
    if not store.saver.flush():
        problems.append(store.saver.problem)
    return Restored(point if done > portraits else None, done, problems)


def keep_before(store: Store, point: RestorePoint, contents: Mapping[str, bytes], added: Sequence[str] = ()) -> None:
    """Write what is about to be replaced into a restore point, and raise if that cannot be done."""
    outcome: list[BadFile | None] = []

    def keep() -> None:
        try:
            for name, content in contents.items():
                store.disk.points.keep(point, name, content)
            if added:
                store.disk.points.note_added(point, list(added))
        except BadFile as error:
            outcome.append(error)
        else:
            outcome.append(None)

    store.saver.add(keep)
    store.saver.flush()
    if outcome != [None]:
        raise BadFile(f"What would be replaced cannot be kept, so it stays. {outcome[0] if outcome else ''}".strip())


def keep_before_import(store: Store, names: Iterable[str]) -> RestorePoint:
    point = new_point(Reason.IMPORT)
    keep_replaced(store, point, names)
    return point


def keep_replaced(store: Store, point: RestorePoint, names: Iterable[str]) -> None:
    if contents := {name: version.content for name in names if (version := store.current(name))}:
        keep_before(store, point, contents)


def delete_point(store: Store, point: RestorePoint) -> None:
    store.saver.add(partial(store.disk.points.delete, point))
    store.saver.flush()


def _read(store: Store, path: Path) -> bytes:
    content = store.disk.read_plain(path)
    if content is None:
        raise BadFile(f"{path} is no longer there.")
    return content


def _write_down_players(store: Store) -> None:
    """Format version 1 said who plays a fighter in the fighter's file alone, which may be about to be replaced."""
    store.reload()
    players = store.roster.players
    if not store.is_unreadable(LIMITS) and players.players and players != store.read(LIMITS, Players):
        store.save(LIMITS, players)


def _apply(store: Store, point: RestorePoint, batch: Sequence[Change], added: list[str]) -> None:
    if not batch:
        return
    added += [change.name for change in batch if change.effect is Effect.COMES_BACK]
    keep_before(store, point, {change.name: change.here for change in batch if change.here}, added)
    for change in batch:
        here = _here(store, change.name)
        content = change.after or None
        store.put(change.name, partial(_given, content), Writer(here.lineage if here else None))
        if subfolder_of(change.name) == MATCHES:
            store.saved_matches.touched.add(change.name)


def _given(content: bytes | None) -> bytes | None:
    return content


def _here(store: Store, name: str) -> Version | None:
    """Or what was here last, if it has been deleted. One that is damaged is set aside."""
    try:
        if version := store.current(name):
            store.check(name, version.content)
            return version
    except BadFile as error:
        store.report(name, error)
        store.require_whole(name)
    return store.current(name, even_if_gone=True)


def _change(store: Store, name: str, content: bytes, keeps_the_rest: bool) -> Change | None:
    there = store.outbox.waiting(name) or store.disk.stamp(name)
    if there and not store.outbox.waiting(name) and store.disk.read_plain(name) == content:
        return None
    store.check(name, content)
    here = _here(store, name)
    after = _keeping_consent(store, name, content, here.content if here else content, keeps_the_rest)
    if not here or not store.current(name):
        return Change(name, Effect.COMES_BACK, here.content if here else b"", after)
    if after == _keeping_consent(store, name, here.content, here.content):
        return None
    return Change(name, _effect(name, here, version_of(content)), here.content, after)


def _keeping_consent(store: Store, name: str, arriving: bytes, here: bytes, keeps_the_rest: bool = False) -> bytes:
    """In today's format, with the limits that are here and without any move that has been struck since."""
    if subfolder_of(name) == MATCHES:
        match, known = (parse_match(content, store.folder / name) for content in (arriving, here))
        histories.share_consent(match, known)
        if original_of(name) == name:
            match.id = id_in(name)
        return encoded(match)
    document, current = (kinds.parse(store.folder, name, content) for content in (arriving, here))
    document = kinds.keeping_consent(document, current)
    if keeps_the_rest:
        document = kinds.keeping_the_rest(document, current)
    if isinstance(document, Settings):
        document = replace(document, geometry=b"")
    return documents.encode(document)


def _effect(name: str, here: Version, arriving: Version) -> Effect:
    if subfolder_of(name) == MATCHES:
        ours, theirs = (histories.keys_of(parse_match(each.content, Path(name))) for each in (here, arriving))
        common = histories.in_common(ours, theirs)
        if common == len(theirs) < len(ours):
            return Effect.NEWER_HERE
        if common == len(ours) < len(theirs):
            return Effect.OLDER_HERE
    if here.includes(arriving):
        return Effect.NEWER_HERE
    return Effect.OLDER_HERE if arriving.includes(here) else Effect.DIFFERS
