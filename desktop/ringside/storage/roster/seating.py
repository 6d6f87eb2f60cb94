"""From a fighter in a match, known by a roster id and a name, to the people who may be playing them."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ringside.engine.model.text import fold
from ringside.storage.roster.fighter import RosterFighter
from ringside.storage.roster.players import Player, Players
lazy from ringside.storage.roster.namesakes import likeness

Seated = tuple[str, str]  # a roster id, which may be empty or another table's, and a name


class Namesake(NamedTuple):
    name: str
    fighter: RosterFighter | None  # None where the name is a player's


class Seating:
    """Indexes of the roster as it stands, since every command asks who is at the table."""

    def __init__(self, fighters: Mapping[str, RosterFighter], players: Players) -> None:
        self._fighters = fighters
        self.by_alias = {alias: each for each in fighters.values() for alias in each.aliases}
        self.by_name: dict[str, list[RosterFighter]] = {}
        for fighter in fighters.values():
            if name := fold(fighter.name):
                self.by_name.setdefault(name, []).append(fighter)
        self._players_by_name = {fold(each.name): each for each in players.players if each.name}
        self._players_by_fighter: dict[str, list[Player]] = {}
        for player in players.players:
            for fighter_id in player.fighters:
                self._players_by_fighter.setdefault(fighter_id, []).append(player)
        self._namesakes: dict[str, list[Namesake]] = {}

    def players_of(self, fighter: RosterFighter) -> list[Player]:
        """The one that the fighter's own file names comes first."""
        named = self._players_by_name.get(fold(fighter.player))
        found = (named, *self._players_by_fighter.get(fighter.id, ()))
        return list(dict.fromkeys(each for each in found if each))

    def players_at(self, who: Seated) -> list[Player]:
        """By id. Where that leads to no player, everyone whom the name may mean."""
        fighter_id, name = who
        known = [each for each in (self._fighters.get(fighter_id), self.by_alias.get(fighter_id)) if each]
        players = [player for each in known for player in self.players_of(each)]
        players += self._players_by_fighter.get(fighter_id, ())
        if players:
            return players
        names = {fold(name), *(fold(each.name) for each in known)}
        players = [player for name in names for each in self.by_name.get(name, ()) for player in self.players_of(each)]
        return players + [self._players_by_name[name] for name in names if name in self._players_by_name]

    def near_miss(self, who: Seated, others: Iterable[Seated]) -> Namesake | None:
        fighter_id, name = who
        if fighter_id in self._fighters or fighter_id in self.by_alias or fold(name) in self.by_name:
            return None
        if self.players_at(who):
            return None
        others = list(others)
        taken = {fold(other_name) for _, other_name in others}
        return next((each for each in self._namesakes_of(name) if fold(each.name) not in taken), None)

    def player_like(self, typed: str) -> Player | None:
        """The player of this name, or the one whom it is likeliest a slip for."""
        names = (typed, *(each.name for each in self._namesakes_of(typed) if not each.fighter))
        return next((self._players_by_name[name] for name in map(fold, names) if name in self._players_by_name), None)

    def _namesakes_of(self, typed: str) -> list[Namesake]:
        """Likeliest first."""
        if typed not in self._namesakes:
            fighters = (min(alike, key=lambda each: each.archived) for alike in self.by_name.values())
            known = [Namesake(each.title, each) for each in fighters]
            known += [Namesake(each.name, None) for each in self._players_by_name.values()]
            scored = [(score, each) for each in known if (score := likeness(typed, each.name))]
            self._namesakes[typed] = [each for _, each in sorted(scored, key=lambda pair: -pair[0])]
        return self._namesakes[typed]
