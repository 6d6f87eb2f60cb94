"""Damaged files and failed writes."""

import errno
import os
import shutil
from pathlib import Path

import pytest

from ringside import files
from ringside.errors import BadFile
from ringside.storage.archive import back_up, restore
from ringside.storage.store import Store
from tests.support import RASSLE, enter, expect, match_path, play


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: b"",
        lambda text: text[:200],
        lambda text: b"\xff\0" * 99,
        lambda text: text.replace(b'"0.actions"', b'"0.x"'),
    ],
)
def test_a_damaged_match_is_set_aside_untouched_and_its_backup_restores(store, damage):
    good, hurt = play(RASSLE.format("")), play(RASSLE.format("") + "!kick chance=1 damage=5")
    for match in (good, hurt):
        store.save_match(match)
    store.saver.flush()
    path = match_path(store, hurt.id)
    path.write_bytes(garbled := damage(path.read_bytes()))
    with pytest.raises(BadFile):
        store.open_match(hurt.id)
    (notice,) = store.notices
    assert path.name in notice.text and [each.read_bytes() for each in (store.folder / "set-aside").iterdir()] == [
        garbled
    ]
    assert [each.id for each in store.matches()] == [good.id]
    assert store.recover(notice.restorable)
    expect(store.open_match(hurt.id), "Bo.hp=95")


def test_a_file_from_a_newer_version_is_refused_and_never_written(store):
    (path := store.folder / "settings.json").write_text(newer := '{"format": "ringside-settings", "version": 3}')
    store.settings.discreet = True
    store.save_settings()
    assert store.saver.flush() and path.read_text() == newer and "newer Ringside" in store.notices[0].text


@pytest.mark.parametrize(("call", "code"), [("fsync", errno.ENOSPC), ("open", errno.EROFS), ("replace", errno.EBUSY)])
def test_a_failed_write_keeps_the_old_file_and_can_be_saved_elsewhere(store, monkeypatch, tmp_path, call, code):
    def fail(*arguments, **more):
        raise OSError(code, os.strerror(code))

    store.save_match(match := play(RASSLE.format("")))
    store.saver.flush()
    old = match_path(store, match.id).read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(os, call, fail)
        enter(match, "!end")
        store.save_match(match)
        assert not store.saver.flush() and os.strerror(code) in store.saver.problem
        assert match_path(store, match.id).read_bytes() == old
        expect(store.open_match(match.id), "turn=Bo")
        archive = back_up(store)
    (path := tmp_path / "elsewhere.zip").write_bytes(archive)
    restore(other := Store(tmp_path / "other"), path)
    expect(other.open_match(match.id), "turn=Bo")
    assert store.saver.flush() and not list(store.folder.rglob("*.tmp"))


def test_a_vanished_folder_is_made_again(store):
    store.save_match(match := play(RASSLE.format("")))
    store.saver.flush()
    shutil.rmtree(store.folder)
    store.save_match(match)
    assert store.saver.flush() and match_path(store, match.id).exists()


def test_a_file_that_is_held_for_a_moment_raises_no_alarm(store, monkeypatch):
    def held_at_first(*arguments):
        if refusals:
            raise refusals.pop()
        return replace(*arguments)

    refusals, replace, problems = [PermissionError(13, "Access is denied")] * 3, os.replace, []
    monkeypatch.setattr(files, "FILES_GET_HELD", True)
    monkeypatch.setattr(os, "replace", held_at_first)
    store.saver.on_change = lambda: problems.append(store.saver.problem)
    store.save_match(play(RASSLE.format("")))
    assert store.saver.flush() and not refusals and not any(problems)


def test_a_folder_that_refuses_new_files_fails_at_the_first_try(tmp_path, monkeypatch):
    def refuse(*arguments):
        tries.append(arguments)
        raise PermissionError(13, "Access is denied")

    tries = []
    monkeypatch.setattr(os, "open", refuse)
    with pytest.raises(BadFile, match="denied"):
        files.write_file(tmp_path / "file", b"")
    assert len(tries) == 1


def test_a_data_folder_on_a_missing_drive_is_named(tmp_path, monkeypatch):
    def missing(*arguments):
        raise FileNotFoundError(2, "The system cannot find the path specified")

    monkeypatch.setattr(Path, "is_dir", lambda path: False)
    monkeypatch.setattr(os, "mkdir", missing)
    with pytest.raises(BadFile, match=r"Cannot use .* as the data folder"):
        Store(tmp_path / "x")


def test_an_index_that_cannot_be_written_is_no_cause_for_alarm(store):
    (store.folder / "index").write_text("in the way")
    store.save_match(play(RASSLE.format("")))
    assert len(store.matches()) == 1 and store.saver.flush()
