"""From a booking to its match."""

from collections.abc import Iterable

from ringside.engine.commands.common_verbs.lineup import entry_command, told_apart
from ringside.engine.match.match import Match, new_id
from ringside.engine.model.fields import updated
from ringside.engine.model.text import MAX_NAME, shortened
from ringside.games import game_named
from ringside.storage.results.billing import Booking
from ringside.storage.results.faces import Face
from ringside.storage.results.ledger import Ledger, ledger_of
from ringside.storage.roster.fighter import RosterFighter
from ringside.storage.roster.roster import Roster
from ringside.ui.context.context import Context
from ringside.ui.context.navigator import Page


def fresh_ledger(context: Context) -> Ledger:
    context.catalogue.refresh()
    return ledger_of(context.store)


def take_up(context: Context, booking: Booking) -> None:
    """Go to its match if it is on the card, and otherwise set it up."""
    if booking.match_id:
        context.controller.resume(booking.match_id)
    else:
        context.navigator.go(Page.NEW, booking)


def on_roster(roster: Roster, faces: Iterable[Face]) -> list[RosterFighter]:
    """One who was deleted since, or came in another table's session, is added."""
    fighters = []
    for face in faces:
        fighter = roster.by_id(face.key)
        if not fighter and not face.has_id:
            fighter = roster.named(face.name)
        if not fighter:
            fighter_id = face.key if face.has_id else new_id()
            name = shortened(face.name, MAX_NAME)
            fighter = RosterFighter(id=fighter_id, name=name, colour=face.colour, portrait=face.portrait)
            roster.put("New fighter", fighter)
        fighters.append(fighter)
    return fighters


def lined_up(roster: Roster, booking: Booking) -> Match:
    """With no sheets, for a result that was played elsewhere."""
    game = game_named(booking.game)
    match = Match(game, updated(game.info.options_type(), (booking.terms or {}).items(), "option"))
    match.billing = booking.billing
    for team, faces in zip("AB", booking.teams, strict=True):
        for fighter in on_roster(roster, faces):
            pairs = {"id": fighter.id, "colour": fighter.colour, "portrait": fighter.portrait}
            if len(faces) > 1:
                pairs["team"] = team
            name = told_apart(match.state, fighter.title, fighter.id)
            match.enter(entry_command("fighter", name, {key: text for key, text in pairs.items() if text}))
    return match
