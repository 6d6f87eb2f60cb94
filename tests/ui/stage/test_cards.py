"""The fighters' cards and the tray, in whatever room the table gives them."""

from itertools import combinations

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from ringside.engine.model.display import Span
from ringside.ui import theme
from ringside.ui.context.preferences import Setting
from ringside.ui.stage.drawing.parts import Emblem, Track
from ringside.ui.stage.throws import latest_throw
from ringside.ui.tray.drawing.lettering import Style, fitted
from ringside.ui.tray.scene import Scene
from tests.support import HEADSCISSOR, LONG, RASSLE, TRIO
from tests.ui.gm import settle
from tests.ui.stage.matches import LINEUPS, play_on
from tests.ui.stage.reading import faults, texts, words_in

SIZES = [(960, 1030), (1366, 768), (1920, 1080), (2560, 1440)]


def resize(gm, size):
    gm.window.resize(*size)
    settle()
    settle()


def cut_in_tray(gm):
    throw, _ = latest_throw(gm.window.context.controller.view)
    if throw is None:
        return []
    scene = Scene(throw, gm.table.tray.size(), 1, animated=False)
    lines = [(box, (Span(group.label),), scene.captions.label_style) for group, box in scene.labels]
    lines += [scene.captions.headline, scene.captions.detail]
    return [spans for box, spans, style in lines if spans and fitted(spans, style, box.width(), box.height()).cut]


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("name", LINEUPS)
def test_nothing_on_the_stage_is_cut_or_overprinted(gm, name, size):
    gm.sit_down(LINEUPS[name] + "!start")
    resize(gm, size)
    tracker = gm.table.tracker
    for _ in play_on(gm.window.context.controller, 12):
        settle()
        assert [fault for card in tracker.cards.values() for fault in faults(card.art.parts, card)] == []
        assert cut_in_tray(gm) == []
    places = [each.geometry() for each in (*tracker.cards.values(), gm.table.tray) if each.parent() is tracker]
    assert all(tracker.rect().contains(place) for place in places)
    assert not any(one.intersects(other) for one, other in combinations(places, 2))


def test_spare_room_goes_to_portraits_figures_and_gauges(gm):
    gm.sit_down(RASSLE.format(""))
    measures = []
    for size in SIZES[1:]:
        resize(gm, size)
        parts = gm.table.tracker.cards[0].art.parts
        portrait, gauge = (next(part for part in parts if isinstance(part, kind)) for kind in (Emblem, Track))
        measures.append((portrait.box.width, gauge.box.height, max(each.lettering.size for each in words_in(parts))))
    for smallest, middle, largest in zip(*measures, strict=True):
        assert smallest < middle < largest
    assert measures[1][0] >= 130


def test_the_longest_name_is_whole_on_a_large_card_and_cut_only_where_it_cannot_fit(gm):
    gm.sit_down(RASSLE.format("").replace("Ana", f'"{LONG}"'))
    resize(gm, (1920, 1080))
    card = gm.table.tracker.cards[0]
    assert LONG in texts(card.art.parts) and faults(card.art.parts, card) == []
    squeezed = fitted((Span(LONG),), Style(18, theme.TEXT), 90, 16)
    assert squeezed.cut and squeezed.width <= 91 and squeezed.lines.text().endswith("…")


def test_the_tol_bar_marks_its_third(gm):
    gm.sit_down(HEADSCISSOR.format(""))
    tracks = [part for part in gm.table.tracker.cards[0].art.parts if isinstance(part, Track)]
    assert [track.marks for track in tracks] == [(0.5,), (1 / 3,)]


def test_a_click_tells_a_gauge_from_the_rest_of_the_card_unless_a_target_is_wanted(gm):
    gm.sit_down(TRIO.format(""))
    tracker, heard = gm.table.tracker, []
    tracker.disconnect(gm.table)
    tracker.chosen.connect(heard.append)
    tracker.gauge_chosen.connect(lambda seat, key, place: heard.append((seat, key, place)))
    card = tracker.cards[2]
    gauge = card.gauge_rect("pleasure")
    QTest.mouseClick(card, Qt.MouseButton.LeftButton, pos=gauge.center())
    QTest.mouseClick(card, Qt.MouseButton.LeftButton, pos=QPoint(20, 20))
    QTest.keyClick(card, Qt.Key.Key_Space)
    tracker.mark_targets({2: "7"})
    assert "7" in texts(card.art.parts)
    QTest.mouseClick(card, Qt.MouseButton.LeftButton, pos=gauge.center())
    assert heard == [(2, "pleasure", gauge.translated(card.pos())), 2, 2, 2]


def test_cards_take_up_a_new_theme(gm):
    gm.sit_down(RASSLE.format(""))
    card = gm.table.tracker.cards[1]
    for name in ("light", "contrast", "dark"):
        gm.window.context.preferences.choose(Setting.THEME, name)
        settle()
        assert card.grab().toImage().pixelColor(8, card.height() - 20).name() == theme.PANEL
