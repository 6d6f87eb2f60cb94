"""Changes to the players. None of them drops a limit unless it is told to."""

from collections.abc import Iterable

from msgspec.structs import replace

from ringside.engine.consent.limits import merged
from ringside.engine.match.match import new_id
from ringside.engine.model.text import clean_name, fold
from ringside.errors import Illegal
from ringside.storage.files.documents import Document
from ringside.storage.roster.fighter import RosterFighter
from ringside.storage.roster.limits_file import LIMITS, rename_in_past_fighters, rewrite_past_players
from ringside.storage.roster.players import Player, Players
from ringside.storage.roster.roster import Roster, fighter_file


def player_called(roster: Roster, name: str) -> Player:
    """The player of this name, or a new one who is not on the roster yet."""
    return roster.players.named(name) or Player(new_id(), clean_name(name))


def set_limits(roster: Roster, player: Player, limits: Iterable[str]) -> None:
    roster.edit("Limits", {LIMITS: roster.players.with_player(replace(player, limits=merged(limits)))})


def limits_at_stake(roster: Roster, fighter: RosterFighter, player: Player | None) -> tuple[str, ...]:
    """Those that would no longer apply to a fighter who was handed to this player."""
    return tuple(limit for limit in roster.limits_of(fighter) if not player or limit not in player.limits)


def assign(roster: Roster, fighter: RosterFighter, player: Player | None, *, carry_limits: bool = True) -> None:
    """Hand a fighter to a player, or with None to nobody who is named. The old player keeps their own limits."""
    carried = limits_at_stake(roster, fighter, player) if carry_limits else ()
    players = roster.players.without_fighter(fighter.id)
    if player or carried:
        taker = player or Player(new_id())
        players = players.with_player(taker.absorbing(Player("", "", carried, (fighter.id,))))
    named = replace(fighter, player=player.name if player else "")
    roster.edit("Player", {LIMITS: players, fighter_file(fighter.id): named}, fighter.id, "identity")


def rename(roster: Roster, player: Player, typed: str) -> None:
    name = clean_name(typed)
    if (other := roster.players.named(name)) and other.id != player.id:
        raise Illegal(f"There is already a player called {other.name}. If they are the same person, merge the two.")
    _become(roster, "Rename player", player, replace(player, name=name))


def merge(roster: Roster, player: Player, into: Player) -> None:
    """One person was entered twice: `into` gets the limits and the fighters of both."""
    _become(roster, "Merge players", player, into.absorbing(player))


def confirm_limits_entered(roster: Roster) -> None:
    roster.edit("Limits entered again", {LIMITS: replace(roster.players, lost=False)})


def _become(roster: Roster, title: str, old: Player, new: Player) -> None:
    """Put one record in place of another, in the backups too, so that the old name is left nowhere."""
    changes: dict[str, Document | None] = {LIMITS: roster.players.without_player(old.id).with_player(new)}
    for fighter in roster.fighters.values():
        if fighter.id in old.fighters and fold(fighter.player) in ("", fold(old.name)):
            changes[fighter_file(fighter.id)] = replace(fighter, player=new.name)
    roster.edit(title, changes)

    def renamed(past: Players) -> Players:
        others = past.others_than(old)
        if len(others) == len(past.players):
            return past
        same = Player(new.id, new.name)
        for each in past.players:
            if each not in others or each.id == new.id:
                same = same.absorbing(each)
        return past.holding(others).with_player(same)

    if old.name:
        rewrite_past_players(roster.folder, renamed)
        rename_in_past_fighters(roster.folder, old.name, new.name)
