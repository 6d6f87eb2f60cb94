"""A desktop and a laptop on one synced folder, a case at a time."""

import json
import shutil

import pytest
from msgspec.structs import replace

from ringside.engine.match.rematch import branch
from ringside.engine.model.events import Narration
from ringside.storage.files.names import original_of
from ringside.storage.files.tidying import tidy
from ringside.storage.roster.roster import fighter_file
from tests.storage.computers import ANA, BO
from tests.storage.syncing import STYLES, Sync, settle
from tests.support import expect, match_path

KICK, PUNCH = "!kick chance=1 damage=5", "!punch chance=1 damage=7"


@pytest.fixture
def sync(computers):
    """Both have one match open."""
    desktop, laptop = computers
    for fighter in (ANA, BO):
        desktop.store.roster.put("New", fighter)
    desktop.begin()
    made = Sync(*computers)
    made.exchange()
    laptop.restart()
    return made


def test_a_match_finished_elsewhere_reaches_the_open_table(computers, sync):
    desktop, laptop = computers
    laptop.play(KICK, "!forfeit @Bo")
    sync.exchange()
    desktop.look()
    expect(desktop.match, "winners=Ana Bo.hp=95")
    assert "changed on another computer" in desktop.told[-1] and len(desktop.store.matches()) == 1


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("arrives_first", [True, False])
def test_histories_that_part_are_both_kept_and_the_win_counts_once(computers, sync, style, arrives_first):
    desktop, laptop = computers
    laptop.play(KICK, "!forfeit @Bo")
    if arrives_first:
        sync.exchange(style)
    desktop.play(PUNCH)
    settle(sync, computers, style)
    for computer in computers:
        assert sorted((each.over, each.billing.exhibition) for each in computer.store.matches()) == [
            (False, True),
            (True, False),
        ]
        assert len(list((computer.folder / "matches").iterdir())) == 2
    expect(desktop.match, "Bo.hp=93")
    expect(laptop.match, "winners=Ana")
    assert "went two ways" in desktop.store.notices[0].text and "exhibition" in desktop.told[-1]


@pytest.mark.parametrize("style", STYLES)
def test_the_longer_history_is_taken_with_the_others_limits_and_narration(computers, sync, style):
    desktop, laptop = computers
    desktop.play("!limit feet")
    desktop.controller.narrate(2, Narration("The bell."))
    desktop.save()
    laptop.play(PUNCH, "!end")
    settle(sync, computers, style)
    for computer in computers:
        expect(computer.match, "Bo.hp=93 turn=Bo")
        assert computer.match.limits.ruled_out == ("feet",) and len(computer.store.matches()) == 1
        assert computer.match.history.steps[2].narration.text == "The bell."


def test_an_undo_on_one_computer_is_no_conflict(computers, sync):
    desktop, laptop = computers
    laptop.play(KICK)
    settle(sync, computers)
    laptop.play("!undo", PUNCH)
    settle(sync, computers)
    expect(desktop.match, "Bo.hp=93")
    assert len(desktop.store.matches()) == 1


def test_an_older_file_that_a_sync_puts_back_gives_way(computers, sync):
    desktop, _ = computers
    paths = match_path(desktop.store, desktop.match.id), desktop.folder / "limits.json"
    old = {path: path.read_bytes() for path in paths}
    desktop.play(KICK)
    desktop.add_limit("feet")
    desktop.quit()
    for path, content in old.items():
        path.write_bytes(content)
    desktop.launch()
    expect(desktop.match, "Bo.hp=95")
    assert desktop.limits == {"feet"}


@pytest.mark.parametrize("style", STYLES)
def test_limits_added_on_both_are_united(computers, sync, style):
    desktop, laptop = computers
    desktop.add_limit("feet")
    laptop.add_limit("choking")
    settle(sync, computers, style)
    for computer in computers:
        assert computer.match.limits.ruled_out == ("choking", "feet") and computer.limits == {"choking", "feet"}
        assert [path.name for path in computer.folder.glob("limits*")] == ["limits.json"]


@pytest.mark.parametrize("how", ["player", "match", "conflict copy", "by hand"])
def test_a_limit_from_outside_stops_the_very_next_step(computers, sync, how):
    desktop, laptop = computers
    if how == "match":
        laptop.play("!limit kicking")
    elif how == "by hand":
        players = json.loads((laptop.folder / "limits.json").read_text())
        players["players"][1]["limits"] = ["kicking"]
        (laptop.folder / "limits.json").write_text(json.dumps(players))
    else:
        laptop.add_limit("kicking", BO)
    if how == "conflict copy":
        shutil.copy(laptop.folder / "limits.json", desktop.folder / "limits-LAPTOP.json")
    else:
        sync.exchange()
    assert not desktop.controller.send(KICK) and "ruled out" in desktop.told[-1]


def test_a_limit_that_the_gm_removed_stays_removed(computers, sync):
    desktop, laptop = computers
    desktop.add_limit("feet")
    settle(sync, computers)
    laptop.store.roster.put("Limits", ANA, [])
    laptop.save()
    settle(sync, computers)
    assert not desktop.limits and desktop.match.limits.ruled_out == ("feet",)


