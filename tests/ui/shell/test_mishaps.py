"""Faults, damaged files, backups and second launches, as the GM meets them."""

import subprocess
import sys

import pytest

from ringside.cli.main import main
from ringside.games.rassle.presentation import wording
from ringside.ui.context.navigator import Page
from ringside.ui.shell import faults, instance
from tests.support import RASSLE, expect, match_path

FIGHT = RASSLE.format("") + "!kick chance=1 damage=5"


def test_a_fault_is_told_and_logged_without_sheet_text_and_leaves_the_match(gm, monkeypatch):
    def broken(event, ring):
        raise KeyError(ring.fighters[0].name)

    gm.sit_down(FIGHT)
    monkeypatch.setattr(wording, "_sentence", broken)
    with pytest.raises(KeyError) as fault:
        gm.window.context.controller.send("!kick chance=1 damage=7")
    faults.report(gm.window.context, fault.type, fault.value, fault.tb)
    expect(gm.match, "Bo.hp=95 Ana.actions=1")
    logged = (gm.folder / "errors.log").read_text()
    assert "fault of its own (KeyError)" in gm.reads() and "wording.py" in logged and "Ana" not in logged


def test_a_damaged_open_match_is_named_and_its_backup_restored(gm):
    gm.sit_down(FIGHT)
    gm.store.saver.flush()
    match_path(gm.store, match_id := gm.match.id).write_text('{"format": "ring')
    gm.restart()
    assert f"{match_id}.json is damaged" in gm.reads()
    gm.click("Restore its backup")
    gm.click("Matches")
    gm.click("Resume")
    expect(gm.match, "Bo.hp=95")


def test_a_deleted_fighter_is_restored_from_the_backups_page(gm):
    gm.click("Fighters")
    gm.click("New fighter")
    gm.type("Ana")
    gm.store.saver.flush()
    gm.menu("More", "Delete")
    gm.restart()
    gm.click("Settings")
    gm.click("Open")
    gm.fill("Search the backups", "deleted")
    gm.click("Restore this version")
    assert gm.store.roster.named("Ana") and gm.window.page_name == Page.BACKUPS


def test_a_fighter_is_deleted_permanently_and_anonymised_at_the_open_table(gm):
    gm.click("Fighters")
    gm.click("New fighter")
    gm.type("Ana")
    gm.sit_down(FIGHT.replace("Ana", f"Ana id={gm.store.roster.named('Ana').id}"))
    gm.click("Fighters")
    gm.menu("More", "Delete permanently…")
    gm.click("Anonymise")
    gm.click("Delete permanently")
    gm.click("Table")
    assert "Fighter 1 lands a kick" in gm.log() and "Ana" not in gm.reads()


def test_a_second_launch_hands_its_file_to_the_first(gm, qtbot, tmp_path):
    held = instance.lock(gm.store.machine_folder)
    instance.Listener(gm.store.machine_folder, gm.window).asked.connect(gm.window.come_forward)
    (script := tmp_path / "match.txt").write_text(FIGHT)
    with subprocess.Popen([sys.executable, "-m", "ringside", "--data-dir", gm.folder, "open", script]) as second:
        qtbot.waitUntil(lambda: gm.window.context.controller.is_open, timeout=30_000)
    assert second.returncode == 0
    expect(gm.match, "Bo.hp=95")
    assert main(["restore", "none.zip", "--data-dir", str(gm.folder)]) == 2
    held.unlock()


def test_a_file_that_cannot_be_opened_says_why(gm, tmp_path):
    (script := tmp_path / "match.txt").write_text("!match rassle\n!fihgter Ana")
    gm.window.open_files([script, tmp_path / "gone.json"])
    assert "line 2" in gm.reads() and "Did you mean “!fighter”?" in gm.reads() and "gone.json" in gm.reads()
