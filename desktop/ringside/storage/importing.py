"""Taking a session or a match from another table into this data folder. All is merged, or what is not is said."""

from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from msgspec.structs import replace

from ringside.engine.match.match import Match
from ringside.engine.model.text import counted, fold, listed
from ringside.storage.files.restore_points import RestorePoint
from ringside.storage.matches import histories
from ringside.storage.matches.roster_ids import everyone_in, relink
from ringside.storage.matches.saved_matches import match_file
from ringside.storage.matches.strikes import strike_from_export
from ringside.storage.records.merging import merge_titles, take_in
from ringside.storage.records.sessions import session_file
from ringside.storage.records.titles import TITLES, Titles
from ringside.storage.records.tournament import Entrant
from ringside.storage.restoring import keep_before_import, keep_replaced
from ringside.storage.roster.roster import Roster
from ringside.storage.session_file import Arrival
from ringside.storage.store import Store


class Outcome(Enum):
    NEW = auto()
    KNOWN = auto()
    PLAYED_ON = auto()
    PARTED = auto()


class _Links(NamedTuple):
    ids: dict[str, str]  # the roster's, by the other table's
    by_name: list[str]  # those that only their name links


def import_session(store: Store, arrival: Arrival) -> str:
    """Say what was done."""
    people = _people_in(arrival)
    store.erasures.lift(fighter_id for fighter_id, _ in people)
    links = _links(store.roster, people)
    session, titles = arrival.session, _relinked_titles(arrival.titles, links)
    cups = (
        replace(cup, entrants=tuple(_relinked(each, links) for each in cup.entrants)) for cup in session.tournaments
    )
    session = replace(session, tournaments=tuple(cups))
    point = keep_before_import(store, _changed_by(store, arrival))
    left_out = take_in(store.sessions, session)
    for night in arrival.other_nights:
        if night.id not in store.sessions.by_id:
            store.sessions.put(night)
    titles, lost = merge_titles(store.titles, titles)
    store.keep_titles(titles)
    for picture in arrival.portraits:
        store.portraits.add(picture)
    outcomes = Counter(_take_match(store, match, links, point) for match in arrival.matches)
    taken = counted(outcomes[Outcome.NEW] + outcomes[Outcome.PLAYED_ON], "match", "matches")
    said = [f"Imported {session.name}, with {taken}."]
    if known := outcomes[Outcome.KNOWN]:
        said.append(f"{counted(known, 'match was', 'matches were')} here already.")
    if parted := outcomes[Outcome.PARTED]:
        said.append(
            f"{counted(parted, 'match', 'matches')} went another way here: both are kept, the import as an exhibition."
        )
    if links.by_name:
        said.append(f"By name, these are taken to be the fighters on your roster: {listed(links.by_name)}.")
    return " ".join((*said, *left_out, *lost, "Limits never come with a session: ask before you play on."))


def import_match(store: Store, match: Match) -> Outcome:
    """Afterwards the match's id is that of the saved match which holds what came."""
    store.erasures.lift(each.id for each in everyone_in(match))
    links = _links(store.roster, [(each.id, each.name) for each in everyone_in(match)])
    return _take_match(store, match, links, keep_before_import(store, ()))


def _take_match(store: Store, match: Match, links: _Links, point: RestorePoint) -> Outcome:
    relink(match, lambda fighter: links.ids.get(fighter.id, fighter.id))
    if store.saved_matches.exists(match.id):
        return _merge_match(store, match, links, point)
    if store.saved_matches.undelete(match.id):  # with its limits and notes, and without what was struck from it
        _merge_match(store, match, links, point)
    else:
        store.save_match(match)
    return Outcome.NEW


def _merge_match(store: Store, match: Match, links: _Links, point: RestorePoint) -> Outcome:
    here = store.open_match(match.id)
    strike_from_export(match, here)
    ours, theirs = histories.public_keys(here), histories.public_keys(match)
    common = histories.in_common(ours, theirs)
    limits = here.limits.united(match.limits)
    if limits != here.limits:
        here.limits = limits
        store.save_match(here)
    if common == len(theirs):
        return Outcome.KNOWN
    if common == len(ours):
        keep_replaced(store, point, [match_file(here.id)])
        histories.play_on(here, match)
        store.save_match(here)
        return Outcome.PLAYED_ON
    match.limits, match.struck = limits, here.struck
    histories.make_branch(match, histories.branch_id(match.id, theirs, common))
    outcome = _take_match(store, match, links, point)
    return Outcome.PARTED if outcome is Outcome.NEW else outcome


def _changed_by(store: Store, arrival: Arrival) -> list[str]:
    """The files that are here already, and that hold something else than what comes."""
    sessions, theirs, names = store.sessions, arrival.session, []
    known = sessions.by_id.get(theirs.id)
    if known and replace(theirs, notes=known.notes) != known:
        names.append(session_file(known.id))
    for cup in theirs.tournaments:
        if (host := sessions.host_of(cup)) and cup not in host.tournaments:
            names.append(session_file(host.id))
    if any(store.titles.get(title.id) != title for title in arrival.titles.titles):
        names.append(TITLES)
    return names


def _people_in(arrival: Arrival) -> list[tuple[str, str]]:
    """Each as an id and a name, which a team's members lack."""
    people = [(each.id, each.name) for match in arrival.matches for each in everyone_in(match)]
    holders = (each.holder for title in arrival.titles.titles for each in title.handovers if each.holder)
    for entrant in (*(each for cup in arrival.session.tournaments for each in cup.entrants), *holders):
        people += [(fighter_id, entrant.name if len(entrant.fighters) == 1 else "") for fighter_id in entrant.fighters]
    return people


def _links(roster: Roster, people: Sequence[tuple[str, str]]) -> _Links:
    """By id, or by an id that a fighter had when imported, or else by a name that one fighter alone has."""
    links = _Links({}, [])
    for fighter_id, _ in people:
        if fighter_id in roster.fighters:
            links.ids[fighter_id] = fighter_id
    for fighter_id, _ in people:
        if (known := roster.by_id(fighter_id)) and known.id not in links.ids.values():
            links.ids[fighter_id] = known.id
    for fighter_id, name in people:
        namesakes = roster.seating.by_name.get(fold(name), [])
        unlinked = fighter_id and fighter_id not in links.ids
        if unlinked and len(namesakes) == 1 and namesakes[0].id not in links.ids.values():
            links.ids[fighter_id] = namesakes[0].id
            links.by_name.append(namesakes[0].title)
    return links


def _relinked(entrant: Entrant, links: _Links) -> Entrant:
    return replace(entrant, fighters=tuple(links.ids.get(each, each) for each in entrant.fighters))


def _relinked_titles(titles: Titles, links: _Links) -> Titles:
    for title in titles.titles:
        handovers = (replace(each, holder=each.holder and _relinked(each.holder, links)) for each in title.handovers)
        titles = titles.including(replace(title, handovers=tuple(handovers)))
    return titles
