"""Players on the Fighters page: no limit is lost by choosing, renaming or walking away."""

import pytest

from ringside.storage.roster.fighter import RosterFighter
from ringside.ui.context.navigator import Page
from tests.support import RASSLE


@pytest.fixture(autouse=True)
def _sams_two_fighters(gm):
    gm.store.roster.put("New", RosterFighter(id="a" * 16, name="Ana", player="Sam"), ["feet"])
    gm.store.roster.put("New", RosterFighter(id="c" * 16, name="Cy", player="Sam"))
    gm.store.roster.put("New", RosterFighter(id="d" * 16, name="Di", player="Alex"), ["gag"])
    gm.click("Fighters")
    gm.click("Identity")


def players(gm):
    roster = gm.store.roster
    return {each.name: (each.player, *roster.limits_of(each)) for each in roster.active()}


@pytest.mark.parametrize(
    ("choice", "ana", "cy"),
    [
        ("Same person", ("Samantha", "feet"), ("Samantha", "feet")),
        ("Keep the limits", ("Samantha", "feet"), ("Sam", "feet")),
        ("Leave the limits behind", ("Samantha",), ("Sam", "feet")),
        ("Cancel", ("Sam", "feet"), ("Sam", "feet")),
    ],
)
def test_changing_one_fighters_player_asks_about_the_limits(gm, choice, ana, cy):
    gm.menu("Player", "New player…")
    gm.type("Samantha")
    gm.press("Return")
    assert players(gm)["Ana"] == ("Sam", "feet")
    gm.click(choice)
    gm.restart()
    assert players(gm) == {"Ana": ana, "Cy": cy, "Di": ("Alex", "gag")}


def test_a_slip_in_a_new_players_name_offers_the_known_one(gm):
    gm.click("New", gm.window.pages[gm.window.page_name])
    gm.type("Eve")
    gm.menu("Player", "New player…")
    gm.type("Alexx")
    gm.press("Return")
    gm.click("Yes, Alex")
    assert players(gm)["Eve"] == ("Alex", "gag")


def test_players_are_renamed_merged_and_deleted_from_their_list(gm):
    gm.click("Show: Players")
    gm.fill("Player's name", "Lex")
    gm.window.pages[Page.FIGHTERS]._find_records()  # they may arrive at any moment
    gm.click("Rename")
    assert players(gm)["Di"] == ("Lex", "gag")
    gm.menu("Merge into", "Sam")
    assert set(players(gm).values()) == {("Sam", "feet", "gag")} and "What Sam does not" in gm.reads()
    gm.click("Delete permanently…")
    gm.click("Delete the player")
    assert set(players(gm).values()) == {("",)}


@pytest.mark.parametrize("leave", ["page", "tab", "fighter", "app"])
def test_a_limit_that_is_typed_and_left_is_kept(gm, leave):
    gm.sit_down(RASSLE.format(""))
    gm.click("Fighters")
    gm.click("Tab: Limits")
    gm.fill("New limit", "kicking")
    if leave == "page":
        gm.click("Table")
        assert gm.all("Punch") and not gm.all("Kick")
    elif leave == "tab":
        gm.click("Tab: Identity")
    elif leave == "fighter":
        gm.find("Roster").setFocus()
        gm.press("End")
    gm.restart()
    assert (players(gm)["Ana"], players(gm)["Di"]) == (("Sam", "feet", "kicking"), ("Alex", "gag"))


def test_the_roster_reads_aloud_all_that_it_shows(gm):
    assert gm.find("Roster").model().index(0, 0).data() == "Ana. Played by Sam. No matches yet"