@pytest.mark.parametrize("style", STYLES)
def test_a_fighter_edited_on_both_is_one_fighter_and_the_other_edit_is_kept(computers, sync, style):
    for computer, style_of_fighter in zip(computers, ("Sly", "Bold"), strict=True):
        computer.store.roster.put("Edit", replace(ANA, style=style_of_fighter))
        computer.save()
    settle(sync, computers, style)
    desktop, laptop = (computer.store for computer in computers)
    assert desktop.roster.fighters == laptop.roster.fighters and len(desktop.roster.fighters) == 2
    points = desktop.disk.points
    kept = json.loads(points.path(points.all()[0], fighter_file(ANA.id)).read_text())
    assert {kept["style"], desktop.roster.fighters[ANA.id].style} == {"Sly", "Bold"}


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("plays_on", [True, False])
def test_a_struck_move_does_not_come_back_with_a_longer_history(computers, sync, style, plays_on):
    desktop, laptop = computers
    desktop.play(KICK)
    settle(sync, computers)
    laptop.play(*(["!end", "!end", PUNCH] if plays_on else ["!limit feet"]))
    desktop.play("!xcard", "!takeback")
    settle(sync, computers, style)
    for computer in computers:
        computer.store.saver.add(lambda store=computer.store: list(tidy(store)))
        assert b'"verb":"kick"' not in computer.everything()
        assert (b'"verb":"punch"' in computer.everything()) == plays_on


def test_a_branch_made_elsewhere_loses_the_struck_move_too(computers, sync):
    desktop, laptop = computers
    desktop.play(KICK)
    settle(sync, computers)
    laptop.controller.book(made := branch(laptop.match, 4))
    laptop.save()
    desktop.play("!xcard", "!takeback")
    settle(sync, computers)
    expect(desktop.store.open_match(made.id), "Bo.hp=100")


def test_a_file_that_is_still_arriving_is_given_a_moment(computers, sync):
    desktop, laptop = computers
    laptop.add_limit("feet")
    content, path = (laptop.folder / "limits.json").read_bytes(), desktop.folder / "limits.json"
    for length in (50, 150, None):
        path.write_bytes(content[:length])
        desktop.look()
    assert desktop.limits == {"feet"} and not desktop.store.notices


def test_the_open_match_is_saved_again_if_its_file_is_damaged_under_it(computers, sync):
    desktop, _ = computers
    desktop.play(KICK)
    match_path(desktop.store, desktop.match.id).write_text("{")
    desktop.look()
    desktop.look()
    assert "damaged" in desktop.store.notices[0].text
    desktop.restart()
    expect(desktop.match, "Bo.hp=95")


def test_limits_hold_while_the_drive_is_unplugged(computers, sync):
    desktop, _ = computers
    desktop.add_limit("feet")
    desktop.look()
    desktop.folder.rename(desktop.folder.with_name("unplugged"))
    desktop.look()
    desktop.begin()
    desktop.look()
    assert desktop.match.limits.ruled_out == ("feet",) and len(desktop.store.roster.fighters) == 2


def test_a_fighter_deleted_elsewhere_leaves_the_roster(computers, sync):
    desktop, laptop = computers
    laptop.store.roster.delete(laptop.store.roster.fighters[BO.id])
    laptop.save()
    settle(sync, computers)
    assert list(desktop.store.roster.fighters) == [ANA.id]


def test_a_file_from_a_newer_ringside_is_never_written_over(computers, sync):
    desktop, _ = computers
    (path := match_path(desktop.store, desktop.match.id)).write_text(newer := '{"format": "x", "version": 3}')
    desktop.controller.send(KICK)
    assert not desktop.store.saver.flush() and "newer Ringside" in desktop.store.saver.problem
    assert path.read_text() == newer


@pytest.mark.parametrize(
    ("suffix", "is_conflict"),
    [
        (" (Sam's conflicted copy 2027-01-04)", True),
        (" (conflicted copy 2027-01-04 (1))", True),
        (" (In Konflikt stehende Kopie von Sam 2027-01-04)", True),
        (" (Case Conflict)", True),
        ("-DESKTOP-4F2K9QX", True),
        ("-Sam’s MacBook Air-2", True),
        (".sync-conflict-20270104-201500-ABCDEFG", True),
        (" (1)", True),
        (" 2", True),
        (" - Copy", False),
        (" copy", False),
        (" (copy)", False),
        ("-old", False),
        ("", False),
    ],
)
@pytest.mark.parametrize("stem", ["limits", "matches/0123456789abcdef"])
def test_conflict_copies_are_known_by_their_names(stem, suffix, is_conflict):
    name = f"{stem}{suffix}.json"
    assert original_of(name) == (f"{stem}.json" if is_conflict else name)


def test_a_second_limit_from_elsewhere_is_heeded_though_only_the_seated_fighters_were_read(computers, sync):
    desktop, laptop = computers
    laptop.add_limit("feet")
    settle(sync, computers)
    desktop.restart()
    laptop.controller.close(laptop.match.id)
    laptop.add_limit("kicks")
    shutil.copy(laptop.folder / "limits.json", desktop.folder / "limits.json")
    desktop.look()
    assert desktop.controller.view.limits.ruled_out == ("feet", "kicks")
