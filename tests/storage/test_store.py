import os
import stat
from pathlib import Path

import pytest

from ringside.errors import BadFile
from ringside.files import write_file
from tests.support import RASSLE, enter, expect, match_path, play


def test_matches_are_listed_and_reopened(store):
    match = play(RASSLE.format("") + "!forfeit @Bo")
    store.save_match(match)
    assert [(each.title, each.result) for each in store.matches()] == [("Ana vs Bo", "Ana wins by forfeit")]
    expect(store.open_match(match.id), "winners=Ana")


@pytest.mark.skipif(os.name == "nt", reason="Windows has no mode bits")
def test_only_the_owner_can_read_the_data(store):
    store.save_match(play(RASSLE.format("")))
    store.saver.flush()
    assert {stat.S_IMODE(path.stat().st_mode) for path in [store.folder, *store.folder.rglob("*")]} == {0o700, 0o600}


def test_a_failed_write_keeps_the_old_file_and_is_tried_again(store, monkeypatch):
    match = play(RASSLE.format(""))
    store.save_match(match)
    store.saver.flush()
    old = match_path(store, match.id).read_bytes()

    def full(*_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", full)
        enter(match, "!end")
        store.save_match(match)
        assert not store.saver.flush()
        assert "No space left" in store.saver.problem
        assert match_path(store, match.id).read_bytes() == old
    assert store.saver.flush() and not store.saver.problem
    assert [path.name for path in (store.folder / "matches").iterdir()] == [f"{match.id}.json"]
    expect(store.open_match(match.id), "turn=Bo")


def test_only_a_file_is_ever_replaced(tmp_path):
    with pytest.raises(BadFile, match="not a file"):
        write_file(tmp_path, b"")
