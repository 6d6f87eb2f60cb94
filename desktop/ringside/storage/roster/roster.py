"""The fighters, their players and the library of custom moves. Every change is one undoable edit."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from ringside.engine.consent.limits import merged
from ringside.engine.match.match import new_id
from ringside.engine.model.text import fold
from ringside.storage.files.documents import Document
from ringside.storage.files.folder import Folder
from ringside.storage.roster.fighter import RosterFighter
from ringside.storage.roster.limits_file import (
    LIMITS,
    LimitsLost,
    LimitsUnreadable,
    read_players,
    rename_in_past_fighters,
    rewrite_past_players,
)
from ringside.storage.roster.players import Player, Players
from ringside.storage.roster.seating import Namesake, Seated, Seating

MOVES = "moves.json"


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
        self.folder = folder
        self.done: list[Edit] = []
        self.undone: list[Edit] = []
        self._typing: tuple[str, str] | None = None
        self._seating: Seating | None = None
        self._first_seatings: dict[tuple[Seated, ...], Seating] = {}

    @cached_property
    def fighters(self) -> dict[str, RosterFighter]:
        return {name: replace(each, id=name) for name, each in self.folder.read_all("fighters", RosterFighter)}

    @cached_property
    def _saved_players(self) -> Players | None:
        return read_players(self.folder)

    @cached_property
    def players(self) -> Players:
        """A fighter's file names their player too, so one that was copied here, or came first, is never without."""
        saved = self._saved_players or Players(players=())
        return saved.adopting((each.id, each.player) for each in self.fighters.values())

    @cached_property
    def moves(self) -> Moves:
        return self.folder.read_one(MOVES, Moves)

    def reload(self) -> None:
        """Forget what was read. No edit can be undone past this, as that would put back what has since changed."""
        for cached in ("fighters", "_saved_players", "players", "moves"):
            self.__dict__.pop(cached, None)
        self.done, self.undone, self._typing = [], [], None
        self._forget_seatings()

    @property
    def seating(self) -> Seating:
        self._seating = self._seating or Seating(self.fighters, self.players)
        return self._seating

    def active(self) -> list[RosterFighter]:
        return sorted((each for each in self.fighters.values() if not each.archived), key=lambda each: fold(each.title))

    def by_id(self, fighter_id: str) -> RosterFighter | None:
        """By their own id, or by one that they have at another table."""
        return self.fighters.get(fighter_id) or self.seating.by_alias.get(fighter_id)

    def named(self, name: str) -> RosterFighter | None:
        return min(self.seating.by_name.get(fold(name), ()), key=lambda each: each.archived, default=None)

    def player_of(self, fighter: RosterFighter) -> Player | None:
        return next(iter(self.seating.players_of(fighter)), None)

    def limits_of(self, fighter: RosterFighter) -> tuple[str, ...]:
        return merged(*(player.limits for player in self.seating.players_of(fighter)))

    def check_limits(self) -> None:
        """Raise if the players' limits are not known."""
        if self._saved_players is None:
            raise LimitsUnreadable(
                f"The players' limits cannot be read from {self.folder.folder / LIMITS}, so no match can be played. "
                "Mend that file or move it away, and reopen Ringside."
            )
        if self._saved_players.lost:
            raise LimitsLost(
                "The players' limits were in a damaged file that had no backup. Ask each player for theirs, enter "
                "them under Fighters, and say there when all are in."
            )

    def table_limits(self, seated: Iterable[Seated]) -> tuple[str, ...]:
        """All the limits of whoever plays these fighters, each given by roster id and name."""
        self.check_limits()
        assert self._saved_players
        if not any(player.limits for player in self._saved_players.players):  # and the fighters need not be read
            return ()
        seated = tuple(seated)
        seating = self._seating_of_only(seated) or self.seating
        return merged(*(player.limits for each in seated for player in seating.players_at(each)))

    def _seating_of_only(self, seated: tuple[Seated, ...]) -> Seating | None:
        """Where ids lead straight to players, a launch need not read every fighter (the benchmark `launch`)."""
        assert self._saved_players
        if "fighters" in self.folder.read_whole or not all(self._saved_players.playing(each) for each, _ in seated):
            return None
        if seated not in self._first_seatings:
            read = {each: self.folder.read(fighter_file(each), RosterFighter) for each, _ in seated}
            fighters = {each: replace(fighter, id=each) for each, fighter in read.items() if fighter}
            self._first_seatings[seated] = Seating(fighters, self._saved_players)
        return self._first_seatings[seated]

    def near_miss(self, who: Seated, others: Iterable[Seated] = ()) -> Namesake | None:
        """The fighter or player whom an unknown name may be a slip for, unless they are among the others."""
        return self.seating.near_miss(who, others)

    def put(
        self, title: str, fighter: RosterFighter, limits: Iterable[str] | None = None, field: str = "", place: str = ""
    ) -> None:
        """Add or change a fighter, and perhaps their player's limits. A run of changes to one field is one edit."""
        replaced = self.done.pop().before if self._typing == (field, fighter.id) else {}
        self._hold(replaced)
        changes: dict[str, Document | None] = {}
        old = self.fighters.get(fighter.id)
        if limits is not None or fighter.player != (old.player if old else ""):
            players = self.players.adopting([(fighter.id, fighter.player)])
            if limits is not None:
                players = _with_limits(players, fighter, merged(limits))
            if players != self.players:
                changes[LIMITS] = players
        changed = self.edit(title, changes | {fighter_file(fighter.id): fighter}, fighter.id, place)
        self._save(replaced)
        self._typing = (field, fighter.id) if field and changed else None

    def delete(self, fighter: RosterFighter) -> None:
        self.edit("Delete", {fighter_file(fighter.id): None}, fighter.id)

    def erase(self, fighter: RosterFighter) -> None:
        """Delete beyond undo, with the player if this was their last fighter."""
        others = self.fighters.keys() - {fighter.id}
        for player in self.players.playing(fighter.id):
            if others.isdisjoint(player.fighters):
                self.erase_player(player)
        changes: dict[str, Document | None] = {}
        if self.players.playing(fighter.id):
            changes[LIMITS] = self.players.without_fighter(fighter.id)
        if fighter.id in self.fighters:
            changes[fighter_file(fighter.id)] = None
        self._write_beyond_undo(changes)
        rewrite_past_players(self.folder, lambda past: past.without_fighter(fighter.id), erasing=True)
        self.folder.purge(fighter_file(fighter.id))

    def erase_player(self, player: Player) -> None:
        """Delete a player's name and limits beyond undo. Their fighters stay."""
        theirs = (each for each in self.fighters.values() if player.name and fold(each.player) == fold(player.name))
        unnamed = {fighter_file(each.id): replace(each, player="") for each in theirs}
        self._write_beyond_undo({LIMITS: self.players.without_player(player.id), **unnamed})
        rewrite_past_players(self.folder, lambda past: past.holding(past.others_than(player)), erasing=True)
        if player.name:
            rename_in_past_fighters(self.folder, player.name, "")

    def keep_move(self, game: str, name: str, text: str | None) -> None:
        """Put a custom move in the library, or with None take it out."""
        named = {key: value for key, value in (self.moves.games.get(game, {}) | {name: text}).items() if value}
        self.edit("Library", {MOVES: Moves(self.moves.games | {game: named})})

    def edit(self, title: str, changes: dict[str, Document | None], fighter_id: str = "", place: str = "") -> bool:
        """Write these files as one undo step, and say whether anything changed."""
        before = {name: self._current(name) for name in changes}
        for name in changes:
            self.folder.require_whole(name)
        if before != changes:
            self.done.append(Edit(title, fighter_id, place, before, changes))
            self.undone.clear()
            self._write(changes)
        return before != changes

    def undo(self) -> Edit:
        self.undone.append(edit := self.done.pop())
        self._write(edit.before)
        return edit

    def redo(self) -> Edit:
        self.done.append(edit := self.undone.pop())
        self._write(edit.after)
        return edit

    def _current(self, name: str) -> Document | None:
        if name == LIMITS:
            return self.players
        return self.moves if name == MOVES else self.fighters.get(Path(name).stem)

    def _write_beyond_undo(self, documents: Mapping[str, Document | None]) -> None:
        for name in documents:
            self.folder.require_whole(name)
        self._write(documents)
        self.done, self.undone = [], []

    def _write(self, documents: Mapping[str, Document | None]) -> None:
        self._hold(documents)
        self._save(documents)

    def _hold(self, documents: Mapping[str, Document | None]) -> None:
        self._typing = None
        self._forget_seatings()
        for name, document in documents.items():
            match document:
                case Players():
                    self.players = self._saved_players = document
                case Moves():
                    self.moves = document
                case RosterFighter():
                    self.fighters[document.id] = document
                case None:
                    del self.fighters[Path(name).stem]

    def _forget_seatings(self) -> None:
        self._seating, self._first_seatings = None, {}

    def _save(self, names: Iterable[str]) -> None:
        for name in names:
            self.folder.save(name, self._current(name))


def _with_limits(players: Players, fighter: RosterFighter, limits: tuple[str, ...]) -> Players:
    """A fighter whose player is not named gets an unnamed one to hold them."""
    player = players.named(fighter.player) or next(iter(players.playing(fighter.id)), None)
    if not player and not limits:
        return players
    return players.with_player(replace(player or Player(new_id(), fighters=(fighter.id,)), limits=limits))
