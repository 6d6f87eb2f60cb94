"""No match starts, by any way in, while the table has a question to answer."""

import shutil

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QAbstractButton

from ringside.storage.roster.fighter import RosterFighter
from ringside.ui.context.navigator import Page
from tests.support import BONDAGE, RASSLE

SHEETS = {
    "rassle": {"throwname": "Chokeslam", "grabname": "Rear naked choke", "kickname": "Python"},
    "headscissor": {"custom1": "Ear twist cost=3 hp=4"},
}
BEGINNINGS = pytest.mark.parametrize("terms_first", [False, True])


@pytest.fixture(autouse=True)
def _roster(gm):
    gm.store.roster.put("New", RosterFighter(id="a" * 16, name="Ana", player="Sam"), ["no choking"])
    gm.store.roster.put("New", RosterFighter(id="b" * 16, name="Viper", sheets=SHEETS))


def set_up(gm, game, *names):
    gm.click("New", gm.window.rail)
    gm.click(game)
    for entrant, name in zip(gm.window.pages[Page.NEW].entrants, names, strict=True):
        gm.fill("Name", name, entrant)
    gm.press("Tab")


def command(gm, line):
    gm.table.bar.clear()  # a refused line stays in it
    gm.command(line)


def started(gm):
    return gm.window.context.controller.is_open and gm.match.state.running


def answer(gm, name):
    button = gm.find(name, QAbstractButton)
    gm.qtbot.waitUntil(lambda: button.visibleRegion().contains(QPoint(5, 5)), timeout=500)  # with no scrolling
    gm.click(button)


@pytest.mark.parametrize("way", ["Roll initiative", "Agree terms first", "Add to the card"])
def test_a_near_miss_is_answered_before_anything_else(gm, way):
    set_up(gm, "Rassle N Roll", "Anna", "Bo")
    gm.click(way)
    assert gm.window.page_name == Page.NEW and not gm.store.roster.named("Anna")
    answer(gm, "Is “Anna” Ana? Yes, the same")
    gm.click("Roll initiative")
    assert started(gm) and (gm.match.state.fighters[0].id, gm.match.limits.ruled_out) == ("a" * 16, ("no choking",))


def test_someone_new_is_asked_about_once_and_can_be_given_a_player(gm):
    set_up(gm, "Rassle N Roll", "Anna", "Bo")
    answer(gm, "Is “Anna” Ana? No, someone new")
    gm.menu("Player", "Sam")
    assert "Limits: no choking." in gm.reads()
    gm.click("Roll initiative")
    assert started(gm) and gm.store.roster.named("Anna").player == "Sam"


@BEGINNINGS
def test_doubtful_and_user_named_moves_are_put_to_the_table(gm, terms_first):
    set_up(gm, "Rassle N Roll", "Ana", "Viper")
    if terms_first:
        gm.click("Agree terms first")
    assert "Ruled out: Chokeslam and Rear naked choke." in gm.reads()
    for name in (
        "May Chokeslam be played? Allow",
        "Rule out Python",
        "Is everyone happy with these moves? These are fine",
    ):
        gm.click("Roll initiative")
        assert not started(gm)
        answer(gm, name)
    gm.click("Roll initiative")
    gm.restart()
    assert started(gm) and gm.window.context.controller.view.limit_filter.ruled_out() == ["Python", "Rear naked choke"]


@BEGINNINGS
@pytest.mark.parametrize("word", ["Yes", "No"])
def test_a_custom_move_is_neither_played_nor_dropped_unasked(gm, terms_first, word):
    set_up(gm, "Headscissor", "Bo", "Viper")
    if terms_first:
        gm.click("Agree terms first")
    gm.click("Start the match")
    assert not started(gm)
    answer(gm, f"Does Bo accept Ear twist? {word}")
    gm.click("Start the match")
    assert started(gm) and bool(gm.match.state.fighters[1].sheet.custom1) == (word == "Yes")
    assert "leaves" not in gm.log()


