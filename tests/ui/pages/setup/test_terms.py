"""Match types, and the New and House pages at any size."""

import pytest
from PySide6.QtWidgets import QAbstractButton, QLabel, QScrollArea

from ringside.games import KEYS, game_named
from ringside.ui.context.navigator import Page
from ringside.ui.widgets.basics import Elided
from tests.ui.gm import settle


def test_a_match_type_is_one_click_and_replaces_the_last(gm):
    gm.click("New match")
    for entrant, name in zip(gm.window.pages[Page.NEW].entrants, ("Ana", "Bo"), strict=True):
        gm.fill("Name", name, entrant)
    gm.click("Quick bout")
    gm.click("Last Man Standing")
    assert gm.find("Last Man Standing").isChecked() and not gm.find("Quick bout").isChecked()
    gm.click("Referee: On")
    assert gm.find("Boxing").isChecked()
    gm.click("Roll initiative")
    assert gm.match.state.options == gm.match.game.info.options_type(tko=True)


@pytest.mark.parametrize("size", [(960, 1030), (1366, 768), (2560, 1440)])
@pytest.mark.parametrize("page", ["New", "House"])
def test_no_text_is_cut_and_nothing_scrolls_sideways(gm, page, size):
    gm.window.resize(*size)
    gm.click(page, gm.window.rail)
    for key in KEYS:
        gm.click(game_named(key).info.title)
        for _ in range(4):
            settle()
        shown = [each for each in gm.window.pages[gm.window.page_name].findChildren(QLabel) if each.isVisible()]
        buttons = [
            each for each in gm.window.pages[gm.window.page_name].findChildren(QAbstractButton) if each.isVisible()
        ]
        cut = [each for each in shown if each.wordWrap() and each.heightForWidth(each.width()) > each.height()]
        cut += [
            each
            for each in shown + buttons
            if each.text() and not isinstance(each, Elided) and not getattr(each, "wordWrap", bool)()
            if each.sizeHint().width() > each.width()
        ]
        assert [each.text() for each in cut] == []
        areas = [each for each in gm.window.findChildren(QScrollArea) if each.isVisible()]
        assert not any(each.horizontalScrollBar().maximum() for each in areas)
