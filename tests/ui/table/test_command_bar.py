import pytest
from PySide6.QtGui import QGuiApplication

from tests.support import RASSLE, expect


@pytest.fixture(autouse=True)
def _match(gm):
    gm.sit_down(RASSLE.format(""))


def test_commands_names_and_rolls_are_completed(gm):
    gm.press("/")
    for begun in ("!pun", "@b", "cha"):
        gm.type(begun)
        gm.press("Tab")
    gm.type("1 damage=7")
    assert gm.table.bar.toPlainText() == "!punch @Bo chance=1 damage=7"
    gm.press("Return")
    expect(gm.match, "Bo.hp=93")


def test_typed_letters_are_never_moves_or_the_x_card(gm):
    gm.command("!note pxk")
    assert "Note: pxk" in gm.log() and not gm.match.state.paused
    expect(gm.match, "Ana.actions=2")


def test_history_is_recalled_even_after_a_restart(gm):
    gm.command("!quick chance=1 damage=4")
    gm.press("/", "Up", "Return")
    expect(gm.match, "Bo.hp=92")
    gm.restart()
    gm.press("/", "Up")
    assert gm.table.bar.toPlainText() == "Ana: !quick @Bo"


def test_one_plain_command_is_pasted_as_it_is(gm):
    QGuiApplication.clipboard().setText("Ana: !kick chance=1 damage=5")
    gm.press("Ctrl+V", "Return")
    expect(gm.match, "Bo.hp=95")


def test_the_key_that_opens_the_bar_does_no_harm_inside_it(gm):
    gm.command("/!set @Bo hp 40/50")
    expect(gm.match, "Bo.hp=40")
