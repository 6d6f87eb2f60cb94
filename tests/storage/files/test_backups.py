"""Backups are thinned by use, whatever the clock does."""

import os
from random import Random

import pytest
from msgspec.structs import replace

from ringside.storage import restoring
from ringside.storage.files.backups import DAY, Backup, staying
from ringside.storage.files.tidying import tidy
from ringside.storage.roster.roster import fighter_file
from tests.storage.computers import ANA

NAME = fighter_file(ANA.id)


@pytest.fixture
def edit(store, clock, monkeypatch):
    def after(seconds, appearance):
        clock[0] += seconds
        store.roster.put("Edit", replace(ANA, appearance=appearance))
        assert store.saver.flush()

    monkeypatch.setattr(os, "fsync", lambda handle: None)
    return after


def test_a_bad_edit_outlives_many_autosaves(store, edit):
    edit(0, "A good description.")
    edit(400 * DAY, "oops")
    for number in range(300):
        edit(7, f"oops {number}")
    backups = store.disk.backups.of(NAME)
    assert len(backups) < 70
    restoring.restore(store, restoring.version_source(store, NAME, store.disk.backups.path(NAME, backups[0])))
    assert store.roster.fighters[ANA.id].appearance == "A good description."


@pytest.mark.parametrize("jump", [365 * DAY, -365 * DAY])
def test_a_clock_that_jumps_costs_no_version_and_thinning_goes_on_afterwards(store, edit, jump):
    for number in range(5):
        edit(15, f"before {number}")
    edit(jump, "during")
    list(tidy(store))
    edit(-jump, "after")
    list(tidy(store))
    assert len(store.disk.backups.of(NAME)) == 7
    for number in range(100):
        edit(2, f"quick {number}")
    backups = store.disk.backups.of(NAME)
    assert 7 + 19 <= len(backups) <= 7 + 21
    assert b"quick 99" in store.disk.backups.path(NAME, backups[-1]).read_bytes()


def test_a_file_that_is_left_alone_is_thinned_by_days_of_use(store, edit, clock):
    for number in range(40):
        edit(60, f"edit {number}")
    left = []
    for _ in range(181):
        clock[0] += DAY
        store.disk.backups.day_of_use()
        list(tidy(store))
        left.append(len(store.disk.backups.of(NAME)))
    assert (left[3], left[4], left[13], left[-1]) == (40, 6, 2, 1)


def test_however_long_a_file_is_worked_on_its_versions_are_few():
    source, now, backups = Random(1), 0, []
    for place in range(1500):
        now += source.choice((3, 40, 900, DAY))
        backups = sorted(staying([*backups, Backup(place, now, now // DAY, "")], now // DAY))
    ages = [(now - each.time) / DAY for each in backups]
    assert len(backups) <= 149 and 150 < max(ages) < 200
