"""A restore can be looked at first, keeps what it replaces, and never removes a limit."""

from zipfile import ZipFile

import pytest
from msgspec.structs import replace

from ringside.cli.main import main
from ringside.errors import BadFile
from ringside.storage import archive, restoring
from ringside.storage.files.backups import DAY
from ringside.storage.files.tidying import tidy
from ringside.storage.records.titles import TITLES, Title, Titles
from ringside.storage.records.tournament import Entrant, Tournament
from ringside.storage.restoring import Effect
from ringside.storage.store import Store
from tests.storage.computers import ANA, BO
from tests.support import expect

KICK = "!kick chance=1 damage=5"


@pytest.fixture
def desktop(computers):
    for fighter in (ANA, BO):
        computers[0].store.roster.put("New", fighter)
    computers[0].begin()
    return computers[0]


@pytest.fixture
def back_up(desktop, tmp_path):
    def write():
        (path := tmp_path / "all.zip").write_bytes(archive.back_up(desktop.store))
        return path

    return write


def restore(computer, path):
    restored = archive.restore(computer.store, path)
    computer.controller.reopen()
    return restored


def go_back(computer, point):
    restored = restoring.restore(computer.store, restoring.point_source(computer.store, point))
    computer.controller.reopen()
    return restored


def test_what_a_restore_replaced_outlasts_any_thinning_and_comes_back_in_one_step(clock, desktop, back_up):
    path = back_up()
    desktop.play(*["!end"] * 30)
    point = restore(desktop, path).point
    for _ in range(200):
        clock[0] += 9 * DAY
        desktop.play("!note later")
    list(tidy(desktop.store))
    undone = go_back(desktop, point)
    assert desktop.match.history.cursor == 33
    go_back(desktop, undone.point)
    assert desktop.match.history.cursor == 203
    restoring.delete_point(desktop.store, point)
    assert point not in desktop.store.disk.points.all()


def test_a_preview_says_what_is_newer_and_what_comes_back_and_changes_nothing(desktop, back_up, capsys):
    path = back_up()
    desktop.play(KICK)
    desktop.store.roster.delete(BO)
    before = desktop.everything()
    with archive.opened(path) as source:
        effects = {each.name.split("/")[0]: each.effect for each in restoring.changes(desktop.store, source)}
    assert effects == {"matches": Effect.NEWER_HERE, "fighters": Effect.COMES_BACK}
    assert main(["restore", str(path), "--preview", "--data-dir", str(desktop.folder)]) == 0
    said = capsys.readouterr().out
    assert "Newer here: Ana vs Bo." in said and "4 steps" in said and "Comes back: Bo." in said
    assert desktop.everything() == before
    go_back(desktop, restore(desktop, path).point)
    assert BO.id not in desktop.store.roster.fighters


def test_no_restore_or_its_undoing_removes_a_limit(desktop, back_up):
    desktop.add_limit("feet")
    desktop.store.settings.safewords = ["old"]
    desktop.store.save_settings()
    path = back_up()
    desktop.store.roster.put("Limits", ANA, ["choking"])
    desktop.store.settings.safewords = ["new"]
    desktop.store.save_settings()
    desktop.play("!limit gag", "!end")

    def has_them_all():
        assert desktop.limits == {"feet", "choking"} and set(desktop.store.settings.safewords) == {"old", "new"}
        assert desktop.match.limits.ruled_out == ("choking", "feet", "gag")

    point = restore(desktop, path).point
    has_them_all()
    go_back(desktop, point)
    has_them_all()


def test_a_deleted_match_comes_back_with_the_limits_that_it_last_had(desktop, back_up):
    path, match_id = back_up(), desktop.match.id
    desktop.play("!limit gag")
    desktop.controller.close(match_id)
    desktop.store.delete_match(match_id)
    restore(desktop, path)
    assert desktop.store.open_match(match_id).limits.ruled_out == ("gag",)


def test_a_struck_move_leaves_restore_points_and_no_backup_brings_it_back(desktop, back_up):
    desktop.play(KICK)
    path = back_up()
    desktop.play("!end", "!note worth keeping")
    point = restore(desktop, path).point
    desktop.play("!xcard", "!takeback")
    assert b'"verb":"kick"' not in desktop.everything()
    restore(desktop, path)
    expect(desktop.match, "Bo.hp=100")
    go_back(desktop, point)
    assert desktop.match.history.played[-1].verb == "note" and b'"verb":"kick"' not in desktop.everything()


def test_a_damaged_file_in_a_backup_is_named_and_replaces_nothing(desktop, back_up, tmp_path):
    desktop.add_limit("feet")
    with ZipFile(path := tmp_path / "hurt.zip", "w") as hurt:
        hurt.writestr("limits.json", "{")
    restored = restore(desktop, path)
    assert "limits.json is damaged" in restored.problems[0] and desktop.limits == {"feet"}


def test_nothing_is_replaced_if_it_cannot_be_kept(desktop, back_up):
    path = back_up()
    desktop.play(KICK)
    (desktop.folder / "kept").write_text("in the way")
    with pytest.raises(BadFile, match="cannot be kept"):
        archive.restore(desktop.store, path)
    desktop.restart()
    expect(desktop.match, "Bo.hp=95")


def test_one_command_backs_up_and_one_restores(store, tmp_path):
    store.roster.put("New", replace(ANA, portrait=store.portraits.add(b"png")), ["feet"])
    store.saver.flush()
    path, there = str(tmp_path / "all.zip"), tmp_path / "there"
    assert main(["--data-dir", str(store.folder), "backup", path]) == 0
    assert main(["restore", path, "--data-dir", str(there)]) == 0
    other = Store(there)
    (fighter,) = other.roster.fighters.values()
    assert (other.roster.limits_of(fighter), other.portraits.get(fighter.portrait)) == (("feet",), b"png")


@pytest.mark.parametrize(
    ("name", "size"),
    [
        ("../out.json", 1),
        ("matches/../../out.json", 1),
        ("/out.json", 1),
        ("matches/a (2027-01-04 \\..\\..\\out).json", 1),
        ("matches/big.json", 31_000_000),
    ],
)
def test_an_archive_that_is_not_ours_restores_nothing(store, tmp_path, name, size):
    with ZipFile(path := tmp_path / "bad.zip", "w", compression=8) as bad:
        bad.writestr("settings.json", "{}")
        bad.writestr(name, b" " * size)
    with pytest.raises(BadFile):
        archive.restore(store, path)
    assert not list(tmp_path.rglob("*.json"))


def test_a_tournament_and_a_title_made_since_the_backup_stay(desktop, back_up):
    store = desktop.store
    store.save(TITLES, Titles((Title("old", "Old Belt", "rassle"),)))
    path = back_up()
    store.save(TITLES, Titles((Title("old", "Renamed", "rassle"), Title("new", "New Belt", "rassle"))))
    entrants = Entrant("Ana", (ANA.id,)), Entrant("Bo", (BO.id,))
    session = store.sessions.tonight()
    cup = Tournament(id="cup", kind="knockout", game="rassle", entrants=entrants)
    store.sessions.put(replace(session, title="Renamed", tournaments=(cup,)))
    restore(desktop, path)
    assert [each.title for each in store.read(TITLES, Titles).titles] == ["Old Belt", "New Belt"]
    assert store.sessions.by_id[session.id] == replace(session, tournaments=(cup,))
