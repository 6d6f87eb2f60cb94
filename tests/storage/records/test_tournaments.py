from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from ringside.engine.match.match import Billing
from ringside.storage.results.billing import billing_words, consequences, next_bout
from ringside.storage.results.bouts import Stage
from tests.storage.records.season import cup, fighter, ledger, result


def drawn(tournament, headers=(), **more):
    return ledger(headers, tournament, **more).bracket(tournament)


def played_out(tournament, pick=lambda bout: min(side.seed for side in bout.present)):
    """Unless told otherwise, the better seed always wins."""
    headers = []
    while due := [bout for bout in drawn(tournament, headers).bouts if bout.playable]:
        for bout in due:
            winner = pick(bout)
            (loser,) = (side.seed for side in bout.present if side.seed != winner)
            headers.append(result(winner, loser, bout=bout.key))
    return drawn(tournament, headers), headers


def table(bracket):
    return [(each.place, each.side.name, each.score) for each in bracket.table]


@pytest.mark.parametrize("size", [2, 3, 5, 8, 13, 32])
def test_a_knockout_takes_one_match_fewer_than_its_entrants_and_the_top_seeds_meet_last(size):
    bracket, headers = played_out(cup("knockout", size))
    assert (len(headers), bracket.rounds["Final"][0].title, bracket.outcome) == (size - 1, "F0 vs F1", "F0 wins Cup")


@pytest.mark.parametrize("size", [2, 3, 6, 7])
def test_in_a_round_robin_each_pair_meets_once(size):
    bracket, headers = played_out(cup("roundrobin", size))
    met = sorted(tuple(sorted(seat.name for seat in each.fighters)) for each in headers)
    assert met == list(combinations([f"F{n}" for n in range(size)], 2))
    assert [each.won for each in bracket.table] == list(reversed(range(size))) and bracket.outcome == "F0 wins Cup"


def test_a_draw_settles_no_knockout_bout_and_a_walkover_does():
    headers = [result(0, 1, "draw", bout="t-1-1")]
    assert drawn(cup("knockout", 2), headers).rounds["Final"][0].playable
    assert drawn(cup("knockout", 2).walked_over("t-1-1", 1), headers).outcome == "F1 wins Cup"


def test_a_changed_result_unseats_the_later_match():
    tournament = cup("knockout", 4)
    _, headers = played_out(tournament)
    headers[0] = replace(result(3, 0, bout="t-1-1"), began=headers[0].began)
    final = drawn(tournament, headers).rounds["Final"][0]
    assert (final.title, final.playable) == ("F3 vs F1", True)


def test_best_of_three_takes_two_wins_and_plays_a_draw_again():
    tournament, billing = cup("knockout", 2, best_of=3), Billing("s", "t-1-1")
    headers = [result(*each, bout="t-1-1") for each in ((0, 1), (0, 1, "draw"), (1, 0), (1, 0))]
    before = ledger(headers[:3], tournament)
    assert before.bracket(tournament).bouts[0].note == "1–1 so far"
    assert billing_words(before, billing) == "Cup · Final · Match 3, best of 3"
    assert next_bout(before, billing, headers[2].id).billing == billing
    after = ledger(headers, tournament)
    assert after.bracket(tournament).bouts[0].verdict == "Won 2–1 by F1"
    assert billing_words(after, billing, headers[2].id) == "Cup · Final · Match 2, best of 3"
    assert [consequences(after, billing, each.id) for each in headers[2:]] == [[], ["F1 wins Cup."]]
    assert next_bout(after, billing, headers[3].id) is None


def test_a_stopped_bout_can_be_settled_so_that_a_round_robin_has_a_champion():
    tournament = cup("roundrobin", 3)
    _, headers = played_out(tournament)
    key = headers[0].billing.bout
    headers[0] = result(1, 2, "no-contest", bout=key)
    assert (drawn(tournament, headers).bout(key).note, drawn(tournament, headers).outcome) == ("Stopped", "")
    assert table(drawn(tournament.ruled(key, "struck"), headers)) == [
        (1, "F0", "2–0"),
        (2, "F1", "0–1"),
        (2, "F2", "0–1"),
    ]
    assert table(settled := drawn(tournament.ruled(key, "drawn"), headers))[1] == (2, "F1", "0–1–1")
    assert settled.outcome == "F0 wins Cup"


def test_entrants_who_beat_each_other_in_a_circle_share_first_place():
    beats = {(0, 1): 0, (1, 2): 1, (0, 2): 2}
    bracket, _ = played_out(cup("roundrobin", 3), lambda bout: beats[tuple(sorted(s.seed for s in bout.present))])
    assert [each.place for each in bracket.table] == [1, 1, 1]
    assert bracket.outcome == "F0, F1 and F2 share first place in Cup"


def test_entrants_level_on_points_are_placed_by_their_own_bout_and_the_table_says_so():
    beats = {(0, 1): 1, (0, 2): 0, (0, 3): 0, (1, 2): 1, (1, 3): 3, (2, 3): 2}
    bracket, _ = played_out(cup("roundrobin", 4), lambda bout: beats[tuple(sorted(s.seed for s in bout.present))])
    assert table(bracket)[:2] == [(1, "F1", "2–1"), (2, "F0", "2–1")] and "bouts with each other" in bracket.tie_break


def test_whoever_withdraws_keeps_their_results_and_gives_up_the_rest():
    tournament = cup("knockout", 4).without(0)
    bracket = drawn(tournament, [result(0, 3, bout="t-1-1"), result(2, 1, bout="t-1-2")])
    assert [bout.stage for bout in bracket.bouts] == [Stage.WON, Stage.WON, Stage.WALKOVER]
    assert bracket.outcome == "F2 wins Cup" and drawn(tournament.reinstated(0)).bouts[0].playable


def test_when_neither_goes_through_the_next_opponent_has_a_bye():
    tournament = cup("knockout", 4).ruled("t-1-1", "struck")
    assert drawn(tournament).bouts[-1].stage is Stage.WAITING
    assert drawn(tournament, [result(1, 2, bout="t-1-2")]).outcome == "F1 wins Cup"
    assert drawn(tournament.ruled("t-1-2", "struck")).outcome == "Nobody wins Cup"


def test_a_renamed_fighter_is_renamed_in_the_bracket():
    bracket = drawn(cup("knockout", 2), [result(0, 1, bout="t-1-1")], roster=[fighter(0, "Nova")])
    assert (bracket.bouts[0].title, bracket.outcome) == ("Nova vs F1", "Nova wins Cup")


@given(st.sampled_from(["knockout", "roundrobin"]), st.integers(2, 7), st.sets(st.integers(0, 6)), st.randoms())
def test_any_tournament_can_be_finished_and_nobody_who_withdrew_wins(kind, size, withdrawn, source):
    tournament = cup(kind, size, withdrawn=tuple(withdrawn))
    bracket, _ = played_out(tournament, lambda bout: source.choice(bout.present).seed)
    assert bracket.finished and bool(bracket.champions) == bool(set(range(size)) - withdrawn)
    assert not any(side.withdrawn for side in bracket.champions)
    for side in bracket.sides:
        part = bracket.around(side.faces[0].key)
        assert any(side in bout.sides for bout in part.bouts)
