"""Whom a phone belongs to: a player, or a fighter who has none. Either outlasts a match."""

from collections.abc import Container, Iterable

from msgspec import Struct

from ringside.engine.model.state import Fighter, State
from ringside.engine.model.text import fold
from ringside.storage.roster.players import Player
from ringside.storage.roster.roster import Roster


class Guest(Struct, frozen=True):
    key: str
    name: str


def guest_for(roster: Roster, fighter: Fighter, with_phones: Container[str]) -> Guest | None:
    """The one guest whose phone plays this fighter, or would once invited. A sparring partner has none."""
    if fighter.sparring:
        return None
    players = {each.id: each for each in roster.seating.players_at((fighter.id, fighter.name)) if each.name}
    guests = [Guest(f"fighter {fighter.id}", fighter.name)] if fighter.id else []
    if len(players) == 1:
        guests.insert(0, _as_guest(*players.values()))
    else:  # a name that may mean several players is not guessed at, since the seat has secrets
        guests.append(Guest(f"name {fold(fighter.name)}", fighter.name))
    return next((each for each in guests if each.key in with_phones), guests[0])


def invited(roster: Roster, state: State | None, joined: Iterable[Guest]) -> list[tuple[Guest, list[Fighter]]]:
    """Everyone who has a phone or could be given one, with their fighters in the match. Those who have any lead."""
    with_phones = {guest.key: guest for guest in joined}
    found: dict[str, tuple[Guest, list[Fighter]]] = {}
    seated = state.present if state else []
    for fighter in seated:
        if guest := guest_for(roster, fighter, with_phones):
            found.setdefault(guest.key, (guest, []))[1].append(fighter)
    players = sorted((each for each in roster.players.players if each.name), key=lambda each: fold(each.name))
    for guest in (*map(_as_guest, players), *with_phones.values()):
        found.setdefault(guest.key, (guest, []))
    return list(found.values())


def _as_guest(player: Player) -> Guest:
    return Guest(f"player {player.id}", player.name)
