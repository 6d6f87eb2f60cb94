"""Deleting permanently leaves nothing, in whatever copy."""

import shutil
from pathlib import Path

import pytest
from msgspec.structs import asdict, replace

from ringside.storage import archive
from ringside.storage.erasing import erase_fighter, erase_match
from ringside.storage.files import documents
from ringside.storage.files.tidying import tidy
from ringside.storage.matches.saved_matches import match_file
from ringside.storage.restoring import Source, restore
from ringside.storage.roster.roster import fighter_file
from ringside.storage.roster.sharing import SharedFighter, import_fighter
from tests.storage.computers import ANA, BOUT, Computer
from tests.storage.syncing import STYLES, Sync, settle
from tests.support import RASSLE, log_text, play

ZORA = replace(ANA, name="Zorabel", player="Quillon")
SAVES = Path(__file__).parents[1] / "saves" / "1"


def erase(computer, fighter=ZORA):
    erase_fighter(computer.store, fighter, anonymise=True)
    computer.controller.reopen()


def test_deleting_permanently_leaves_no_trace_of_a_fighter(computers):
    desktop, _ = computers
    store = desktop.store
    store.roster.put("New", fighter := replace(ZORA, portrait=store.portraits.add(b"her face")), ["tickling"])
    script = RASSLE.format("").replace("Ana", f"Zorabel id={ZORA.id} portrait={fighter.portrait} kickname=Thorn")
    played = script + "!kick chance=1 damage=5\n!note zorabel rocks\n!set @Bo holder Zorabel"
    kept, deleted = play(played), play(played)
    for match in (kept, deleted):
        store.save_match(match)
    store.matches()
    store.delete_match(deleted.id)
    erase(desktop, fighter)
    left = desktop.everything().lower()
    assert not [
        word for word in (b"zorabel", b"quillon", b"thorn", b"her face", b"tickling", ZORA.id.encode()) if word in left
    ]
    assert "Fighter 1" in log_text(store.open_match(kept.id))


@pytest.mark.parametrize("entry", [f"Zorabel id={ZORA.id}", "Zorabel"])
@pytest.mark.parametrize("afterwards", [["!undo", "!end"], ["!undo"], ["!end"]])
def test_a_fighter_who_joined_and_was_undone_leaves_no_trace(computers, clock, entry, afterwards):
    desktop, _ = computers
    desktop.store.roster.put("New", ZORA)
    desktop.begin(RASSLE.format(""))
    for line in (f"!join {entry} initiative=3", *afterwards):
        clock[0] += 60
        desktop.play(line)
    erase(desktop)
    assert b"zorabel" not in desktop.everything().lower()


def test_restore_points_conflict_copies_damaged_files_and_other_indexes_are_reached(computers, tmp_path):
    desktop, laptop = computers
    desktop.store.roster.put("New", ZORA)
    desktop.begin(RASSLE.format("").replace("Ana", f"Zorabel id={ZORA.id}"))
    (backup := tmp_path / "all.zip").write_bytes(archive.back_up(desktop.store))
    desktop.store.roster.put("Edit", replace(ZORA, style="Sly"))
    desktop.play("!end")
    archive.restore(desktop.store, backup)
    (sync := Sync(*computers)).exchange()
    laptop.store.matches()
    laptop.save()
    sync.exchange()
    for name in (match_file(desktop.match.id), fighter_file(ZORA.id), "limits.json"):
        content = (desktop.folder / name).read_bytes()
        (desktop.folder / name.replace(".json", "-LAPTOP.json")).write_bytes(content)
        (desktop.folder / name.replace(".json", " (conflicted copy 2027-01-04).json")).write_bytes(content[:-9])
    assert b"Zorabel" in b"".join(path.read_bytes() for path in desktop.folder.glob("index/*/*"))
    erase(desktop)
    left = desktop.everything().lower()
    assert b"zorabel" not in left and b"quillon" not in left


