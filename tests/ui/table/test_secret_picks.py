"""Until the reveal, the window is the same whatever was drawn or picked."""

from PySide6.QtGui import QGuiApplication

from tests.support import BONDAGE, HEADSCISSOR
from tests.ui.gm import settle


def all_that_shows(gm):
    gm.qtbot.waitUntil(lambda: gm.window.top.saved.text() == "Saved")
    settle()
    picture, words = gm.window.grab().toImage(), gm.reads() + gm.log()
    gm.press("/", "Up")
    recalled = gm.table.bar.toPlainText()
    gm.press("Ctrl+A", "Delete", "Escape")
    gm.menu("GM", "Copy the match as a script")
    return picture, words, recalled, QGuiApplication.clipboard().text()


def test_headscissor_gives_no_card_or_pick_away(gm):
    seen = []
    for cards, key in ((("KS", "2H"), "1"), (("3D", "QC"), "S")):
        gm.sit_down(HEADSCISSOR.format(""))
        for name, card in zip(("Ana", "Bo"), cards, strict=True):
            gm.fill(f"{name}'s real card", card)
        gm.press("Return", "Space")
        assert gm.table.game_panel.hands[0].face == cards[0]
        gm.press(key)
        assert gm.match.state.fighters[0].pick
        seen.append(all_that_shows(gm))
    assert seen[0] == seen[1]


def test_a_typed_pick_stays_out_of_the_history_and_the_undo_label(gm):
    seen = []
    for line in ("Ana: !strike 7 card=KS", "Ana: !groin card=2D"):
        gm.sit_down(HEADSCISSOR.format(""))
        gm.command(line)
        seen.append(all_that_shows(gm))
    assert seen[0] == seen[1] and "Undo Pick" in seen[0][1]


def test_bondage_gives_no_pick_away(gm):
    seen = []
    for keys in (("1", "2"), ("4", "3")):
        gm.sit_down(BONDAGE.format(""))
        gm.press(*keys)
        seen.append(all_that_shows(gm))
    assert seen[0] == seen[1] and "Both sides have picked" in seen[0][1]


def test_a_gm_who_is_told_the_picks_sees_them_and_can_copy_a_card(gm):
    gm.sit_down(HEADSCISSOR.format("") + "Ana: !strike 7 card=KS\nBo: !draw card=10H")
    gm.click("Open picks")
    assert "Strike 7, K♠" in gm.table.tracker.cards[0].accessibleDescription()
    gm.click(gm.all("Copy card")[1])
    assert QGuiApplication.clipboard().text() == "Bo, your card is 10♥"
