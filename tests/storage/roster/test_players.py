import json
import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from ringside.errors import Illegal
from ringside.storage.roster import player_edits
from ringside.storage.roster.fighter import RosterFighter
from ringside.storage.roster.limits_file import LimitsLost, LimitsUnreadable
from ringside.storage.roster.players import Player, Players, united
from ringside.storage.roster.sharing import export_fighter, import_fighter, read_fighter
from ringside.storage.store import Store

ANA = RosterFighter(id="a" * 16, name="Ana", player="Sam")
CY = RosterFighter(id="c" * 16, name="Cy Volt", player="Sam")
BO = RosterFighter(id="b" * 16, name="Bo")


@pytest.fixture
def roster(store):
    store.roster.put("New", ANA, ["feet"])
    store.saver.flush()
    store.roster.put("New", CY)
    store.roster.put("New", BO, ["gag"])
    store.saver.flush()
    return store.roster


@pytest.fixture
def reopened(store):
    stores = [store]

    def reopen():
        assert stores[-1].saver.flush()
        stores.append(Store(store.folder))
        return stores[-1].roster

    yield reopen
    for each in stores[1:]:
        each.saver.close()


def everything_saved(store):
    assert store.saver.flush()
    return " ".join(path.read_text().lower() for path in store.folder.rglob("*.json") if path.is_file())


def sam(roster):
    return roster.players.named("Sam")


@pytest.mark.parametrize(
    ("who", "limits"),
    [
        ((ANA.id, "Someone else"), ("feet",)),
        ((BO.id, "Ana"), ("gag",)),
        (("", " ANA"), ("feet",)),
        (("another table's", "cy volt"), ("feet",)),
        (("", "sam"), ("feet",)),
        (("", "Di"), ()),
    ],
)
def test_limits_go_by_id_or_else_by_a_fighters_or_players_name(roster, who, limits):
    assert roster.table_limits([who]) == limits


def test_a_deleted_fighter_or_a_blank_double_still_has_the_limits(roster):
    roster.put("New", RosterFighter(id="d" * 16, name="Ana"))
    roster.delete(CY)
    assert roster.table_limits([("d" * 16, "Ana 2")]) == roster.table_limits([(CY.id, "Renamed")]) == ("feet",)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *[(typed, "Ana") for typed in ("Anna", "Aná", "Ama", "Aan", "Ana B.", "The Ana", "A-n-a", "Anastasia")],
        *[(typed, "Cy Volt") for typed in ("Cy", "Volt", "Cyvolt", "Cy Vlot", "Volt Cy")],
        ("Samantha", "Sam"),
        *[(typed, None) for typed in ("Ana", "sam", "Di", "Jo", "Viper", "Iron Rose")],
    ],
)
def test_a_near_miss_is_found(roster, typed, meant):
    found = roster.near_miss(("", typed))
    assert (found and found.name) == meant


def test_nobody_is_a_near_miss_for_someone_else_at_the_table_or_once_on_the_roster(roster):
    assert not roster.near_miss(("", "Anna"), [(ANA.id, "Ana")]) and not roster.near_miss((BO.id, "Anna"))


def test_a_rename_keeps_the_limits_and_leaves_the_old_name_nowhere(store, roster, reopened):
    player_edits.rename(roster, sam(roster), "Alex")
    assert "sam" not in everything_saved(store)
    assert len(store.disk.backups.of(f"fighters/{ANA.id}.json")) > 1
    roster = reopened()
    assert [(each.player, roster.limits_of(each)) for each in (roster.named("Ana"), roster.named("Cy Volt"))] == [
        ("Alex", ("feet",))
    ] * 2


def test_a_rename_onto_another_player_is_refused_and_a_merge_unites(store, roster):
    player_edits.assign(roster, BO, player_edits.player_called(roster, "Alex"))
    with pytest.raises(Illegal, match="merge the two"):
        player_edits.rename(roster, sam(roster), "alex")
    player_edits.merge(roster, sam(roster), roster.players.named("Alex"))
    assert {roster.limits_of(each) for each in roster.fighters.values()} == {("feet", "gag")}
    assert "sam" not in everything_saved(store)
    roster.undo()
    assert roster.limits_of(roster.named("Ana")) == ("feet",) and roster.named("Ana").player == "Sam"


@pytest.mark.parametrize(("name", "carry", "limits"), [("Samantha", True, ("feet",)), ("Alex", False, ())])
def test_a_fighter_handed_on_keeps_the_limits_unless_told_not_to(roster, name, carry, limits):
    player_edits.assign(roster, CY, player_edits.player_called(roster, name), carry_limits=carry)
    assert (roster.limits_of(roster.named("Cy Volt")), roster.limits_of(ANA)) == (limits, ("feet",))


