from msgspec.structs import replace

from ringside.storage.records.merging import (
    erase_from_session,
    erase_from_titles,
    merge_sessions,
    merge_titles,
    take_in,
)
from ringside.storage.records.sessions import Session
from ringside.storage.records.titles import Handover, Title, Titles
from tests.storage.records.season import DAYS, cup, entrant

CUP = cup("roundrobin", 4)
BELT = Title("belt", "Belt", "rassle", handovers=(Handover(DAYS["s"], 1, entrant(0)),))


def night(*cups, key="s", **more):
    return Session(id=key, day=DAYS[key], tournaments=cups, **more)


def test_what_does_not_conflict_is_all_merged():
    other = replace(CUP, id="u")
    ours = night(CUP.walked_over("t-1-1", 0), notes="Ours.")
    theirs = night(CUP.ruled("t-1-2", "drawn").without(3), other, title="Winter", notes="Theirs.")
    both = CUP.walked_over("t-1-1", 0).ruled("t-1-2", "drawn").without(3)
    merged, left_out = merge_sessions(ours, theirs)
    assert (merged, left_out) == (night(both, other, title="Winter", notes="Ours.\n\nTheirs."), [])
    assert merge_sessions(merged, theirs).value == merged


def test_ours_wins_each_conflict_and_each_is_named():
    ours = night(CUP.walked_over("t-1-1", 0), title="Ours")
    theirs = night(replace(CUP.ruled("t-1-1", "struck"), best_of=3), title="Theirs")
    merged, left_out = merge_sessions(ours, theirs)
    assert merged == ours
    assert all(words in said for words, said in zip(("Theirs", "terms", "settled"), left_out, strict=True))


def test_a_carried_on_tournament_is_merged_where_it_was_drawn_up(store):
    store.sessions.put(night(CUP))
    assert take_in(store.sessions, night(CUP.without(1), key="later")) == []
    assert [each.tournaments for each in store.sessions.latest_first()] == [(), (CUP.without(1),)]


def test_titles_merge_and_an_erased_holder_does_not_come_back():
    erased = erase_from_titles(Titles((BELT,)), "id0", "stranger")
    vacated = Handover(DAYS["later"], 2)
    theirs = Titles((replace(BELT, handovers=(*BELT.handovers, vacated)), replace(BELT, id="other", handovers=())))
    merged, left_out = merge_titles(erased, theirs)
    assert (len(merged.titles), merged.titles[0].handovers[1], left_out) == (2, vacated, [])
    assert "F0" not in repr(merged) and "id0" not in repr(merged)


def test_an_erased_entrant_keeps_their_seed_and_nothing_else():
    erased = erase_from_session(night(CUP), "id1", "stranger")
    assert erased.tournaments[0].entrants[1].fighters == ("stranger",) and "F1" not in repr(erased)
    assert erase_from_session(night(CUP), "nobody", "stranger") == night(CUP)


def test_a_version_1_tournament_takes_its_sessions_title():
    old = {"title": "Winter Cup", "tournament": {"id": "cup", "walkovers": {"cup-1-1": 1}}}
    assert Session.from_version_1(old)["tournaments"] == [{"title": "Winter Cup", **old["tournament"]}]
    assert Session.from_version_1({"tournament": None}) == {}