def test_the_originals_of_an_upgrade_are_reached(tmp_path):
    desktop = Computer(shutil.copytree(SAVES / "data", tmp_path / "data"))
    (desktop.folder / "index.json").write_text('{"title": "Iron Rose vs Viper"}')
    rose = desktop.store.roster.named("Iron Rose")
    desktop.store.roster.put("Edit", replace(rose, style="Sly"), ["feet"])
    desktop.play("!note first save")
    erase(desktop, rose)
    left = desktop.everything().lower()
    assert b"iron rose" not in left and b'sam"' not in left and len(desktop.store.matches()) == 3
    desktop.quit()


def test_a_match_that_is_erased_does_not_come_back_with_a_late_sync(computers, tmp_path):
    desktop, _ = computers
    desktop.begin(RASSLE.format("").replace("Ana", "Zorabel"))
    desktop.controller.close(desktop.match.id)
    (header,) = desktop.store.matches()
    desktop.save()
    late = shutil.copytree(desktop.folder, tmp_path / "late", ignore=shutil.ignore_patterns("index"))
    erase_match(desktop.store, header)
    assert b"Zorabel" not in desktop.everything()
    shutil.copytree(late, desktop.folder, dirs_exist_ok=True)
    desktop.restart()
    assert not desktop.store.matches()
    list(tidy(desktop.store))
    assert b"Zorabel" not in desktop.everything()


def _edits_her(laptop):
    laptop.store.roster.put("Style", replace(laptop.store.roster.fighters[ZORA.id], style="Brawler"))


LATE_CHANGES = {
    "her file": _edits_her,
    "her limits": lambda laptop: laptop.add_limit("feet", ZORA),
    "her match": lambda laptop: laptop.play("!kick chance=1 damage=5"),
    "a new match": lambda laptop: laptop.begin(HER_BOUT),
}
HER_BOUT = BOUT.replace(f"Ana id={ANA.id}", f'"{ZORA.name}" id={ZORA.id}').replace("@Ana", f'@"{ZORA.name}"')


def _both_know_her(computers):
    desktop, laptop = computers
    desktop.store.roster.put("New", ZORA, ["kissing"])
    desktop.begin(HER_BOUT)
    sync = Sync(*computers)
    sync.exchange()
    laptop.restart()
    return sync


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("change", LATE_CHANGES)
def test_a_change_that_was_not_yet_sent_does_not_bring_her_back(computers, change, style):
    desktop, laptop = computers
    sync = _both_know_her(computers)
    LATE_CHANGES[change](laptop)
    laptop.save()
    erase(desktop)
    settle(sync, computers, style)
    for computer in computers:
        assert ZORA.name.encode() not in computer.everything() and ZORA.player.encode() not in computer.everything()
    lengths = [desktop.store.open_match(each.id).state.fighters[1].hp for each in desktop.store.matches()]
    assert sorted(lengths) == {"her match": [95], "a new match": [100, 100]}.get(change, [100])


def test_a_name_that_past_matches_were_to_keep_stays_there(computers):
    desktop, laptop = computers
    sync = _both_know_her(computers)
    _edits_her(laptop)
    laptop.save()
    erase_fighter(desktop.store, ZORA, anonymise=False)
    settle(sync, computers)
    for computer in computers:
        assert not computer.store.roster.fighters and ZORA.name in computer.store.matches()[0].title


@pytest.mark.parametrize("way", ["import", "restore"])
def test_she_stays_if_the_gm_brings_her_back_on_either_computer(computers, way):
    desktop, laptop = computers
    sync = _both_know_her(computers)
    erase(desktop)
    settle(sync, computers)
    if way == "import":
        import_fighter(laptop.store.roster, SharedFighter(**asdict(ZORA)), "", None)
    else:
        restore(laptop.store, Source({fighter_file(ZORA.id): lambda: documents.encode(ZORA)}))
    laptop.save()
    settle(sync, computers)
    assert [list(each.store.roster.fighters) for each in computers] == [[ZORA.id], [ZORA.id]]
