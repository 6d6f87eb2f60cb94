"""Whom a phone belongs to: a player, or a fighter who has none. Either outlasts a match."""

from msgspec import Struct

from ringside.engine.model.state import Fighter, State
from ringside.engine.model.text import fold
from ringside.storage.roster.roster import Roster


class Guest(Struct, frozen=True):
    key: str
    name: str


def guests_of(roster: Roster, fighter: Fighter) -> list[Guest]:
    """Those whose phone plays this fighter, the one to invite first. A sparring partner has none."""
    if fighter.sparring:
        return []
    if not fighter.id:
        return [Guest(f"name {fold(fighter.name)}", fighter.name)]
    guests = [Guest(f"fighter {fighter.id}", fighter.name)]
    if (kept := roster.fighters.get(fighter.id)) and kept.player.strip():
        guests.insert(0, Guest(kept.owner, kept.player))
    return guests


def seats_of(roster: Roster, state: State, key: str) -> list[int]:
    return [each.seat for each in state.present if any(guest.key == key for guest in guests_of(roster, each))]


def invited(roster: Roster, state: State | None, joined: list[Guest]) -> list[tuple[Guest, list[Fighter]]]:
    """Everyone who has a phone or could be given one, with their fighters in the match. Those who have any lead."""
    with_phones = {guest.key for guest in joined}
    found: dict[str, tuple[Guest, list[Fighter]]] = {}
    for fighter in state.present if state else []:
        guests = guests_of(roster, fighter)
        for guest in [each for each in guests if each.key in with_phones] or guests[:1]:
            found.setdefault(guest.key, (guest, []))[1].append(fighter)
    for guest in (*joined, *_players(roster)):
        found.setdefault(guest.key, (guest, []))
    return list(found.values())


def _players(roster: Roster) -> list[Guest]:
    players = {each.owner: Guest(each.owner, each.player) for each in roster.active() if each.player.strip()}
    return sorted(players.values(), key=lambda guest: fold(guest.name))
