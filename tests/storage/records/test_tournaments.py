from itertools import combinations

import pytest

from ringside.engine.match.match import Billing
from ringside.storage.matches.match_header import header_of
from ringside.storage.results.league import standings
from ringside.storage.records.tournament import Entrant, Tournament, bracket
from tests.support import play


def cup(kind, size, **more):
    return Tournament("t", kind, "rassle", tuple(Entrant(f"F{seed}", (f"id{seed}",)) for seed in range(size)), **more)


def result(one, other, line, bout="", exhibition=False):
    match = play(f"!match rassle\n!fighter {one} id=id{one[1:]}\n!fighter {other} id=id{other[1:]}\n{line}")
    match.billing = Billing("s", bout, exhibition)
    return header_of(match)


def played_out(tournament):
    """The better seed always wins."""
    headers = []
    while due := [bout for bouts in bracket(tournament, headers).rounds.values() for bout in bouts if bout.playable]:
        for bout in due:
            best = min(bout.sides, key=tournament.entrants.index)
            headers.append(result(*(side.name for side in bout.sides), f"!result @{best.name} pinfall", bout.key))
    return bracket(tournament, headers), headers


@pytest.mark.parametrize("size", [2, 3, 5, 8, 13, 32])
def test_a_knockout_takes_one_match_fewer_than_its_entrants_and_the_top_seeds_meet_last(size):
    drawn, headers = played_out(cup("knockout", size))
    assert len(headers) == size - 1 and drawn.rounds["Final"][0].title == "F0 vs F1" and drawn.champions[0].name == "F0"


@pytest.mark.parametrize("size", [2, 3, 6, 7])
def test_in_a_round_robin_each_pair_meets_once(size):
    drawn, headers = played_out(cup("roundrobin", size))
    assert sorted(tuple(sorted(seat.name for seat in each.fighters)) for each in headers) == list(
        combinations([f"F{n}" for n in range(size)], 2)
    )
    assert [won for _, won, _, _ in drawn.table] == list(reversed(range(size))) and drawn.champions[0].name == "F0"


def test_a_draw_settles_no_knockout_bout_and_a_walkover_does():
    headers = [result("F0", "F1", "!result", "t-1-1")]
    assert bracket(cup("knockout", 2), headers).rounds["Final"][0].playable
    assert bracket(cup("knockout", 2, walkovers={"t-1-1": 1}), headers).champions[0].name == "F1"


def test_a_changed_result_unseats_the_later_match():
    tournament = cup("knockout", 4)
    _, headers = played_out(tournament)
    headers[0] = result("F0", "F3", "!result @F3", "t-1-1")
    final = bracket(tournament, headers).rounds["Final"][0]
    assert (final.title, final.playable) == ("F3 vs F1", True)


def test_the_league_counts_neither_exhibitions_nor_no_contests():
    lines = ["!result @F1 pinfall", "!result", "!result @F0 climax", "!result @F0 climax", "!stop"]
    best, other = standings(
        [*(result("F0", "F1", line) for line in lines), result("F0", "F1", "!result @F1", exhibition=True)]
    )
    assert (best.seat.name, best.record, best.streak, best.best_run) == ("F0", "2 won, 1 lost, 1 drawn", "Won 2", 2)
    assert (best.ways, other.against["id0"], other.streak) == ({"climax": 2}, ["won", "drew", "lost", "lost"], "Lost 2")
