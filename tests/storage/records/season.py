"""Results made up without playing them. Fighter 3 is called F3, and has the id id3."""

from datetime import date
from itertools import count

from ringside.engine.match.match import Billing
from ringside.storage.matches.match_header import MatchHeader, Seat
from ringside.storage.records.sessions import Session
from ringside.storage.records.titles import Titles
from ringside.storage.records.tournament import Entrant, Tournament
from ringside.storage.results.ledger import Ledger
from ringside.storage.results.results import Results
from ringside.storage.roster.fighter import RosterFighter

DAYS = {"s": date(2027, 1, 4), "later": date(2027, 1, 11)}
_clock = count(1_800_000_000)


def fighter(number, name="", **more):
    return RosterFighter(id=f"id{number}", name=name or f"F{number}", **more)


def entrant(number):
    return Entrant(f"F{number}", (f"id{number}",))


def cup(kind, size, **more):
    return Tournament("t", kind, "rassle", tuple(map(entrant, range(size))), "Cup", **more)


def result(winners, losers, method="pinfall", game="rassle", session="s", **billing):
    outcomes = {"draw": ("drew", "drew"), "no-contest": ("", "")}.get(method, ("won", "lost"))
    seats = [
        Seat(f"F{number}", "#ff9a76", team, f"id{number}", outcome=outcomes[team])
        for team, numbers in enumerate((winners, losers))
        for number in (numbers if isinstance(numbers, tuple) else (numbers,))
    ]
    now = next(_clock)
    times = {"created": now, "updated": now, "began": now}
    facts = {"title": "", "result": method, "over": True, "method": method, "fighters": tuple(seats)}
    return MatchHeader(id=f"m{now}", game=game, billing=Billing(session, **billing), **times, **facts)


def ledger(headers, *cups, titles=(), roster=(), aliases=None):
    sessions = [Session(id=key, day=day, tournaments=cups if key == "s" else ()) for key, day in DAYS.items()]
    results = Results(list(headers)[::-1], DAYS, aliases or {})
    return Ledger(results, sessions, Titles(tuple(titles)), {each.id: each for each in roster})
