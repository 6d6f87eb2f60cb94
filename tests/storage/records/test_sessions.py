import json

import pytest
from msgspec.structs import replace

from ringside.control import view
from ringside.engine.match.match import Billing
from ringside.engine.model.events import Narration
from ringside.engine.model.syntax import parse
from ringside.errors import BadFile
from ringside.storage.importing import import_session
from ringside.storage.session_file import export_session, read_session
from ringside.storage.store import Store
from tests.support import HEADSCISSOR, RASSLE, expect, log_text, play


@pytest.fixture
def exported(store, tmp_path):
    session = store.sessions.put(replace(store.sessions.tonight(), title="Cup", notes="hush1"))
    fight = play(
        RASSLE.format("").replace("Ana", f"Ana portrait={store.portraits.add(b'png')}")
        + "!kick chance=1 damage=5\n!note hush2\n!limit hush3"
    )
    fight.history.annotate(2, narration=Narration("hush4"))
    fight.history.annotate(3, narration=Narration("For all", printed=True))
    for match in (fight, play(HEADSCISSOR.format("") + "Ana: !groin card=QD")):
        match.billing = Billing(session.id)
        store.save_match(match)
    (path := tmp_path / "session.json").write_bytes(export_session(store, session, view.exported))
    return path, fight


def test_a_session_travels_whole_but_for_what_is_private(exported, tmp_path):
    path, fight = exported
    assert not any(word in path.read_text() for word in ("hush", "QD", "!groin"))
    other = Store(tmp_path / "other")
    assert "with 2 matches" in import_session(other, read_session(path))
    arrived = other.open_match(fight.id)
    assert arrived.state == fight.state and arrived.history.steps[3].narration.text == "For all"
    assert other.portraits.get(arrived.state.fighters[0].portrait) == b"png"
    assert len(other.sessions.latest_first()[0].card(other.matches())) == 2


def test_importing_again_replaces_nothing_and_takes_up_what_was_played_since(store, exported, tmp_path):
    path, fight = exported
    assert "2 matches were here already" in import_session(store, read_session(path))
    arrival = read_session(path)
    next(each for each in arrival.matches if each.id == fight.id).enter(parse("!kick chance=1 damage=7"))
    import_session(store, arrival)
    here = store.open_match(fight.id)
    expect(here, "Bo.hp=88")
    assert (
        "hush2" in log_text(here) and here.limits.ruled_out == ("hush3",) and store.sessions.tonight().notes == "hush1"
    )


def test_an_import_cannot_write_outside_the_data_folder(exported, tmp_path):
    path, _ = exported
    document = json.loads(path.read_text())
    document["session"]["id"] = document["matches"][0]["id"] = "../../escaped"
    document["portraits"] = {"../../escaped": "cG5n"}
    path.write_text(json.dumps(document))
    other = Store(tmp_path / "a" / "b")
    import_session(other, read_session(path))
    assert other.saver.flush() and not list(tmp_path.rglob("escaped*"))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"1.hp": 500}, "Bo's HP is 500 of 100"),
        ({"turn": 7}, "turn order"),
        ({"1.held_by": 1}, "hold"),
        ({"1.max_hp": 0}, "HP is"),
        ({"1.colour": "<b>"}, "Colour"),
    ],
)
def test_an_impossible_state_is_refused(exported, change, cause):
    path, fight = exported
    document = json.loads(path.read_text())
    next(each for each in document["matches"] if each["id"] == fight.id)["steps"][3]["events"][0]["changes"] |= change
    path.write_text(json.dumps(document))
    with pytest.raises(BadFile, match=cause):
        read_session(path)
