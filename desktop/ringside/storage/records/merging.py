"""Two versions of a session, a tournament or the titles made one, and a fighter erased from each."""

from typing import NamedTuple

from msgspec.structs import replace

from ringside.storage.records.sessions import Session, Sessions
from ringside.storage.records.titles import Title, Titles
from ringside.storage.records.tournament import Entrant, Tournament


class Merged[T](NamedTuple):
    value: T
    left_out: list[str]  # a sentence for each thing of theirs that gave way to ours


def merge_sessions(ours: Session, theirs: Session) -> Merged[Session]:
    left_out = []
    if ours.title and theirs.title and ours.title != theirs.title:
        left_out.append(f"The session keeps its title, {ours.name}; the other copy calls it {theirs.name}.")
    if ours.day != theirs.day:
        left_out.append(f"{ours.name} keeps its date, {ours.day}; the other copy has {theirs.day}.")
    cups = {cup.id: cup for cup in ours.tournaments}
    for cup in theirs.tournaments:
        cups[cup.id], lost = merge_tournaments(cups.get(cup.id, cup), cup)
        left_out += lost
    notes = _joined(ours.notes, theirs.notes)
    merged = replace(ours, title=ours.title or theirs.title, notes=notes, tournaments=tuple(cups.values()))
    return Merged(merged, left_out)


def merge_tournaments(ours: Tournament, theirs: Tournament) -> Merged[Tournament]:
    if (ours.kind, ours.game, len(ours.entrants)) != (theirs.kind, theirs.game, len(theirs.entrants)):
        return Merged(ours, [f"{ours.name} is drawn up differently in the other copy, which is left out."])
    left_out = []
    if ours.title and theirs.title and ours.title != theirs.title:
        left_out.append(f"The tournament keeps its name, {ours.name}; the other copy calls it {theirs.name}.")
    if (ours.terms, ours.best_of) != (theirs.terms, theirs.best_of):
        left_out.append(f"{ours.name} keeps the terms that it has here; the other copy's differ.")
    settled_here = ours.walkovers | ours.rulings
    if any(settled_here.get(bout, way) != way for bout, way in (theirs.walkovers | theirs.rulings).items()):
        left_out.append(f"A bout of {ours.name} was settled another way in the other copy. The ruling here stands.")
    merged = replace(
        ours,
        title=ours.title or theirs.title,
        walkovers=ours.walkovers | {bout: seed for bout, seed in theirs.walkovers.items() if bout not in settled_here},
        rulings=ours.rulings | {bout: way for bout, way in theirs.rulings.items() if bout not in settled_here},
        withdrawn=tuple(sorted({*ours.withdrawn, *theirs.withdrawn})),
    )
    return Merged(merged, left_out)


def merge_titles(ours: Titles, theirs: Titles) -> Merged[Titles]:
    left_out = []
    for title in theirs.titles:
        known = ours.get(title.id) or title
        if known.title != title.title:
            left_out.append(f"The title keeps its name, {known.name}; the other copy calls it {title.name}.")
        if known.retired != title.retired:
            left_out.append(f"{known.name} is retired in only one of the copies. It stays as it is here.")
        # By their time, since erasing a fighter changes the holder of one.
        times = {each.at for each in known.handovers}
        handovers = (*known.handovers, *(each for each in title.handovers if each.at not in times))
        ours = ours.including(replace(known, handovers=handovers))
    return Merged(ours, left_out)


def take_in(sessions: Sessions, theirs: Session) -> list[str]:
    """Add or merge a session, and say what was left out. A tournament is merged in whichever session has it here."""
    left_out, new = [], []
    for cup in theirs.tournaments:
        if known := sessions.tournament(cup.id):
            merged, lost = merge_tournaments(known, cup)
            sessions.put_tournament(merged)
            left_out += lost
        else:
            new.append(cup)
    theirs = replace(theirs, tournaments=tuple(new))
    session, lost = merge_sessions(sessions.by_id.get(theirs.id, theirs), theirs)
    sessions.put(session)
    return left_out + lost


def erase_from_session(session: Session, fighter_id: str, stranger_id: str) -> Session:
    """The stranger takes their place, so that a bracket still knows who went through."""
    cups = []
    for cup in session.tournaments:
        seeded = enumerate(cup.entrants, 1)
        entrants = (_erased(each, fighter_id, stranger_id, f"Entrant {seed}") for seed, each in seeded)
        cups.append(replace(cup, entrants=tuple(entrants)))
    return replace(session, tournaments=tuple(cups))


def erase_from_titles(titles: Titles, fighter_id: str, stranger_id: str) -> Titles:
    def erased(title: Title) -> Title:
        handovers = (
            replace(each, holder=each.holder and _erased(each.holder, fighter_id, stranger_id, "A former fighter"))
            for each in title.handovers
        )
        return replace(title, handovers=tuple(handovers))

    return replace(titles, titles=tuple(map(erased, titles.titles)))


def _erased(entrant: Entrant, fighter_id: str, stranger_id: str, name: str) -> Entrant:
    if fighter_id not in entrant.fighters:
        return entrant
    return Entrant(name, tuple(stranger_id if each == fighter_id else each for each in entrant.fighters))


def _joined(ours: str, theirs: str) -> str:
    if theirs in ours:
        return ours
    if ours in theirs:
        return theirs
    return f"{ours}\n\n{theirs}"
