"""The league, ratings, titles and careers."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from ringside.engine.match.match import Billing
from ringside.errors import Illegal
from ringside.storage.matches.match_header import header_of
from ringside.storage.records.titles import Handover, Title
from ringside.storage.results.billing import check_billing
from ringside.storage.results.career import Career
from ringside.storage.results.introductions import head_to_head, introduction
from ringside.storage.results.league import standings
from ringside.storage.results.ratings import Division, Ratings
from ringside.storage.results.results import Results
from tests.storage.records.season import DAYS, cup, entrant, fighter, ledger, result
from tests.support import RASSLE, enter, play

BELT = Title("belt", "Belt", "rassle")
_RESULTS = [result(0, 1), result(1, 2), result(2, 0, "draw"), result(1, 0), result((0, 1), (2, 3))]


def reigns(headers, title=BELT):
    return [(each.name, each.defences) for each in ledger(headers, titles=[title]).lineage(title).reigns]


def for_the_belt(*results):
    return [result(*each, title="belt") for each in results]


def test_the_league_counts_neither_exhibitions_nor_no_contests():
    headers = [result(1, 0), result(0, 1, "draw"), result(0, 1, "climax"), result(0, 1, "climax")]
    best, other = standings([*headers, result(0, 1, "no-contest"), result(1, 0, exhibition=True)])
    assert (best.seat.name, best.record, best.streak, best.best_run) == ("F0", "2 won, 1 lost, 1 drawn", "Won 2", 2)
    assert (best.ways(), other.streak) == ({"climax": 2}, "Lost 2")
    assert other.rivalries()[0].outcomes == ["won", "drew", "lost", "lost"]


def test_level_fighters_share_a_place():
    assert [each.place for each in standings([result(0, 2), result(1, 3), result(4, 2)])] == [1, 1, 1, 4, 5]


def test_ratings_are_apart_for_each_game_and_for_teams_and_an_upset_counts_for_more():
    headers = [result(0, 1), result((1, 2), (0, 3)), result(1, 0, game="headscissor"), result(0, 1), result(1, 0)]
    results = ledger(headers).results
    first, second, upset = (round(each.rating) for each in results.ratings("rassle", Division.SINGLES)["id0"])
    assert first == 1525 and 0 < second - first < second - upset
    assert [each.rating > 1500 for each in results.ratings("rassle", Division.TEAMS)["id1"]] == [True]
    assert [round(each.rating) for each in results.ratings("headscissor", Division.SINGLES)["id0"]] == [1475]


def test_kept_ratings_are_dropped_when_a_result_changes():
    before = Results([won := result(0, 1)], DAYS, {})
    before.ratings("rassle", Division.SINGLES)
    after = Results([replace(result(1, 0), id=won.id)], DAYS, {}, before)
    assert round(after.ratings("rassle", Division.SINGLES)["id0"][-1].rating) == 1475


@given(st.lists(st.lists(st.sampled_from(_RESULTS), unique_by=id), min_size=2, max_size=4))
def test_ratings_that_are_kept_up_equal_those_worked_out_afresh(versions):
    kept = Ratings()
    for results in versions:
        assert {key: course for key, course in kept.after(results).items() if course} == Ratings().after(results)


def test_reigns_and_defences_follow_the_results():
    headers = for_the_belt((0, 1, "draw"), (0, 1), (0, 2), (0, 1, "draw"), (0, 1, "no-contest"), (2, 0), (2, 1))
    assert reigns([*headers, result(1, 2), result(1, 2, title="belt", exhibition=True)]) == [("F0", 2), ("F2", 1)]
    lineage = ledger(headers, titles=[BELT]).lineage(BELT)
    assert [lineage.news(headers[place].id) for place in (0, 3, 4, 5)] == [
        "Belt stays vacant.",
        "Belt stays with F0: defence number 2.",
        "",
        "Belt goes to F2.",
    ]


def test_an_amended_result_changes_every_later_reign():
    headers = for_the_belt((0, 1), (2, 0), (2, 1))
    headers[1] = replace(result(0, 2, title="belt"), began=headers[1].began)
    assert reigns(headers) == [("F0", 1)]
    assert "was not at stake" in ledger(headers, titles=[BELT]).lineage(BELT).news(headers[2].id)


def test_a_result_entered_late_falls_on_its_sessions_day():
    assert reigns([result(1, 0, session="later", title="belt"), result(0, 2, title="belt")]) == [("F0", 0), ("F1", 0)]


def test_a_match_keeps_its_place_in_time_when_it_is_reopened(monkeypatch):
    match = play(RASSLE.format("") + "!forfeit @Bo")
    moment = header_of(match).moment
    monkeypatch.setattr("time.time", lambda: moment + 9999)
    for line in ("!undo", "!forfeit @Ana"):
        enter(match, line)
    assert (header_of(match).moment, header_of(match).updated) == (moment, moment + 9999)


def test_the_gm_gives_and_vacates_a_title_between_matches():
    first, second = for_the_belt((0, 1), (2, 1))
    handovers = Handover(DAYS["s"], 1, entrant(0)), Handover(DAYS["s"], second.began)
    assert reigns([first, second], replace(BELT, handovers=handovers)) == [("F0", 1), ("F2", 0)]


@pytest.mark.parametrize(
    ("billing", "lineup", "cause"),
    [
        (Billing(title="belt"), (1, 2), "held by F0, who must be in the match"),
        (Billing(title="belt"), ((0, 1), (2, 3)), "Belt is for singles"),
        (Billing(title="belt", exhibition=True), (0, 1), "An exhibition cannot be for a title"),
        (Billing(bout="t-1-1"), (0, 2), "This bout of Cup is F0 vs F1"),
    ],
)
def test_a_line_up_that_would_not_count_is_refused(billing, lineup, cause):
    with pytest.raises(Illegal, match=cause):
        check_billing(ledger(for_the_belt((0, 1)), cup("knockout", 2), titles=[BELT]), billing, result(*lineup))


def test_a_career_has_the_record_of_every_game_and_the_rating_of_one():
    ana = fighter(0, "Ana", sheets={"rassle": {"hpranks": "1", "pleasureranks": "2"}})
    headers = [result(1, 0, game="bondage"), result(0, 1, bout="t-1-1"), *for_the_belt((0, 2), (0, 1))]
    season = ledger(headers, cup("knockout", 2), titles=[BELT], roster=[ana])
    career = Career(season, ana)
    assert career.figures() == {"Record": "3–1", "Rating": "1,568", "Place": "1", "Rank": "3", "Streak": "W3"}
    assert [each.text for each in career.honours()] == ["Belt · 1 defence", "Cup winner"]
    assert career.rating().milestones == {2: "Wins Belt"}
    assert [(each.story, each.occasion) for each in career.latest(3)][::2] == [
        ("F1, by pinfall", "Title"),
        ("F1, by pinfall", "Final"),
    ]
    assert Career(season, ana, ("bondage", Division.SINGLES)).figures()["Rating"] == "1,475"
    assert (introduction(season, "id0").record, head_to_head(season, "id0", "id1")) == ("3–1", "Ana leads 2–1")


def test_matches_under_an_id_from_another_table_are_the_same_career():
    ana = fighter(9, "Ana", aliases=("id0",))
    headers = [result(0, 1, bout="t-1-1"), result(9, 1)]
    career = Career(ledger(headers, cup("knockout", 2), roster=[ana], aliases={"id0": "id9"}), ana)
    assert (career.figures()["Record"], career.tournaments[0].outcome) == ("2–0", "Ana wins Cup")
