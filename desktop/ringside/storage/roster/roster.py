"""The fighters, their players' limits and the library of custom moves. Every change is one undoable edit."""

from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from ringside.engine.consent.limits import merged
from ringside.engine.model.text import fold, nearest
from ringside.storage.files.documents import Document
from ringside.storage.files.folder import Folder
from ringside.storage.roster.fighter import RosterFighter

LIMITS, MOVES = "limits.json", "moves.json"


class Limits(Document, tag="ringside-limits"):
    owners: dict[str, tuple[str, ...]] = {}


class Moves(Document, tag="ringside-moves"):
    games: dict[str, dict[str, str]] = {}  # by game and name, each as it is written on a sheet


class Edit(Struct):
    title: str
    fighter: str  # whom it is about
    place: str  # where in the editor it was made
    before: dict[str, Document | None]  # by file name
    after: dict[str, Document | None]


def fighter_file(fighter_id: str) -> str:
    return f"fighters/{Path(fighter_id).name}.json"


class Roster:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self.done: list[Edit] = []
        self.undone: list[Edit] = []
        self._typing: tuple[str, str] | None = None

    @cached_property
    def fighters(self) -> dict[str, RosterFighter]:
        return {name: replace(each, id=name) for name, each in self._folder.read_all("fighters", RosterFighter)}

    @cached_property
    def limits(self) -> Limits:
        return self._folder.read_one(LIMITS, Limits)

    @cached_property
    def moves(self) -> Moves:
        return self._folder.read_one(MOVES, Moves)

    def active(self) -> list[RosterFighter]:
        return sorted((each for each in self.fighters.values() if not each.archived), key=lambda each: fold(each.title))

    def named(self, name: str) -> RosterFighter | None:
        alike = [each for each in self.fighters.values() if name and fold(each.name) == fold(name)]
        return min(alike, key=lambda each: each.archived, default=None)

    def resembling(self, typed: str) -> RosterFighter | None:
        names = {each.name: each for each in self.active()}
        return names[name] if (name := nearest(typed, names, 0.8)) else None

    def limits_of(self, fighter: RosterFighter) -> tuple[str, ...]:
        return self.limits.owners.get(fighter.owner, ())

    def table_limits(self, fighter_ids: Iterable[str]) -> tuple[str, ...]:
        if not self.limits.owners:  # and the fighters need not be read
            return ()
        return merged(*(self.limits_of(self.fighters[each]) for each in fighter_ids if each in self.fighters))

    def put(
        self, title: str, fighter: RosterFighter, limits: Iterable[str] | None = None, field: str = "", place: str = ""
    ) -> None:
        """Add or change a fighter, and perhaps their player's limits. A run of changes to one field is one edit."""
        # Each keystroke replaces the last, so that typing "Samantha" leaves no mark on "Sam".
        replaced = self.done.pop().before if self._typing == (field, fighter.id) else {}
        self._hold(replaced)
        limits = merged(self._carried_limits(fighter) if limits is None else limits)
        changes: dict[str, Document | None] = {fighter_file(fighter.id): fighter}
        if limits != self.limits_of(fighter):
            changes[LIMITS] = Limits(self.limits.owners | {fighter.owner: limits})
        changed = self._edit(title, fighter.id, changes, place)
        self._save(replaced)
        self._typing = (field, fighter.id) if field and changed else None

    def delete(self, fighter: RosterFighter) -> None:
        self._edit("Delete", fighter.id, {fighter_file(fighter.id): None})

    def erase(self, fighter: RosterFighter) -> None:
        """Delete beyond undo, with the player's limits if this was their last fighter."""
        changes: dict[str, Document | None] = {fighter_file(fighter.id): None} if fighter.id in self.fighters else {}
        if fighter.owner in self.limits.owners and all(
            each.owner != fighter.owner for each in self.fighters.values() if each.id != fighter.id
        ):
            changes[LIMITS] = Limits(
                {owner: tags for owner, tags in self.limits.owners.items() if owner != fighter.owner}
            )
        self._write(changes)
        self.done, self.undone = [], []
        for name in {*changes, fighter_file(fighter.id)}:
            self._folder.purge(name)

    def keep_move(self, game: str, name: str, text: str | None) -> None:
        """Put a custom move in the library, or with None take it out."""
        named = {key: value for key, value in (self.moves.games.get(game, {}) | {name: text}).items() if value}
        self._edit("Library", "", {MOVES: Moves(self.moves.games | {game: named})})

    def undo(self) -> Edit:
        self.undone.append(edit := self.done.pop())
        self._write(edit.before)
        return edit

    def redo(self) -> Edit:
        self.done.append(edit := self.undone.pop())
        self._write(edit.after)
        return edit

    def _carried_limits(self, fighter: RosterFighter) -> tuple[str, ...]:
        """Naming, unnaming or respelling a player keeps the limits. Handing a fighter to another player does not."""
        old = self.fighters.get(fighter.id)
        if old and old.owner != fighter.owner:
            sole = sum(each.owner == old.owner for each in self.fighters.values()) == 1
            if not (old.player.strip() and fighter.player.strip()) or (sole and not self.limits_of(fighter)):
                return merged(self.limits_of(old), self.limits_of(fighter))
        return self.limits_of(fighter)

    def _edit(self, title: str, fighter_id: str, changes: dict[str, Document | None], place: str = "") -> bool:
        before = {name: self._current(name) for name in changes}
        for name in changes:
            self._folder.require_whole(name)
        if before != changes:
            self.done.append(Edit(title, fighter_id, place, before, changes))
            self.undone.clear()
            self._write(changes)
        return before != changes

    def _current(self, name: str) -> Document | None:
        return self.limits if name == LIMITS else self.moves if name == MOVES else self.fighters.get(Path(name).stem)

    def _write(self, documents: dict[str, Document | None]) -> None:
        self._hold(documents)
        self._save(documents)

    def _hold(self, documents: dict[str, Document | None]) -> None:
        self._typing = None
        for name, document in documents.items():
            match document:
                case Limits():
                    self.limits = document
                case Moves():
                    self.moves = document
                case RosterFighter():
                    self.fighters[document.id] = document
                case None:
                    del self.fighters[Path(name).stem]

    def _save(self, names: Iterable[str]) -> None:
        for name in names:
            self._folder.save(name, self._current(name))
