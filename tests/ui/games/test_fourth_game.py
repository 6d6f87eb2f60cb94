"""A game that the window has never heard of is set up, played in secret and printed."""

import pytest

from ringside.ui.context.navigator import Page
from ringside.ui.shell.rail import ICONS
from tests.every_game import with_standoff  # noqa: F401 - a fixture
from tests.ui.pages.records.test_records import printed

pytestmark = pytest.mark.usefixtures("with_standoff")
START = "!match standoff\n!fighter Ana\n!fighter Bo\n!start\n"


def test_it_is_played_from_the_new_page_to_its_summary(gm):
    gm.click("New match")
    gm.click("Standoff")
    for entrant, name in zip(gm.window.pages[Page.NEW].entrants, ("Ana", "Bo"), strict=True):
        gm.fill("Name", name, entrant)
        gm.fill("Nerve", "6", entrant)
    gm.click(gm.window.pages[Page.NEW].start)
    for _ in range(6):
        if not gm.match.state.over:
            gm.press("L", "F")
    assert "Ana chose to lunge. Bo chose to feint." in gm.log() and "Ana wins by touch" in gm.reads()
    gm.click("Summary", gm.table)
    assert "Touches" in printed(gm)


def test_its_secret_pick_changes_no_pixel_of_either_window(gm):
    gm.window.show_player_screen()
    pictures = []
    for stance in ("Lunge", "Guard"):
        gm.sit_down(START)
        gm.click(stance)
        assert gm.match.state.fighters[0].stance == stance.lower()
        gm.wait_until_saved()
        pictures.append([window.grab().toImage() for window in (gm.window, gm.window.players)])
    assert pictures[0] == pictures[1]


def test_every_page_opens_beside_it(gm):
    gm.sit_down(START + "Ana: !stance lunge\nBo: !stance feint")
    for page in ICONS:
        gm.window.go(page)
        assert gm.window.page_name is page
    gm.window.go(Page.RULES)
    assert "Lunge beats feint" in gm.window.pages[Page.RULES].text.toPlainText()
