"""The table repaints only what changed, and keeps its widgets. None of that may leave anything stale."""

from random import Random

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest

from ringside.engine.consent.limits import Limits
from ringside.ui.context.preferences import Setting
from tests.support import BONDAGE, HEADSCISSOR, LONG, RASSLE, TRIO, tactics_for
from tests.ui.gm import settle

DUEL = RASSLE.format("")
RGB = QImage.Format.Format_RGB32


def on_screen(gm):
    gm.store.saver.flush()
    for _ in range(3):
        settle()
    return gm.window.screen().grabWindow(gm.window.winId()).toImage().convertToFormat(RGB)


def stale(gm):
    """The lines of pixels that a whole repaint changes."""
    shown = on_screen(gm)
    gm.window.update()
    fresh = on_screen(gm)
    return [y for y in range(shown.height()) if shown.constScanLine(y) != fresh.constScanLine(y)]


@pytest.mark.parametrize(("dice", "width"), [("off", 1366), ("on", 1366), ("off", 800)])
@pytest.mark.parametrize("script", [DUEL, TRIO.format(""), HEADSCISSOR.format(""), BONDAGE.format("")])
def test_the_screen_after_each_step_is_what_a_whole_repaint_gives(gm, script, dice, width):
    gm.window.resize(width, 768)
    gm.window.top.saved.hide()  # the saving thread may change it between two pictures
    gm.sit_down(f"{script}!tabledice {dice}")
    context, match, source = gm.window.context, gm.match, Random(4)
    match.source = source
    choose = tactics_for(match.game, match.state, Limits(), source)
    for step in range(45):
        if match.state.over or step % 7 == 6:
            context.controller.undo()
        elif match.wait:
            context.controller.answer([(due, due.throw(source)) for due in match.wait.due])
        else:
            context.controller.command(choose(match.state, match.game.rules.to_act(match.state)[0]))
        assert not stale(gm), step


def test_a_tile_shows_the_pointer_and_the_focus(gm):
    gm.sit_down(DUEL)
    plain, tile = on_screen(gm), gm.find("Kick")
    QTest.mouseMove(gm.window.windowHandle(), tile.mapTo(gm.window, QPoint(9, 9)))
    assert on_screen(gm) != plain and "2d6" in tile.toolTip()
    QTest.mouseMove(gm.window.windowHandle(), gm.window.top.title.mapTo(gm.window, QPoint(1, 1)))
    assert on_screen(gm) == plain
    tile.setFocus()
    assert on_screen(gm) != plain
    gm.table.setFocus()
    assert on_screen(gm) == plain


def test_undo_stays_under_the_pointer_through_repeated_clicks(gm):
    gm.sit_down(DUEL)
    gm.press("R", "P", "Return")
    undo = gm.window.top.undo
    place = undo.geometry()
    for _ in range(3):
        gm.click(undo)
        assert undo.geometry() == place


def test_a_long_name_leaves_room_for_the_game_and_round(gm):
    gm.sit_down(DUEL.replace("Ana", f'"{LONG}"'))
    subtitle = gm.window.top.subtitle
    assert subtitle.text() == "Rassle N Roll · Round 1"
    assert subtitle.width() >= subtitle.fontMetrics().horizontalAdvance(subtitle.text())


def test_the_result_has_each_fighters_figures(gm):
    gm.sit_down(f"{DUEL}!kick chance=hit damage=9\n!finish")
    board = gm.table.panels.result.scoreboard
    anas = {board.verticalHeaderItem(line).text(): board.item(line, 0).text() for line in range(board.rowCount())}
    assert anas["Attacks landed"] == "1 of 1 (100%)" and anas["HP damage rolled"] == "9"


def test_nothing_typed_in_one_match_is_left_for_the_next(gm):
    hurt = BONDAGE.format("") + "!set @Ana hp 4"
    gm.sit_down(hurt)
    gm.fill("Note", "red rope")
    gm.sit_down(hurt)
    assert not gm.table.game_panel.footer.note.text()
    gm.sit_down(f"{DUEL}!tabledice on\n!kick")
    gm.type("42")
    gm.sit_down(f"{DUEL}!tabledice on\n!kick")
    assert not gm.table.panels.roll_form.box.text()


@pytest.mark.parametrize("more", ["", "!join Di\n!join Ed"])
def test_a_tile_pressed_from_the_keyboard_leaves_the_keys_with_the_table(gm, more):
    gm.sit_down(TRIO.format("") + more)
    for _ in range(2):
        gm.find("Kick").setFocus()
        gm.press("Space")
        gm.press("3")
    assert [step.line.split()[1:3] for step in gm.match.history.steps[-2:]] == [["!kick", "@Cy"]] * 2


def test_undo_keeps_its_size_through_a_change_of_theme(gm):
    gm.sit_down(DUEL)
    size = gm.window.top.undo.size()
    for name in ("light", "dark"):
        gm.window.context.preferences.choose(Setting.THEME, name)
        settle()
        assert gm.window.top.undo.size() == size


def test_a_roll_that_is_asked_for_does_not_repaint_the_cards(gm, monkeypatch):
    gm.sit_down(RASSLE.format("") + "!tabledice on")
    gm.window.table.setFocus()
    settle()
    painted = []
    monkeypatch.setattr("ringside.ui.stage.card.paint_parts", lambda *parts: painted.append(parts))
    gm.window.context.controller.send("!punch")
    settle()
    assert gm.window.table.panels.roll_form.box.hasFocus() and not painted
