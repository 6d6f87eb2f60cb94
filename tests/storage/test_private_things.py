"""What must not leave the table in a file, and what must not stay in the folder or go from it."""

from datetime import timedelta

from msgspec.structs import replace

from ringside.control.view import exported
from ringside.storage import archive, restoring
from ringside.storage.erasing import erase_match
from ringside.storage.records.sessions import Session
from ringside.storage.records.titles import Title, Titles
from ringside.storage.roster.sharing import export_fighter
from ringside.storage.session_file import export_session
from tests.storage.computers import ANA, BOUT
from tests.storage.syncing import Sync
from tests.support import RASSLE


def test_a_fighters_export_has_none_of_their_players_chat_handles():
    fighter = replace(ANA, handles=("sam_1990",), notes="Shy")
    for with_player in (False, True):
        content = export_fighter(fighter, b"", None, with_player)
        assert b"sam_1990" not in content and b"Shy" not in content


def test_a_sessions_export_has_no_notes_of_the_earlier_nights_that_go_with_it(computers):
    desktop, _ = computers
    store = desktop.store
    tonight = store.sessions.tonight()
    earlier = store.sessions.put(Session(id="e" * 16, title="Opener", day=tonight.day - timedelta(7), notes="hush"))
    store.keep_titles(Titles((Title("t" * 16, "Belt", "rassle"),)))
    for night in (earlier, tonight):
        desktop.begin(BOUT + "!forfeit @Bo")
        desktop.controller.rebill(desktop.match, session=night.id, title="t" * 16)
    content = export_session(store, tonight, exported)
    assert b"Opener" in content and b"hush" not in content


def test_a_struck_move_leaves_the_backups_that_were_written_before(computers, clock):
    desktop, _ = computers
    desktop.begin()
    for line in ("!caress chance=1 damage=5", "!xcard"):
        clock[0] += 60
        desktop.play(line)
    assert any(b"caress" in path.read_bytes() for path in desktop.folder.glob("backups/matches/*/*"))
    desktop.play("!takeback")
    assert b"caress" not in desktop.everything()


def test_an_erased_match_leaves_every_computers_index(computers):
    desktop, laptop = computers
    desktop.begin(RASSLE.format("").replace("Ana", "Zorabel"))
    desktop.controller.close(desktop.match.id)
    (sync := Sync(*computers)).exchange()
    laptop.store.matches()
    laptop.save()
    sync.exchange()
    (header,) = desktop.store.matches()
    erase_match(desktop.store, header)
    assert b"Zorabel" not in desktop.everything()


def test_undoing_a_restore_into_an_empty_folder_keeps_the_limits_that_it_brought(computers, tmp_path):
    desktop, laptop = computers
    desktop.add_limit("feet")
    (path := tmp_path / "all.zip").write_bytes(archive.back_up(desktop.store))
    point = archive.restore(laptop.store, path).point
    laptop.add_limit("choking")
    restoring.restore(laptop.store, restoring.point_source(laptop.store, point))
    assert b"choking" in (laptop.folder / "limits.json").read_bytes()  # and not only in its backups
    laptop.restart()
    assert not laptop.store.roster.fighters and laptop.limits == {"feet", "choking"}
