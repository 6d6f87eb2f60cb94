import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from ringside.control.titles import redo_title
from ringside.errors import BadFile
from ringside.games.rassle.rules import moves
from ringside.storage.matches.match_file import MatchEncoder, open_match
from tests.support import RASSLE, enter, expect, log_text, play

SCRIPT = RASSLE.format("pin=3") + "!punch chance=42 damage=3,4\n!grab chance=hit damage=7\n!end\n!undo"


def encoded(match):
    return MatchEncoder(match).snapshot()()


@pytest.fixture
def path(tmp_path):
    (tmp_path / "m.json").write_bytes(encoded(play(SCRIPT)))
    return tmp_path / "m.json"


def test_the_file_is_versioned_json_with_one_step_a_line(path):
    saved = json.loads(path.read_text())
    assert (saved["format"], saved["version"], saved["title"]) == ("ringside-match", 2, "Ana vs Bo")
    lines = [json.loads(line.rstrip(",")) for line in path.read_text().splitlines() if '"line"' in line]
    assert lines == saved["steps"] and lines[3]["line"] == "Ana: !punch @Bo"


def test_redo_survives_a_restart(path):
    match = open_match(path)
    assert redo_title(match) == "End turn"
    enter(match, "!redo")
    expect(match, "turn=Bo Bo.hp=86")


def test_opening_never_runs_the_rules(path, monkeypatch):
    monkeypatch.setitem(moves.ATTACKS, "punch", moves.ATTACKS["tease"]._replace(chance=1))
    expect(open_match(path), "Bo.hp=86")


def test_a_file_saved_again_by_an_editor_reads_the_same(path):
    clean = log_text(open_match(path))
    text = json.dumps(json.loads(path.read_text()), indent="\t", sort_keys=True)
    path.write_bytes(b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode())
    assert log_text(open_match(path)) == clean


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ('"version": 2', '"version": 3', "newer Ringside"),
        ("ringside-match", "ringside-fighter", "not a ringside-match"),
        ('"cursor": 5', '"cursor": 50', "cursor"),
        ('"pin": "3"', '"pin": "4"', "Pinfall must be"),
        ('"1.hp":93', '"1.hp":"low"', "Expected `int`"),
        ('"1.hp":93', '"7.hp":93', "not in the match"),
        ('"1.hp":93', '"1.luck":93', "1.luck"),
        ("]\n}", "", "damaged"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause(path, old, new, reason):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(BadFile, match=reason):
        open_match(path)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.data())
def test_any_damage_gives_a_match_or_our_own_error(tmp_path, data):
    whole = encoded(play(SCRIPT))
    at = data.draw(st.integers(0, 2500))
    path = tmp_path / "m.json"
    path.write_bytes(whole[:at] + data.draw(st.binary(max_size=3)) + whole[at + data.draw(st.integers(0, 9)) :])
    try:
        assert open_match(path).game.info.key == "rassle"
    except BadFile as error:
        assert str(path) in str(error)
