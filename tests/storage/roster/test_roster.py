import json

import pytest
from msgspec.structs import replace

from ringside.errors import BadFile
from ringside.storage.results.league import standings
from ringside.storage.roster.fighter import RosterFighter
from ringside.storage.roster.sharing import export_fighter, read_fighter
from ringside.storage.store import Store
from tests.support import RASSLE, enter, match_path, play

ANA = RosterFighter(id="a" * 16, name="Ana", player="Sam", notes="private")
BO = RosterFighter(id="b" * 16, name="Bo")


@pytest.fixture(autouse=True)
def _two_fighters(store):
    store.roster.put("New", ANA, ["feet"])
    store.roster.put("New", BO, ["gag"])


def test_typing_in_one_field_is_one_edit(store):
    for typed in ("B", "Bob", "Bobby"):
        store.roster.put("Name", replace(BO, name=typed), field="name")
    store.roster.undo()
    assert store.roster.fighters[BO.id] == BO


def test_a_delete_removes_the_file_and_undo_restores_it(store):
    path = store.folder / "fighters" / f"{ANA.id}.json"
    store.roster.delete(ANA)
    assert store.saver.flush() and not path.exists()
    store.roster.undo()
    assert store.saver.flush() and read_fighter(path).fighter == ANA


def test_a_record_counts_results_and_follows_the_files(store):
    def records():
        return next(each.record for each in standings(store.matches()[::-1]) if each.seat.id == ANA.id)

    lineup = RASSLE.format("").replace("Ana ", f"Ana id={ANA.id} ")
    matches = [play(lineup + end) for end in ("!forfeit @Bo", "!forfeit @Ana", "!finish", "!stop", "")]
    for match in matches:
        store.save_match(match)
    assert records() == "1 won, 1 lost, 1 drawn"
    enter(matches[1], "!undo")
    store.save_match(matches[1])
    match_path(store, matches[2].id).unlink()
    assert records() == "1 won"


def test_an_export_never_holds_notes_and_holds_limits_only_when_given():
    assert b"private" not in export_fighter(ANA, b"", None)
    assert [json.loads(export_fighter(ANA, b"", given))["limits"] for given in (None, ["feet"])] == [None, ["feet"]]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"name": []}, r"Expected `str`, got `array` - at `\$.name`"),
        ({"colour": "red; x"}, r"\$.colour"),
        ({"portrait": "../../secret"}, r"\$.portrait"),
        ({"sheets": {"chess": {}}}, "no game “chess”"),
        ({"sheets": {"rassle": {"hprank": "1"}}}, "Did you mean “hpranks”"),
        ({"version": 99}, "newer Ringside"),
        ({"notes": "x" * 5_000_000}, "limit of 5 MB"),
    ],
)
def test_a_bad_fighter_file_is_refused_with_its_cause(tmp_path, change, cause):
    (path := tmp_path / "fighter.json").write_text(json.dumps(json.loads(export_fighter(ANA, b"", None)) | change))
    with pytest.raises(BadFile, match=cause):
        read_fighter(path)


def test_an_imported_id_cannot_name_a_path(tmp_path):
    (path := tmp_path / "fighter.json").write_bytes(export_fighter(replace(ANA, id="../../x"), b"", None))
    assert read_fighter(path).id.isalnum()


def test_a_fresh_roster_finds_a_tables_limits_by_id_or_by_name(tmp_path):
    store = Store(tmp_path)
    store.roster.put("New", RosterFighter(id="a1", name="Ana", player="Sam"), limits=["choking"])
    store.roster.put("New", RosterFighter(id="b2", name="Bo", player="Lee"), limits=["feet"])
    store.saver.flush()
    store.saver.close()
    for seated in ([("a1", "Ana"), ("b2", "Bo")], [("a1", "Renamed"), ("", "bo")], [("", "Ana"), ("elsewhere", "Bo")]):
        fresh = Store(tmp_path)
        assert fresh.roster.table_limits(seated) == ("choking", "feet")
        fresh.saver.close()