def test_unnaming_or_naming_a_player_keeps_the_limits(roster):
    player_edits.assign(roster, CY, None)
    roster.put("Player", replace(BO, player=" SAM"))
    assert (roster.limits_of(roster.named("Cy Volt")), sam(roster).limits) == (("feet",), ("feet", "gag"))
    player_edits.set_limits(roster, sam(roster), [])
    assert roster.limits_of(roster.named("Bo")) == ()


def test_deleting_permanently_takes_the_player_with_their_last_fighter(store, roster):
    roster.erase(ANA)
    assert roster.limits_of(CY) == ("feet",)
    roster.erase(CY)
    saved = everything_saved(store)
    assert "sam" not in saved and "feet" not in saved and "gag" in saved
    roster.erase(BO)
    assert "gag" not in everything_saved(store)


@pytest.mark.parametrize("damage", ["", "{", '{"format": "ringside-limits", "version": 2}', None])
def test_damaged_or_missing_limits_come_back_from_their_backup(store, roster, reopened, damage):
    path = store.folder / "limits.json"
    path.unlink() if damage is None else path.write_text(damage)
    for _ in range(2):
        assert reopened().table_limits([(ANA.id, "Ana"), (BO.id, "Bo")]) == ("feet", "gag")


def test_with_no_backup_no_match_starts_until_the_limits_are_entered_again(store, roster, reopened):
    shutil.rmtree(store.folder / "backups" / "limits.json")
    (store.folder / "limits.json").write_text("{")
    for _ in range(2):
        with pytest.raises(LimitsLost, match="enter them"):
            (roster := reopened()).table_limits([])
    roster.put("Limits", ANA, ["hood"])
    player_edits.confirm_limits_entered(roster)
    assert reopened().table_limits([(CY.id, "")]) == ("hood",)


def test_limits_from_a_newer_version_stop_play_and_are_left_alone(store, roster, reopened):
    (store.folder / "limits.json").write_text(text := '{"format": "ringside-limits", "version": 99}')
    with pytest.raises(LimitsUnreadable, match=r"limits\.json"):
        reopened().table_limits([])
    assert (store.folder / "limits.json").read_text() == text


def test_version_1_limits_all_arrive(store, reopened):
    owners = {"player sam": ["feet"], "player old name": ["hood"], f"fighter {BO.id}": ["gag"]}
    (store.folder / "limits.json").write_text(json.dumps({"format": "ringside-limits", "version": 1, "owners": owners}))
    (store.folder / "fighters").mkdir(exist_ok=True)
    for each in (ANA, BO):
        saved = {"format": "ringside-fighter", "version": 1, "id": each.id, "name": each.name, "player": each.player}
        (store.folder / "fighters" / f"{each.id}.json").write_text(json.dumps(saved))
    assert [(each.name, each.limits, each.fighters) for each in reopened().players.players] == [
        ("Sam", ("feet",), (ANA.id,)),
        ("old name", ("hood",), ()),
        ("", ("gag",), (BO.id,)),
    ]


def test_an_export_names_the_player_only_if_asked():
    assert b"Sam" not in export_fighter(ANA, b"", ["feet"]) and b"Sam" in export_fighter(ANA, b"", None, True)


def test_a_replaced_fighter_stays_who_they_were_under_either_id(roster, tmp_path):
    theirs = RosterFighter(id="e" * 16, name="Ana the Bold", style="Bold.")
    (path := tmp_path / "ana.json").write_bytes(export_fighter(theirs, b"", ["no biting; hood"]))
    assert import_fighter(roster, read_fighter(path), "", ANA) == ANA.id
    ana = roster.by_id(theirs.id)
    assert (ana.id, ana.player, ana.style) == (ANA.id, "Sam", "Bold.")
    assert roster.table_limits([(theirs.id, "Anyone")]) == ("feet", "hood", "no biting")


def some(*values):
    return st.lists(st.sampled_from(values), unique=True, max_size=2).map(tuple)


PLAYERS = st.lists(
    st.builds(Player, st.sampled_from("123"), st.sampled_from(["", "Sam", "sam", "Al"]), some(*"xyz"), some(*"fgh")),
    max_size=3,
    unique_by=lambda player: player.id,
).map(lambda players: Players(players=tuple(players)))


@settings(max_examples=200, derandomize=True, deadline=None)
@given(PLAYERS, PLAYERS)
def test_uniting_two_versions_loses_no_fighters_limit(ours, theirs):
    both = united(ours, theirs)
    for player in (*ours.players, *theirs.players):
        for fighter in player.fighters:
            assert set(player.limits) <= {limit for each in both.playing(fighter) for limit in each.limits}
