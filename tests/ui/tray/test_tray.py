"""The widget: when it lands, and what it shows before and after."""

import pytest
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QCheckBox, QLineEdit

from ringside.engine.model.display import Span
from ringside.ui import theme
from ringside.ui.tray.throw import Group, Throw
from ringside.ui.tray.tray import Tray

ORANGE = "#ff9b73"
ATTACK = Throw((Group("To hit", ORANGE, 100, (42,)), Group("Damage", ORANGE, 6, (6, 6))), "12", (Span("Kick hit"),))


@pytest.fixture
def tray(qtbot):
    widget = Tray()
    qtbot.addWidget(widget)
    widget.resize(280, 240)
    widget.show()
    return widget


@pytest.fixture
def landings(tray):
    """What the tray said of itself at each landing."""
    heard = []
    tray.landed.connect(lambda: heard.append((tray.rolling, tray.accessibleDescription())))
    return heard


def ticking(tray):
    return any(timer.isActive() for timer in tray.findChildren(QTimer))


def colours(tray):
    image = tray.grab().toImage()
    return [image.pixelColor(x, y) for x in range(image.width()) for y in range(image.height())]


def pixels(tray, colour):
    return colours(tray).count(QColor(colour))


def test_a_roll_lands_once_and_then_nothing_runs(tray, landings, qtbot):
    tray.speed = 4
    tray.throw(ATTACK)
    assert (tray.rolling, tray.accessibleDescription(), landings) == (True, "", [])
    qtbot.waitUntil(lambda: not tray.rolling)
    tray.finish()
    assert landings == [(False, "12\nKick hit")]
    assert not ticking(tray)


def test_finish_lands_at_once(tray, landings):
    tray.throw(ATTACK)
    tray.finish()
    assert landings == [(False, "12\nKick hit")]
    assert not ticking(tray)


@pytest.mark.parametrize("why", ["motion off", "hidden", "token", "no groups"])
def test_with_nothing_to_watch_it_lands_inside_throw(tray, landings, why):
    tray.speed = 0 if why == "motion off" else 1
    tray.setVisible(why != "hidden")
    groups = {"token": (Group("", ORANGE, token="7"),), "no groups": ()}.get(why, ATTACK.groups)
    tray.throw(Throw(groups, "7"))
    assert landings == [(False, "7")]
    assert not ticking(tray)
    assert pixels(tray, theme.TEXT) > 0


def test_a_new_throw_lands_the_one_before(tray, landings):
    tray.throw(ATTACK)
    tray.throw(ATTACK._replace(headline="Next"))
    assert landings == [(False, "12\nKick hit")]
    assert tray.rolling


def test_a_throw_made_on_landing_also_lands(tray, landings):
    tray.landed.connect(lambda: len(landings) == 1 and tray.throw(Throw(ATTACK.groups, "Second")))
    tray.throw(Throw(ATTACK.groups, "First"))
    tray.throw(Throw(ATTACK.groups, "Third"))
    tray.finish()
    assert [said for _, said in landings] == ["First", "Second", "Third"]


@pytest.mark.parametrize("shown", [None, ATTACK])
def test_show_at_rest_cancels_a_roll_in_silence(tray, landings, shown):
    tray.throw(ATTACK)
    tray.show_at_rest(shown)
    assert (tray.rolling, ticking(tray), landings) == (False, False, [])
    assert tray.accessibleDescription() == ("12\nKick hit" if shown else "")


def test_turning_motion_off_lands_a_roll_in_progress(tray, landings, qtbot):
    tray.throw(ATTACK)
    tray.speed = 0
    qtbot.waitUntil(lambda: len(landings) == 1)
    assert not ticking(tray)


@pytest.mark.parametrize("flourish", ["critical", "fumble"])
def test_a_flourish_ends_and_leaves_its_glow(tray, landings, qtbot, flourish):
    tray.speed = 4
    blue = Group("", "#7ab4ff", 20, (20,))
    tray.throw(Throw((blue._replace(flourish=flourish),)))
    qtbot.waitUntil(lambda: not ticking(tray))
    assert len(landings) == 1
    assert any(shade.red() > shade.blue() + 15 for shade in colours(tray))
    tray.show_at_rest(Throw((blue,)))
    assert not any(shade.red() > shade.blue() + 15 for shade in colours(tray))


def test_a_dropped_die_is_veiled_and_struck_through_once_it_lands(tray):
    die = Group("", ORANGE, 6, (3,))
    tray.show_at_rest(Throw((die,)))
    assert pixels(tray, theme.ROSE) == 0 < sum(shade.red() > 240 for shade in colours(tray))
    tray.throw(Throw((die._replace(dropped=(0,)),)))
    assert pixels(tray, theme.ROSE) == 0
    tray.finish()
    assert pixels(tray, theme.ROSE) > 0
    assert not any(shade.red() > 240 and shade.green() > 140 for shade in colours(tray))


def test_a_key_or_click_elsewhere_lands_the_dice_and_is_not_lost(tray, landings, qtbot):
    box, button = QLineEdit(), QCheckBox()
    for widget in (box, button):
        qtbot.addWidget(widget)
    tray.throw(ATTACK)
    qtbot.keyClick(box, "p")
    tray.throw(ATTACK)
    qtbot.mouseClick(button, Qt.MouseButton.LeftButton, pos=QPoint(4, button.height() // 2))
    assert (len(landings), box.text(), button.isChecked()) == (2, "p", True)


def test_the_headline_waits_for_the_dice(tray):
    tray.throw(ATTACK)
    assert pixels(tray, theme.TEXT) == 0
    tray.finish()
    assert pixels(tray, theme.TEXT) > 0


def test_a_roll_survives_resizing(tray, landings, qtbot):
    tray.throw(ATTACK)
    for size in ((1200, 700), (240, 170), (240, 700), (280, 240)):
        tray.resize(*size)
        qtbot.wait(20)
    tray.finish()
    landed = tray.grab().toImage()
    tray.show_at_rest(ATTACK)
    assert len(landings) == 1
    assert tray.grab().toImage() == landed


def test_long_words_stay_off_the_rim(tray):
    def rim():
        return tray.grab().toImage().copy(0, 0, 8, tray.height())

    empty = rim()
    tray.show_at_rest(Throw((), "<b>W</b>\n" * 40, (Span("W" * 300),)))
    assert pixels(tray, theme.TEXT) > 0
    assert rim() == empty


def test_an_empty_tray_shows_its_hint_and_takes_no_focus(tray):
    bare = tray.grab().toImage()
    tray.hint = "Pick an action"
    assert tray.grab().toImage() != bare
    assert tray.focusPolicy() == Qt.FocusPolicy.NoFocus
