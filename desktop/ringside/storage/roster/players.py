"""The people behind the fighters, each with their limits. One document holds them all, so that a change is atomic."""

from collections.abc import Iterable
from typing import Any
lazy from hashlib import sha256

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from ringside.engine.consent.limits import merged
from ringside.engine.model.text import fold
from ringside.storage.files.documents import Document


class Player(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    id: str
    name: str = ""  # empty for whoever plays a fighter whose player has not been named
    limits: tuple[str, ...] = ()
    fighters: tuple[str, ...] = ()  # roster ids. A deleted fighter's stays, in case they are brought back

    def with_fighters(self, fighter_ids: Iterable[str]) -> Player:
        return replace(self, fighters=tuple(dict.fromkeys((*self.fighters, *fighter_ids))))

    def without_fighter(self, fighter_id: str) -> Player:
        return replace(self, fighters=tuple(each for each in self.fighters if each != fighter_id))

    def absorbing(self, other: Player) -> Player:
        both = replace(self, name=self.name or other.name, limits=merged(self.limits, other.limits))
        return both.with_fighters(other.fighters)


class Players(Document, tag="ringside-limits", kw_only=True):
    players: tuple[Player, ...]
    lost: bool = False  # the file was damaged and had no backup, and the GM has not yet said that all is entered again

    @classmethod
    def from_version_1(cls, old: dict[str, Any]) -> dict[str, Any]:
        """Limits were kept under "player NAME", or under "fighter ID" where no player was named."""
        found = []
        for owner, limits in old.get("owners", {}).items():
            kind, _, name = " ".join(owner.split()).partition(" ")
            words = merged([limits] if isinstance(limits, str) else map(str, limits))
            if fold(kind) == "fighter":
                found.append(Player(id_from(owner), "", words, (name,)))
            else:
                name = name if fold(kind) == "player" else owner.strip()
                found.append(Player(id_from(name), name, words))
        players = united(Players(players=()), Players(players=tuple(found))).players
        return {key: value for key, value in old.items() if key != "owners"} | {"players": to_builtins(players)}

    def by_id(self, player_id: str) -> Player | None:
        return next((each for each in self.players if each.id == player_id), None)

    def named(self, name: str) -> Player | None:
        wanted = fold(name)
        return next((each for each in self.players if wanted and fold(each.name) == wanted), None)

    def playing(self, fighter_id: str) -> list[Player]:
        """More than one only where two versions of this document disagreed. The limits of each then apply."""
        return [each for each in self.players if fighter_id in each.fighters]

    def others_than(self, player: Player) -> list[Player]:
        """An older version may have the same person under another id."""
        name = fold(player.name)
        return [each for each in self.players if each.id != player.id and not (name and fold(each.name) == name)]

    def holding(self, players: Iterable[Player]) -> Players:
        """With these in place of its own. One with neither a name nor a fighter could never be found again."""
        return replace(self, players=tuple(each for each in players if each.name or each.fighters))

    def with_player(self, player: Player) -> Players:
        return self.holding(({each.id: each for each in self.players} | {player.id: player}).values())

    def without_player(self, player_id: str) -> Players:
        return self.holding(each for each in self.players if each.id != player_id)

    def without_fighter(self, fighter_id: str) -> Players:
        return self.holding(each.without_fighter(fighter_id) for each in self.players)

    def adopting(self, names: Iterable[tuple[str, str]]) -> Players:
        """Give each (fighter id, player's name) that a fighter's file holds its record."""
        players = {each.id: each for each in self.players}
        ids = {fold(each.name): each.id for each in self.players}
        unnamed = {fighter_id: each.id for each in self.players if not each.name for fighter_id in each.fighters}
        for fighter_id, name in names:
            if not (name := " ".join(name.split())):
                continue
            player_id = ids.get(fold(name)) or id_from(name)
            player = players.get(player_id, Player(player_id, name))
            if player.name == fold(name):  # version 1 kept no capitals
                player = replace(player, name=name)
            if fighter_id in unnamed:  # the player has been named since
                earlier = players[unnamed[fighter_id]]
                players[earlier.id] = earlier.without_fighter(fighter_id)
                player = replace(player, limits=merged(player.limits, earlier.limits))
            players[player_id] = player.with_fighters([fighter_id])
        return self.holding(players.values())


def id_from(text: str) -> str:
    """The same on every computer, for a player who comes from a file that gave them no id."""
    return sha256(fold(text).encode()).hexdigest()[:16]


def united(ours: Players, theirs: Players) -> Players:
    """Every player, limit and fighter of either version. Where they name a player differently, ours stands."""
    players: dict[str, Player] = {}
    ids: dict[str, str] = {}
    for player in (*ours.players, *theirs.players):
        player_id = player.id if player.id in players else ids.get(fold(player.name), player.id)
        players[player_id] = players[player_id].absorbing(player) if player_id in players else player
        if name := fold(players[player_id].name):
            ids.setdefault(name, player_id)
    return Players(players=tuple(players.values()), lost=ours.lost)
