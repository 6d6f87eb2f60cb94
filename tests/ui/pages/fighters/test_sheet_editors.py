from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QLineEdit

from ringside.games import game_named
from tests.support import BONDAGE


def sheet(gm, key):
    (fighter,) = gm.store.roster.fighters.values()
    return fighter.sheet(game_named(key))


def new_grappler(gm):
    gm.click("Fighters")
    gm.click("New fighter")
    gm.click("Tab: Headscissor")


def test_the_builder_opens_in_view_takes_dice_and_says_what_heals(gm):
    new_grappler(gm)
    gm.menu("Custom move", "Build a new one")
    assert gm.find("Target loses HP", QLineEdit).visibleRegion().contains(QPoint(5, 5))
    gm.fill("Target loses HP", "1d6")
    gm.fill("Target's TOL", "half")
    assert "loses half their TOL" in gm.reads()
    gm.click("Target's TOL: Regains")
    move = sheet(gm, "headscissor").custom1
    assert (move.hp, move.tol) == ("1d6", "half") and "regains half their TOL" in gm.reads()


def test_a_third_dirty_move_cannot_be_ticked(gm):
    new_grappler(gm)
    gm.click("Dirty move: Headbutt")
    gm.menu("Custom move", "Build a new one")
    assert not gm.find("Dirty move: Eye gouge").isEnabled()
    gm.click("Remove")
    gm.click("Dirty move: Eye gouge")
    assert not gm.find("Dirty move: Groin shot").isEnabled() and sheet(gm, "headscissor").dirty == ("headbutt", "gouge")


def test_favourite_restraints_are_offered_within_the_limits(gm):
    gm.sit_down(BONDAGE.format("").replace("Cy ", 'Cy favourites="red rope, ball gag" ') + "!set @Cy hp 5\n!limit gag")
    gm.menu("Favourites", "red rope")
    assert [each.text() for each in gm.find("Favourites").menu().actions()] == ["red rope"]
    gm.click("Bondage")
    assert "red rope" in gm.log()


def test_every_handicap_is_found_in_the_rules_by_the_name_on_its_button(gm):
    gm.click("Rules")
    gm.click("Bondage Battles")
    for name in ("Always hurts", "No fumbles", "Regenerates", "No criticals", "Drains", "+1 to rolls"):
        gm.fill("Search the rules", name)
        assert "0 matches" not in gm.reads()
