"""The pages that show results, over 5,000 matches: the first showing after launch, and one after a new result."""

import tempfile
from datetime import date, timedelta
from itertools import combinations
from pathlib import Path
from random import Random
from time import process_time

from msgspec.structs import replace

from ringside.engine.match.match import Billing
from ringside.games import KEYS
from ringside.storage.matches.match_file import MatchEncoder
from ringside.storage.records.sessions import Session
from ringside.storage.records.titles import Title, Titles
from ringside.storage.records.tournament import Tournament
from ringside.storage.results.faces import entrant_of
from ringside.storage.roster.fighter import random_fighter
from ringside.storage.store import Store, match_file
from ringside.ui.context.navigator import Page
from tests.benchmarks.bench import timed, wait, window_on
from tests.benchmarks.timing import report
from tests.support import play

MATCHES, FIGHTERS, A_NIGHT, BUDGET = 5000, 60, 10, 0.1


def result(game, one, other, billing):
    entries = "".join(f'!fighter "{each.name} {seat}" id={each.id}\n' for seat, each in enumerate((one, other)))
    match = play(f'!match {game}\n{entries}!result @"{one.name} 0"')
    match.billing = billing
    return match


def fill(folder):
    """Four nights in five are of one game. Each has a title match, and each tenth a round robin."""
    source, store = Random(1), Store(folder)
    fighters = [random_fighter(source) for _ in range(FIGHTERS)]
    for fighter in fighters:
        store.roster.put("New", fighter)
    store.keep_titles(Titles(tuple(Title(game, f"{game} belt", game) for game in KEYS)))
    holders = dict.fromkeys(KEYS, fighters[0])
    (folder / "matches").mkdir(exist_ok=True)
    for number in range(MATCHES // A_NIGHT):
        game = KEYS[0] if number % 5 else source.choice(KEYS[1:])
        night = Session(id=f"night{number}", day=date(2020, 1, 1) + timedelta(number))
        billings = [Billing(night.id)] * A_NIGHT
        pairs = [source.sample(fighters, 2) for _ in billings]
        if number % 10 == 9:
            entrants = source.sample(fighters, 4)
            cup = Tournament(f"cup{number}", "roundrobin", game, tuple(entrant_of([each]) for each in entrants))
            night = replace(night, tournaments=(cup,))
            places = {(0, 3): (1, 1), (1, 2): (1, 2), (0, 2): (2, 1), (1, 3): (2, 2), (0, 1): (3, 1), (2, 3): (3, 2)}
            for place, seeds in enumerate(combinations(range(4), 2)):
                pairs[place] = [entrants[seed] for seed in seeds]
                billings[place] = Billing(night.id, cup.bout_key(*places[seeds]))
        challenger = source.choice([each for each in fighters if each != holders[game]])
        pairs[-1], billings[-1] = source.sample([holders[game], challenger], 2), Billing(night.id, title=game)
        holders[game] = pairs[-1][0]
        store.sessions.put(night)
        for pair, billing in zip(pairs, billings, strict=True):
            match = result(game, *pair, billing)
            (folder / match_file(match.id)).write_bytes(MatchEncoder(match).snapshot()())
    store.settings.adults_told = True
    store.save_settings()
    store.matches()
    store.saver.flush()
    store.saver.close()
    return fighters


def measure(title, action):
    began = process_time()
    took = timed(action, rest=0)
    report(f"{title} ({(process_time() - began) * 1000:.0f} ms of processor time)", took, "budget", BUDGET)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        fighters = fill(folder := Path(scratch) / "data")
        for page in (Page.LEAGUE, Page.FIGHTERS, Page.SESSIONS, Page.MATCHES):
            with window_on(folder) as window:
                wait(2)
                measure(f"{page.value}, first after launch", lambda window=window, page=page: window.go(page))
                window.go(Page.KEYS)
                window.context.controller.book(result(KEYS[0], *fighters[:2], Billing("night499")))
                window.context.store.saver.flush()
                measure(f"{page.value}, after a new result", lambda window=window, page=page: window.go(page))
