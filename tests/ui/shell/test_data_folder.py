"""Launching, restoring and a second computer, as the GM meets them."""

import os
import subprocess
import sys

import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox, QTableView

from ringside.errors import BadFile, RingsideError
from ringside.storage.archive import back_up
from ringside.storage.files.machine import machine_folder
from ringside.storage.roster.fighter import RosterFighter
from ringside.ui.context.navigator import Page
from ringside.ui.context.watcher import Watcher
from ringside.ui.shell import app, instance
from tests.storage.computers import ANA, BO, BOUT, Computer
from tests.storage.syncing import Sync
from tests.support import expect

KICK = "!kick chance=1 damage=5"


@pytest.fixture
def laptop(gm, tmp_path):
    """It has the window's match open, and `laptop.sync()` carries changes both ways."""
    for fighter in (ANA, BO):
        gm.store.roster.put("New", fighter)
    gm.sit_down(BOUT)
    gm.store.saver.flush()
    computer = Computer(tmp_path / "laptop")
    computer.sync = Sync(gm.store, computer).exchange
    computer.sync()
    computer.restart()
    yield computer
    computer.quit()


def test_play_and_limits_from_another_computer_reach_the_table_unasked(gm, laptop, qtbot):
    laptop.play(KICK)
    laptop.add_limit("punching", BO)
    gm.table.bar.setFocus()
    gm.type("!note half typ")
    laptop.sync()
    qtbot.waitUntil(lambda: "100 → 95" in gm.log())
    assert "changed on another computer" in gm.reads() and gm.match.limits.ruled_out == ("punching",)
    assert gm.table.bar.toPlainText() == "!note half typ"


def test_a_match_that_goes_two_ways_is_said_to(gm, laptop):
    laptop.play("!forfeit @Bo")
    gm.command(KICK)
    gm.store.saver.flush()
    laptop.sync()
    gm.window.watcher.look()
    assert "went two ways" in gm.reads() and gm.match.billing.exhibition
    expect(gm.match, "Bo.hp=95")


def test_the_fighter_in_view_follows_an_edit_made_elsewhere(gm, laptop):
    gm.click("Fighters")
    assert "Anabel" not in gm.reads()
    laptop.store.roster.put("Name", replace(ANA, name="Anabel"))
    laptop.save()
    laptop.sync()
    gm.window.watcher.look()
    assert "Anabel" in gm.reads()


def test_a_restore_is_previewed_undone_in_one_step_and_its_point_deleted(gm, tmp_path, monkeypatch):
    gm.sit_down(BOUT)
    (path := tmp_path / "all.zip").write_bytes(back_up(gm.store))
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *arguments: ([str(path)], ""))
    gm.command(KICK)
    gm.click("Settings")
    gm.click("Restore…")
    (line,) = gm.find("What would change").rows
    assert (line.title, line.effect, line.here[-7:], line.after[-7:]) == (
        "Ana vs Bo",
        "Newer here",
        "4 steps",
        "3 steps",
    )
    expect(gm.match, "Bo.hp=95")
    gm.click("Restore")
    expect(gm.match, "Bo.hp=100")
    gm.click("Undo", gm.window.banner)
    expect(gm.match, "Bo.hp=95")
    assert gm.window.page_name is Page.BACKUPS
    gm.click("Restore points")
    assert len(gm.find("Restore points", QTableView).rows) == 2
    gm.click("Delete…")
    gm.click("Delete permanently")
    assert len(gm.store.disk.points.all()) == 1


def test_the_windows_place_is_remembered_outside_the_data_folder(gm):
    gm.sit_down(BOUT)
    gm.restart()
    assert gm.store.settings.geometry == (machine_folder(gm.folder) / "geometry").read_bytes()
    assert '"geometry": ""' in (gm.folder / "settings.json").read_text()


@pytest.mark.parametrize("left", [b"", b"\0" * 40, b"1\nringside\nanother-host\nabc\ndef\n", b"%d\npython\n"])
def test_a_lock_that_nobody_holds_is_taken_whatever_it_says(tmp_path, left):
    (tmp_path / "lock").write_bytes(left.replace(b"%d", b"%d" % os.getpid()))
    held = instance.lock(tmp_path)
    assert held.isLocked() and not instance.lock(tmp_path)
    held.unlock()


def test_a_lock_in_the_data_folder_stops_nothing(tmp_path):
    (tmp_path / "lock").write_bytes(b"")
    subprocess.run([sys.executable, "-m", "ringside", "--data-dir", tmp_path, "--check-start"], check=True)
    assert (machine_folder(tmp_path) / "geometry").exists() and not (tmp_path / "requests").exists()


def test_a_window_that_does_not_answer_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(instance, "ANSWER_SECONDS", 0.1)
    held = instance.lock(tmp_path)
    with pytest.raises(RingsideError, match="does not answer"):
        instance.lock_or_hand_over(tmp_path, [])
    held.unlock()


def test_a_launch_that_fails_says_why_in_a_window(qapp, tmp_path, monkeypatch):
    said = []
    monkeypatch.setattr(QApplication, "platformName", lambda: "xcb")
    monkeypatch.setattr(QMessageBox, "exec", lambda box: said.append(box.text()))
    (tmp_path / "file").write_text("")
    with pytest.raises(BadFile):
        app.run(tmp_path / "file" / "data", [], False)
    assert "Ringside cannot start. Cannot use" in said[0]


def test_a_deleted_fighter_who_came_back_while_the_app_was_closed_goes_at_the_first_look(gm):
    store = gm.window.context.store
    store.erasures.note(["c" * 16], "")
    store.roster.put("New", RosterFighter(id="c" * 16, name="Cy"))
    store.saver.flush()
    store.outside_changes()
    Watcher(gm.window.context, gm.window).look()
    assert not store.roster.fighters and gm.window.banner.isVisible()