def test_an_allowance_does_not_bind_someone_who_sits_down_later(gm):
    gm.store.roster.put("New", RosterFighter(id="c" * 16, name="Comet"), ["no choking"])
    set_up(gm, "Rassle N Roll", "Ana", "Viper")
    answer(gm, "May Chokeslam be played? Allow")
    gm.fill("Name", "Comet")
    assert gm.all("May Chokeslam be played? Allow")


def test_a_typed_start_and_a_rematch_wait_too(gm):
    gm.sit_down("!match rassle")
    for line in ("!fighter Anna", "!fighter Bo throwname=Chokeslam", "!start"):
        command(gm, line)
    assert not started(gm)
    answer(gm, "Is “Anna” Ana? Yes, the same")
    answer(gm, "May Chokeslam be played? Rule out")
    for line in ("!start", "!limit slams", "!set @Bo name Vipr", "!forfeit @Ana"):
        command(gm, line)
    gm.click("Rematch")
    gm.press("Return")
    assert not started(gm) and "Is “Vipr” Viper?" in gm.reads()


def test_no_move_is_made_until_it_is_known_who_joined(gm):
    gm.sit_down(RASSLE.format("").replace("Ana", "Di"))
    command(gm, "!join Anna initiative=1,1")
    steps = gm.match.history.cursor
    command(gm, "!kick @Bo")
    assert gm.match.history.cursor == steps
    gm.click("Yes, the same")
    command(gm, "!kick @Bo")
    assert gm.match.limits.ruled_out == ("no choking",) and gm.match.history.played[-1].verb == "kick"


def test_a_note_that_puts_on_a_hood_early_is_questioned(gm):
    gm.sit_down(BONDAGE.format("") + "!set @Cy hp 5")
    gm.fill("Note", "hooded top")
    gm.click("Garment")
    assert "Is that a hood?" in gm.reads() and not gm.match.state.fighters[2].bonds
    gm.click("Record it anyway")
    assert gm.match.state.fighters[2].bonds == ("garment",)


def test_two_fighters_never_share_a_colour(gm):
    set_up(gm, "Rassle N Roll", "Ana", "Viper")
    assert len({each.colour.text() for each in gm.window.pages[Page.NEW].entrants}) == 2
    gm.sit_down("!match rassle\n!fighter Di colour=#7db7ff\n!fighter Bo colour=#7db7ff")
    assert len({each.colour for each in gm.match.state.fighters}) == 2


def test_lost_limits_stop_the_start_until_they_are_entered_again(gm):
    gm.store.saver.flush()
    shutil.rmtree(gm.folder / "backups" / "limits.json")
    (gm.folder / "limits.json").write_text("{")
    gm.restart()
    set_up(gm, "Rassle N Roll", "Ana", "Bo")
    gm.click("Roll initiative")
    assert not started(gm) and "Ask each player for theirs" in gm.reads()
    gm.click("Fighters", gm.window.rail)
    gm.click("Everyone's limits are entered")
    gm.click("New", gm.window.rail)
    gm.click("Roll initiative")
    assert started(gm)


def test_a_change_of_wording_keeps_all_that_is_on_the_page(gm):
    set_up(gm, "Rassle N Roll", "Ana", "Viper")
    gm.click("Add a fighter")
    gm.type("Newcomer")
    gm.fill("Combat ranks", "3")
    gm.click("Referee: On")
    gm.click("Exhibition")
    answer(gm, "Rule out Python")
    answer(gm, "May Chokeslam be played? Allow")
    gm.fill("New limit", "biting")
    typed = gm.window.pages[Page.NEW].typed()
    gm.press("Ctrl+Shift+D", "Ctrl+Shift+D")
    assert gm.window.pages[Page.NEW].typed() == typed


def test_a_doubtful_move_that_is_improvised_waits_for_the_table_to_allow_it(gm):
    gm.sit_down(RASSLE.format(""))
    command(gm, "!improvise Chokeslam")
    assert "Chokeslam" not in gm.log()
    gm.click("Allow")
    command(gm, "!improvise Chokeslam")
    assert "Chokeslam" in gm.log()
