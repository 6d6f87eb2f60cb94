"""Backups, damage, changes from outside, failed writes, and deleting for good."""

import errno
import os
import shutil
from zipfile import ZipFile

import pytest
from msgspec.structs import replace

from ringside.cli.main import main
from ringside.errors import BadFile
from ringside.storage.archive import back_up, restore
from ringside.storage.erasing import erase_fighter, erase_match
from ringside.storage.files import backups
from ringside.storage.files.backups import DAY, kept
from ringside.storage.roster.fighter import RosterFighter
from ringside.storage.roster.roster import fighter_file
from ringside.storage.store import Store
from tests.support import RASSLE, enter, expect, log_text, play

ANA = RosterFighter(id="a" * 16, name="Anastasia", appearance="A good description.")


def put(store, fighter, **more):
    store.roster.put("Edit", fighter, **more)
    assert store.saver.flush()


def everything(store):
    store.saver.flush()
    return b"".join(path.read_bytes() for path in store.folder.rglob("*") if path.is_file())


def test_a_bad_edit_outlives_many_autosaves(store, monkeypatch):
    clock = [1e9]
    monkeypatch.setattr(backups.time, "time", lambda: clock[0])
    monkeypatch.setattr(backups.time, "time_ns", lambda: int(clock[0] * 1e9))
    put(store, ANA)
    clock[0] += 400 * DAY
    for number in range(300):
        clock[0] += 7
        put(store, replace(ANA, appearance=f"oops {number}"))
    versions = store.disk.backups.versions(name := fighter_file(ANA.id))
    assert len(versions) < 70
    store.restore(name, list(versions.values())[-1])
    store.reload()
    assert store.roster.fighters[ANA.id] == ANA


def test_thinning_keeps_recent_daily_and_weekly_versions():
    now = 1000 * DAY
    ages = sorted((now - each) / DAY for each in kept([now - hours * 3600.0 for hours in range(24 * 300)], now))
    assert [sum(low <= age < high for age in ages) for low, high in ((0, 1), (2, 9), (21, 49), (190, 300))] == [
        24,
        7,
        4,
        0,
    ]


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
    path = store.match_path(hurt.id)
    path.write_bytes(garbled := damage(path.read_bytes()))
    with pytest.raises(BadFile):
        store.open_match(hurt.id)
    (notice,) = store.disk.notices
    assert path.name in notice.text and [each.read_bytes() for each in (store.folder / "set-aside").iterdir()] == [
        garbled
    ]
    assert [each.id for each in store.matches()] == [good.id]
    store.restore(notice.restorable, next(iter(store.disk.backups.versions(notice.restorable).values())))
    expect(store.open_match(hurt.id), "Bo.hp=95")


def test_a_file_from_a_newer_version_is_refused_and_never_written(store):
    (path := store.folder / "settings.json").write_text(newer := '{"format": "ringside-settings", "version": 3}')
    store.settings.discreet = True
    store.save_settings()
    assert store.saver.flush() and path.read_text() == newer and "newer Ringside" in store.disk.notices[0].text


def test_a_change_from_outside_is_kept_and_named(store):
    put(store, ANA)
    path = store.folder / fighter_file(ANA.id)
    path.write_text(theirs := path.read_text().replace("good", "synced"))
    put(store, replace(ANA, style="Sly"))
    assert [each.read_text() for each in (store.folder / "set-aside").iterdir()] == [theirs]
    put(store, ANA)
    assert len(store.disk.notices) == 1 and "Another program" in store.disk.notices[0].text


@pytest.mark.parametrize(("call", "code"), [("fsync", errno.ENOSPC), ("open", errno.EROFS), ("replace", errno.EBUSY)])
def test_a_failed_write_keeps_the_old_file_and_can_be_saved_elsewhere(store, monkeypatch, tmp_path, call, code):
    def fail(*arguments, **more):
        raise OSError(code, os.strerror(code))

    store.save_match(match := play(RASSLE.format("")))
    store.saver.flush()
    old = store.match_path(match.id).read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(os, call, fail)
        enter(match, "!end")
        store.save_match(match)
        assert not store.saver.flush() and os.strerror(code) in store.saver.problem
        assert store.match_path(match.id).read_bytes() == old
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
    assert store.saver.flush() and store.match_path(match.id).exists()


def test_one_command_backs_up_and_one_restores(store, tmp_path):
    put(store, replace(ANA, portrait=store.portraits.add(b"png")), limits=["feet"])
    archive, there = str(tmp_path / "all.zip"), tmp_path / "there"
    assert (
        main(["--data-dir", str(store.folder), "backup", archive])
        == main(["restore", archive, "--data-dir", str(there)])
        == 0
    )
    other = Store(there)
    (fighter,) = other.roster.fighters.values()
    assert (other.roster.limits_of(fighter), other.portraits.get(fighter.portrait)) == (("feet",), b"png")


@pytest.mark.parametrize(
    ("name", "size"),
    [("../out.json", 1), ("matches/../../out.json", 1), ("/out.json", 1), ("matches/big.json", 31_000_000)],
)
def test_an_archive_that_is_not_ours_restores_nothing(store, tmp_path, name, size):
    with ZipFile(path := tmp_path / "bad.zip", "w", compression=8) as archive:
        archive.writestr("settings.json", "{}")
        archive.writestr(name, b" " * size)
    with pytest.raises(BadFile):
        restore(store, path)
    assert not list(tmp_path.rglob("*.json"))


def test_deleting_permanently_leaves_no_trace_of_a_fighter(store):
    put(store, fighter := replace(ANA, portrait=store.portraits.add(b"her face")), limits=["tickling"])
    script = RASSLE.format("").replace("Ana", f"Anastasia id={ANA.id} portrait={fighter.portrait} kickname=Thorn")
    kept_match, deleted = (
        play(script + "!kick chance=1 damage=5\n!note anastasia rocks\n!set @Bo holder Anastasia") for _ in range(2)
    )
    for match in (kept_match, deleted):
        store.save_match(match)
    store.matches()
    store.delete_match(deleted.id)
    erase_fighter(store, fighter, anonymise=True)
    assert not any(
        word in everything(store).lower()
        for word in (b"anastasia", b"thorn", b"her face", b"tickling", ANA.id.encode())
    )
    assert "Fighter 1 lands a kick" in log_text(store.open_match(kept_match.id))


def test_deleting_a_match_permanently_clears_its_backups_and_the_index(store):
    store.save_match(play(RASSLE.format("").replace("Ana", "Anastasia")))
    erase_match(store, store.matches()[0])
    assert b"Anastasia" not in everything(store)
